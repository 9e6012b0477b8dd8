// What an action has done, and taking it back.
import { cancelStaleDraws } from "../effects/draws";
import { redeal } from "../party/fortune";
import { Refusal, refuseOn } from "../refusal";
import type { Character, Party } from "../snapshots";
import { same } from "../values";
import { changesOf, netChanges, stepOf } from "./changes";
import type { Change } from "./changes";
import { findCharacter, findParty, findTrack, newlyUnpaid, retract, set } from "./draft";
import type { Draft } from "./draft";
import { isCounter, read } from "./fields";
import { keepsHistory } from "./history";
import type { Value } from "./operations";
import { undoRefusal } from "./finality";
import type { Receipt } from "./finality";

export const blankReceipt = (session: number): Receipt => ({
  changes: [],
  session,
  epochs: [],
  undone: false,
  unreversed: [],
});

/** A receipt that lists the steps of the draft's action as they now stand, and still those on actors since deleted. */
export function withChanges<Kind extends Receipt>(receipt: Kind, draft: Draft, involved: readonly string[] = []): Kind {
  const changes = [...changesOf(draft), ...receipt.changes.filter(({ who }) => !draft.find(who))];
  const epochs = [...receipt.epochs];
  for (const who of new Set([...involved, ...netChanges(changes).map((change) => change.who)])) {
    const state = findCharacter(draft, who)?.state;
    if (state && !epochs.some((known) => known.who === who))
      epochs.push({ who, epoch: state.epoch, sleeps: state.sleeps });
  }
  return { ...receipt, changes, epochs };
}

function stockOf(item: Value): unknown {
  const { quantity = 1, spent = 0 } = Object(item).system ?? {};
  return item && { quantity, spent };
}

/**
 * Items, experience and the like are not replayed through what followed, so an action on them comes back only while they
 * are as it left them: otherwise gear could be doubled, or experience spent twice.
 */
function requireIntact(draft: Draft, change: Change): void {
  const { who, name, field, to } = change;
  const actor = draft.find(who);
  if (!actor || keepsHistory(field)) return;
  const value = read(actor, field);
  if (isCounter(field) && value !== null && Number(value) >= stepOf(change)) return;
  const intact = field.startsWith("item.") ? same(stockOf(value), stockOf(to)) : same(value, to);
  if (!intact) throw new Refusal(field === "experience" ? "experienceSpent" : "changedOn", { name });
}

/** 6.5: Undo must not put a hero in two parties, nor take one out from under a talent lent since. */
function requireFreeToMove(draft: Draft, changes: readonly Change[]): void {
  const moves = changes.filter(({ field }) => field === "members");
  for (const { who, from } of moves) {
    const [party, earlier]: [Party | undefined, string[]] = [findParty(draft, who), Object(from)];
    if (!party) continue;
    const elsewhere = earlier.find((uuid) => {
      const present = findCharacter(draft, uuid)?.party;
      return present && !moves.some((move) => move.who === present);
    });
    const lender = party.state.lent.find(({ owner }) => party.members.includes(owner) && !earlier.includes(owner));
    const held = findCharacter(draft, elsewhere ?? lender?.owner ?? "");
    if (held) throw new Refusal("changedOn", { name: held.name });
  }
}

/** 4.3: a receipt of format 1 notes only the first card of a fight, so the others are looked for among the recharges. */
const hasActedIn = ({ state, talents }: Character, fight: Value): boolean =>
  Object.entries(state.recharge).some(([id, used]) => used?.fight === fight && !talents.some((own) => own.id === id));

/** 10.2: drops all of an action's steps, costs included, and replays the others. The draft must be reopened. */
export function undo<Kind extends Receipt>(draft: Draft, receipt: Kind, session: number): Kind {
  refuseOn(undoRefusal(receipt, draft.find, session));
  for (const change of netChanges(receipt.changes)) requireIntact(draft, change);
  requireFreeToMove(draft, receipt.changes);
  retract(draft, () => true);
  redeal(draft);
  cancelStaleDraws(draft);
  for (const { who, field, to, asked } of receipt.changes) {
    const character = field === "actedIn" && !asked && findCharacter(draft, who);
    if (character && hasActedIn(character, to)) set(draft, character, "actedIn", String(to));
  }
  const unreversed = netChanges(receipt.changes).filter(({ who, field }) => {
    const actor = draft.find(who);
    const track = actor && findTrack(draft, actor, field);
    return !track || newlyUnpaid(track) > 0;
  });
  return { ...receipt, undone: true, unreversed };
}
