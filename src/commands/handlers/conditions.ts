// What conditions do unasked: their rounds, and the draws that an edit by hand calls for.
import {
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
  openDraft,
  wasEditedByHand,
} from "../../rules";
import type { Status } from "../../rules";
import type { World } from "../host";
import { report, reportAnyChange } from "./report";
import type { Reconciliation } from "./reconcile";

/** The next round that a character's conditions have yet to act in. Its report's id is its own, so it is posted once. */
export function conditionsRound(world: World, uuid: string): Reconciliation | undefined {
  const draft = openDraft(world.snapshot);
  const character = findCharacter(draft, uuid);
  const due = character && dueRound(character);
  if (!character || !due) return undefined;
  const id = digest([due.fight, due.round, uuid, ...due.conditions.map(({ key }) => key)].join(" "));
  if (world.message(id) || world.actor(uuid)?.intents.includes(id)) return undefined;
  draft.action = id;
  const marks = fireRound(draft, character, due);
  const changes = changesOf(draft);
  const subject = due.conditions.map(({ condition }) => labelOf(condition)).join("\n");
  const told = netChanges(changes).length > 0 || changes.some(({ who }) => who !== uuid);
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
  const draft = openDraft(world.snapshot, id);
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
