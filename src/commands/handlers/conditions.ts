// What conditions do unasked: their rounds, and the draws that an edit by hand calls for.
import {
  canBeOpened,
  changesOf,
  DECKS,
  digest,
  drawFrom,
  drawsCards,
  dueRound,
  findCharacter,
  fireRound,
  hasFallen,
  labelOf,
  netChanges,
  noteCounters,
  recipientOf,
  wasEditedByHand,
} from "../../rules";
import type { DueRound, Status } from "../../rules";
import type { World } from "../host";
import { report, reportAnyChange } from "./report";
import type { Reconciliation } from "./reconcile";
import { draftIn } from "./sides";

const keyOf = ({ fight, round, conditions }: DueRound): string =>
  [fight, round, ...conditions.map(({ key }) => key)].join(" ");

/** Whether the report of a round is sure to be the GM's alone, so that it can be shared without showing anyone. */
const staysPrivate = ({ bearer, conditions }: DueRound): boolean =>
  canBeOpened(bearer) &&
  !bearer.boss &&
  conditions.every(({ condition }) =>
    condition.eachRound.every(
      (effect) => effect.kind !== "tracker" && ["self", "target"].includes(recipientOf(effect)),
    ),
  );

/**
 * The next round that a character's conditions have yet to act in. If it may be `shared`, it takes in all in the fight for
 * whom the same is due. Its report's id is its own, so it is posted once.
 */
export function conditionsRound(world: World, uuid: string, shared: boolean): Reconciliation | undefined {
  const draft = draftIn(world);
  const dueFor = (one: string): DueRound[] =>
    [findCharacter(draft, one) ?? []].flat().flatMap((character) => dueRound(character) ?? []);
  const [due] = dueFor(uuid);
  if (!due) return undefined;
  const alike = [...new Set(shared && staysPrivate(due) ? world.shownFighters(due.fight) : [])]
    .filter((other) => other !== uuid)
    .flatMap(dueFor)
    .filter((other) => keyOf(other) === keyOf(due) && staysPrivate(other));
  const id = digest([keyOf(due), ...[due, ...alike].map(({ bearer }) => bearer.uuid).sort()].join(" "));
  if (world.message(id) || world.actor(uuid)?.intents.includes(id)) return undefined;
  draft.action = id;
  const marks = fireRound(draft, [due, ...alike]);
  const changes = changesOf(draft);
  const told = netChanges(changes).length > 0 || changes.some(({ who }) => who !== uuid);
  // Only a message can write to several actors, and there is nothing to tell.
  if (alike.length && !netChanges(changes).length) return conditionsRound(world, uuid, false);
  const subject = due.conditions.map(({ condition }) => labelOf(condition)).join("\n");
  const facts = { kind: "round", name: String(due.round), subject, marks } as const;
  return { id, draft, decision: told ? { post: report({ draft, world }, facts) } : {} };
}

const STATUS_OF = { wound: "down", affliction: "broken" };

/** 8.8: draws for a hero who has fallen with no command behind it. Until the token's `icons` follow, they tell how the hero stood. */
export function fallByHand(
  world: World,
  uuid: string,
  icons: readonly Status[],
  id: string,
): Reconciliation | undefined {
  const draft = draftIn(world, id);
  const hero = findCharacter(draft, uuid);
  if (!hero || !drawsCards(hero)) return undefined;
  const decks = DECKS.filter(
    (deck) => hasFallen(hero, deck) !== icons.includes(STATUS_OF[deck]) && wasEditedByHand(hero, deck),
  );
  for (const deck of decks) (hasFallen(hero, deck) ? drawFrom : noteCounters)(draft, hero, deck);
  return decks.length
    ? { id, draft, decision: reportAnyChange({ draft, world }, { kind: "fallen", name: hero.name }) }
    : undefined;
}
