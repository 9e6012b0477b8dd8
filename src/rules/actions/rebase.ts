import { laterOf } from "../clock";
import type { Expiry, Recharge } from "../clock";
import { COUNTERS, read, record, stepped } from "./draft";
import type { Change, Draft, Field, Value } from "./draft";
import type { ActorSnapshot } from "../snapshots";
import { isOneOf, same } from "../values";

export const isRecharge = (value: Value): value is Recharge =>
  typeof value === "object" && value !== null && "use" in value;
const isExpiry = (value: Value): value is Expiry => typeof value === "object" && value !== null && "until" in value;

/** How far a change moved a counter. */
export const stepOf = ({ from, to }: Change): number => Number(to) - Number(from);

/** What a step from `from` to `to` makes of a value that may have moved since; undefined if it has lost its meaning. */
function rebased(piece: ActorSnapshot, field: Field, from: Value, to: Value): Value | undefined {
  const current = read(piece, field);
  if (same(current, from)) return to;
  if (isOneOf(COUNTERS, field)) return stepped(piece, field, Number(to) - Number(from));
  if (same(current, to)) return to;

  if (field.startsWith("recharge.")) {
    // Readied since: it stays ready.
    if (!isRecharge(current)) return null;
    if (!isRecharge(from) || current.use !== from.use) return undefined;
    if (!isRecharge(to) || to.use !== from.use) return to;
    return { ...current, rounds: Math.max(0, current.rounds + to.rounds - from.rounds) };
  }
  const lengthened = isExpiry(to) && (!isExpiry(from) || from.fight !== to.fight || to.until > from.until);
  if (lengthened && piece.kind === "character") return laterOf(isExpiry(current) ? current : null, to, piece.clock);
  return undefined;
}

/** Makes a change on the table as it is now, so that edits made since survive. False if nothing of it could be made. */
export function replay(draft: Draft, { who, field, from, to, cause }: Change): boolean {
  const piece = draft.find(who);
  const value = piece && rebased(piece, field, from, to);
  if (!piece || value === undefined) return false;
  record(draft, piece, field, value, cause);
  return true;
}

/** Takes changes back, last first, and returns those that could not be taken back in full. */
export function reverse(draft: Draft, changes: readonly Change[]): Change[] {
  return changes.toReversed().filter((change) => {
    const { from, to } = change;
    if (same(from, to)) return false;
    if (!replay(draft, { ...change, from: to, to: from })) return true;
    const made = draft.changes.at(-1);
    return isOneOf(COUNTERS, change.field) && !!made && stepOf(made) !== -stepOf(change);
  });
}

/**
 * What a list of changes comes to. A counter's steps add up to one change. Any other value goes from its first to its
 * last, with a new change begun wherever something else altered it in between.
 */
export function netChanges(changes: readonly Change[]): Change[] {
  const net: Change[] = [];
  for (const change of changes) {
    if (same(change.from, change.to)) continue;
    const earlier = net.findLast(({ who, field }) => who === change.who && field === change.field);
    if (earlier && isOneOf(COUNTERS, change.field)) earlier.to = Number(earlier.to) + stepOf(change);
    else if (earlier && same(earlier.to, change.from)) earlier.to = change.to;
    else net.push({ ...change });
  }
  return net.filter(({ from, to }) => !same(from, to));
}
