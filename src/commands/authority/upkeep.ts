// What the authority keeps true without being asked. It works from stored state alone, so repeating it changes nothing.
import { gmIds } from "../../data/message/access";
import { actorAt, characterOf, everyActor, snapshotAt } from "../../data/snapshots";
import { statusEffectId } from "../../documents/register";
import {
  changesOf,
  dealFortune,
  endFight,
  enterFight,
  findCharacter,
  findParty,
  openDraft,
  STATUSES,
  statusesOf,
  writesOf,
} from "../../rules";
import type { Draft } from "../../rules";
import { report } from "../command";
import type { Decision } from "../command";
import { commit, completePending, hasPending, messageOfIntent } from "./commit";
import { inCharge, isAuthorityUser, leads, ownMandate, requireMandate } from "./election";
import type { Mandate } from "./election";
import { awaitHandover } from "./handover";
import { enqueue, writeAlone } from "./queue";

/** Marks the authority's own writes of status effects, which the hooks let through. */
export const BY_UPKEEP = "animuszUpkeep";
const RETRY_MS = 1000;
const MAX_RETRIES = 6;

const due = new Set<string>();
let scheduled = false;
let failures = 0;
let watch: ReturnType<typeof setTimeout> | undefined;

const write = (
  draft: Draft,
  mandate: Mandate,
  decision: Decision = {},
  intent = foundry.utils.randomID(),
): Promise<unknown> => commit(decision, { intent, changes: writesOf(draft).changes }, game.user.id, mandate);

/** The fight that a character was in, if it has ended and the character is in no other. */
function endedFight(uuid: string): string {
  const character = characterOf(actorAt(uuid));
  const fight = character?.state.fight ?? "";
  return fight && !character?.clock.fight && !game.combats.has(fight) ? fight : "";
}

/** 7.5: the heroes of one fight recover in one report, which takes the fight's id so that it is posted once. */
async function reportEndedFights(uuids: readonly string[], mandate: Mandate): Promise<void> {
  const heroes = uuids.filter((uuid) => actorAt(uuid)?.type === "character");
  for (const fight of new Set(heroes.map(endedFight))) {
    if (!fight || messageOfIntent(fight)) continue;
    const draft = openDraft(snapshotAt, foundry.utils.randomID());
    for (const uuid of heroes) {
      const hero = endedFight(uuid) === fight && findCharacter(draft, uuid);
      if (hero) endFight(draft, hero);
    }
    await write(draft, mandate, { post: report({ draft }, { kind: "fightEnd" }) }, fight);
  }
}

async function followState(uuid: string, mandate: Mandate): Promise<void> {
  const draft = openDraft(snapshotAt, foundry.utils.randomID());
  const [character, party] = [findCharacter(draft, uuid), findParty(draft, uuid)];
  if (character) (endedFight(uuid) ? endFight : enterFight)(draft, character);
  // 6.3 holds after a correction by hand too, or when a member has been deleted.
  if (party && game.user.isGM) dealFortune(draft, party);
  if (changesOf(draft).length) await write(draft, mandate, party && { post: report({ draft }, { kind: "fortune" }) });
}

/** Token icons need real Active Effects. */
async function followStatuses(actor: Actor.Implementation, mandate: Mandate): Promise<void> {
  const character = characterOf(actor);
  if (!character) return;
  const wanted = statusesOf(character);
  const missing = wanted.filter((status) => !actor.effects.has(statusEffectId(status)));
  const stale = STATUSES.filter((status) => !wanted.includes(status))
    .map(statusEffectId)
    .filter((id) => actor.effects.has(id));
  const marked = { keepId: true, render: true, [BY_UPKEEP]: true };

  const effects = await Promise.all(missing.map((status) => ActiveEffect.implementation.fromStatusEffect(status)));
  requireMandate(mandate);
  if (effects.length)
    await actor.createEmbeddedDocuments(
      "ActiveEffect",
      effects.map((effect) => effect.toObject()),
      { ...marked },
    );
  requireMandate(mandate);
  if (stale.length) await actor.deleteEmbeddedDocuments("ActiveEffect", stale, { ...marked });

  if (!missing.includes("broken")) return;
  const draft = openDraft(snapshotAt, foundry.utils.randomID());
  await write(draft, mandate, {
    post: { ...report({ draft }, { kind: "affliction", name: character.name }), whisper: gmIds() },
  });
}

/** Returns the actors that could not be brought up to date. */
async function keepUp(uuids: readonly string[]): Promise<{ failed: string[]; complete: boolean }> {
  const failed: string[] = [];
  const attempt = (who: readonly string[], work: Promise<void>): Promise<void> =>
    work.catch((error: unknown) => {
      console.warn("Animusz | Upkeep failed and will be tried again.", error);
      failed.push(...who);
    });

  const [first = ""] = uuids;
  const complete = await completePending(ownMandate(first)).catch(() => false);
  await attempt(uuids, reportEndedFights(uuids, ownMandate(first)));
  for (const uuid of failed.length ? [] : uuids) {
    const actor = actorAt(uuid);
    const mandate = ownMandate(uuid);
    if (actor)
      await attempt(
        [uuid],
        followState(uuid, mandate).then(() => followStatuses(actor, mandate)),
      );
  }
  return { failed, complete };
}

async function run(): Promise<void> {
  // A player has pending writes to complete only as the authority of some actor.
  if (!game.user.isGM && hasPending()) for (const { uuid } of game.actors) due.add(uuid);
  const mine = [...due].filter(isAuthorityUser);
  due.clear();
  scheduled = false;
  const [first = ""] = mine;
  if (!mine.length && !(hasPending() && isAuthorityUser(first))) return;
  if (!(await leads())) {
    // Nothing tells this tab when the leading one closes, so it keeps asking while a write is half done.
    clearTimeout(watch);
    if (hasPending()) watch = setTimeout(scheduleUpkeep, RETRY_MS);
    return;
  }

  const kept = await enqueue(async () => {
    if (inCharge(first)) await awaitHandover();
    return inCharge(first) ? writeAlone(() => keepUp(mine)) : undefined;
  }).catch(() => undefined);
  const { failed, complete } = kept ?? { failed: mine, complete: false };
  failures = complete && !failed.length ? 0 : failures + 1;
  if (failures && failures <= MAX_RETRIES) setTimeout(() => scheduleUpkeep(failed), RETRY_MS * 2 ** (failures - 1));
}

/** Has the authority look at these actors, and at pending writes, once the present burst of changes is over. */
export function scheduleUpkeep(uuids: Iterable<string> = []): void {
  for (const uuid of uuids) due.add(uuid);
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => void run());
}

export const scheduleFullUpkeep = (): void => scheduleUpkeep(everyActor().map(({ uuid }) => uuid));
