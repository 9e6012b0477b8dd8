import { findCharacter, findParty, openDraft, read, same, write } from "./draft";
import type { Change, Draft, Load } from "./draft";
import type { Line } from "./effects";
import { carryOut } from "./orders";
import type { Order } from "./orders";
import { outcomeOf } from "./outcome";
import { dealFortune, fireMarks } from "./party";
import type { Party } from "./pieces";
import { netChanges, replay, reverse } from "./rebase";
import { objection, refuseOn } from "./refusal";
import type { Objection } from "./refusal";
import { sidesOf } from "./test";
import type { Test } from "./test";

/** How much of an outcome is applied: all of it, what falls on those who rolled, or nothing. */
export const SCOPES = ["all", "user", "none"] as const;

export type Scope = (typeof SCOPES)[number];

/** What an action has really done. */
export interface Receipt {
  scope: Scope;
  /** The orders applied so far. */
  orders: Order[];
  changes: Change[];
  /** The tension marks fired. */
  marks: Line[];
  /** The game session and each character's epoch at the time: once one moves on, the receipt is final. */
  session: number;
  epochs: { who: string; epoch: number }[];
  undone: boolean;
  /** What an Undo could not take back in full. */
  unreversed: Change[];
}

export const blankReceipt = (session: number, scope: Scope = "none"): Receipt => ({
  scope,
  orders: [],
  changes: [],
  marks: [],
  session,
  epochs: [],
  undone: false,
  unreversed: [],
});

export const ordersInScope = (orders: readonly Order[], scope: Scope): Order[] =>
  orders.filter(({ own }) => scope === "all" || (scope === "user" && own));

/** Why the receipt can no longer change, if so: it was undone, or a sleep, a fight's end or a new session has passed. */
export function finality(receipt: Receipt, find: Load, session: number): Objection | null {
  if (receipt.undone) return objection("undone");
  const movedOn = receipt.epochs.some(({ who, epoch }) => {
    const piece = find(who);
    return piece?.kind === "character" && piece.state.epoch !== epoch;
  });
  return movedOn || receipt.session !== session ? objection("tooLate") : null;
}

/** Whether applying everything would do more than has been done. */
export const hasUnapplied = (test: Test, receipt: Receipt, find: Load): boolean =>
  receipt.scope !== "all" &&
  outcomeOf(test).some((order) => !ordersInScope([order], receipt.scope).length && find(order.who) !== undefined);

/** Adds a draft's changes to a receipt. */
export function withChanges(receipt: Receipt, draft: Draft, involved: readonly string[] = []): Receipt {
  const epochs = [...receipt.epochs];
  for (const who of [...involved, ...draft.changes.map((change) => change.who)]) {
    const epoch = findCharacter(draft, who)?.state.epoch;
    if (epoch !== undefined && !epochs.some((known) => known.who === who)) epochs.push({ who, epoch });
  }
  return { ...receipt, changes: [...receipt.changes, ...draft.changes], epochs };
}

/** Plays orders on the table as it was before the outcome first touched it, so that edits since do not distort them. */
function rehearse(draft: Draft, test: Test, receipt: Receipt, orders: readonly Order[]): Draft {
  const past = openDraft(draft.find);
  for (const { who, field, from, cause } of receipt.changes.toReversed()) {
    const piece = cause === "outcome" && past.find(who);
    if (piece) write(piece, field, from);
  }
  carryOut(past, orders, { use: test.use, moment: test.moment, cause: "outcome" });
  return past;
}

/** The changes that turn the applied outcome into a new one. Values that it touches for the first time are all listed. */
function difference(draft: Draft, test: Test, receipt: Receipt, orders: readonly Order[]): Change[] {
  const before = rehearse(draft, test, receipt, receipt.orders);
  const after = rehearse(draft, test, receipt, orders);
  const touched = new Map(
    [...after.changes, ...before.changes].map((change) => [`${change.who} ${change.field}`, change]),
  );
  return [...touched.values()].flatMap((change) => {
    const [was, is] = [before.find(change.who), after.find(change.who)];
    if (!was || !is) return [];
    const [from, to] = [read(was, change.field), read(is, change.field)];
    const known = receipt.changes.some(
      ({ who, field, cause }) => cause === "outcome" && who === change.who && field === change.field,
    );
    return known && same(from, to) ? [] : [{ ...change, from, to }];
  });
}

/** When an outcome now gives the party less, takes back the marks and the deal that it no longer reaches. */
function withdrawKnockOns(draft: Draft, receipt: Receipt, lowered: readonly Change[]): Line[] {
  const tension = lowered.find(({ field }) => field === "tension");
  const lost = receipt.marks.filter(({ at }) => tension && at > Number(tension.to));
  const causes = [
    ...lost.map(({ at }) => `mark ${at}`),
    ...(lost.length || lowered.some(({ field }) => field === "fortune") ? ["deal"] : []),
  ];
  for (const cause of causes.toReversed()) {
    reverse(draft, netChanges(receipt.changes.filter((change) => change.cause === cause)));
  }
  return receipt.marks.filter((mark) => !lost.includes(mark));
}

/**
 * Brings the table into line with a test as it now stands (4.10), applying only the difference from what the receipt
 * holds. Returns the new receipt, which includes the costs already in the draft.
 */
export function settle(draft: Draft, test: Test, receipt: Receipt, scope: Scope = receipt.scope): Receipt {
  const orders = ordersInScope(outcomeOf(test), scope);
  const changes = difference(draft, test, receipt, orders);
  const parties = [...new Set(changes.map(({ who }) => findParty(draft, who)))].filter(
    (party): party is Party => !!party,
  );
  const lowered = changes.filter(({ who, from, to }) => findParty(draft, who) && Number(to) < Number(from));
  const marks = withdrawKnockOns(draft, receipt, lowered);

  const tensions = parties.map(({ state }) => state.tension);
  for (const change of changes) replay(draft, change);
  parties.forEach((party, index) => {
    marks.push(...fireMarks(draft, party, tensions[index] ?? 0, marks));
    dealFortune(draft, party);
  });
  return withChanges(
    { ...receipt, scope, orders, marks },
    draft,
    sidesOf(test).map(({ uuid }) => uuid),
  );
}

/** Takes back a whole action, costs included. Later edits survive, and no tension mark fires (6.2). */
export function undo(draft: Draft, receipt: Receipt, session: number): Receipt {
  refuseOn(finality(receipt, draft.find, session));
  return { ...receipt, undone: true, unreversed: reverse(draft, receipt.changes) };
}
