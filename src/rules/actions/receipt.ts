import { CORRECTION } from "../clock";
import { add, findCharacter, findParty, openDraft, read, set, write } from "./draft";
import type { Cause, Change, Draft, Field, Load, Value } from "./draft";
import type { Line } from "../effects/effects";
import { clamp, sum } from "../numbers";
import { carryOut } from "../effects/apply";
import type { EffectContext, ResolvedEffect } from "../effects/apply";
import { outcomeOf } from "./outcome";
import { dealFortune, fireMarks } from "../party/party";
import type { Character, Party } from "../snapshots";
import { netChanges, replay, reverse, stepOf } from "./rebase";
import { refusal, refuseOn } from "../refusal";
import type { RefusalReason } from "../refusal";
import { participantsOf } from "../dice/test";
import type { Test } from "../dice/test";
import { same } from "../values";

/** How much of an outcome is applied: all of it, what falls on those who rolled, or nothing. */
export const SCOPES = ["all", "user", "none"] as const;

export type Scope = (typeof SCOPES)[number];

/** What an action has really done. */
export interface Receipt {
  scope: Scope;
  /** The orders applied so far. */
  orders: ResolvedEffect[];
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

export const effectsInScope = (orders: readonly ResolvedEffect[], scope: Scope): ResolvedEffect[] =>
  orders.filter(({ own }) => scope === "all" || (scope === "user" && own));

/** Why the receipt can no longer change, if so: it was undone, or a sleep, a fight's end or a new session has passed. */
export function finality(receipt: Receipt, find: Load, session: number): RefusalReason | null {
  if (receipt.undone) return refusal("undone");
  const movedOn = receipt.epochs.some(({ who, epoch }) => {
    const piece = find(who);
    return piece?.kind === "character" && piece.state.epoch !== epoch;
  });
  return movedOn || receipt.session !== session ? refusal("tooLate") : null;
}

/** Whether applying everything would do more than has been done. */
export const hasUnapplied = (test: Test, receipt: Receipt, find: Load): boolean =>
  receipt.scope !== "all" &&
  outcomeOf(test).some((order) => !effectsInScope([order], receipt.scope).length && find(order.who) !== undefined);

/** Adds a draft's changes to a receipt. */
export function withChanges(receipt: Receipt, draft: Draft, involved: readonly string[] = []): Receipt {
  const epochs = [...receipt.epochs];
  for (const who of [...involved, ...draft.changes.map((change) => change.who)]) {
    const epoch = findCharacter(draft, who)?.state.epoch;
    if (epoch !== undefined && !epochs.some((known) => known.who === who)) epochs.push({ who, epoch });
  }
  const fresh = draft.changes.filter((change) => !receipt.changes.includes(change));
  return { ...receipt, changes: [...receipt.changes, ...fresh], epochs };
}

const occasionOf = ({ use, moment }: Test): EffectContext => ({ use, moment, cause: "outcome" });

const isKnockOn = ({ cause }: Change): boolean => cause === "deal" || cause.startsWith("mark ");

const isConsequence = (change: Change): boolean => change.cause === "outcome" || isKnockOn(change);

/** Whether nothing else has altered any of these values since the first change to it. */
const standUntouched = (draft: Draft, changes: readonly Change[]): boolean =>
  changes.every(({ who, field, to }, index) => {
    const next = changes.slice(index + 1).find((later) => later.who === who && later.field === field);
    const piece = draft.find(who);
    return !!piece && same(to, next ? next.from : read(piece, field));
  });

/** 4.10: lets `apply` change the table, then fires the marks reached and deals the pool. Returns the marks fired. */
function withKnockOns(draft: Draft, test: Test, fired: readonly Line[], apply: () => void): Line[] {
  const start = draft.changes.length;
  apply();
  const made = draft.changes.slice(start);
  return [...new Set(made.map(({ who }) => who))].flatMap((who) => {
    const party = findParty(draft, who);
    if (!party) return [];
    const moved = made.find((change) => change.who === who && change.field === "tension");
    const marks = moved ? fireMarks(draft, party, Number(moved.from), fired, test.moment) : [];
    dealFortune(draft, party);
    return marks;
  });
}

/** Swaps the applied outcome for a new one, so that the table and the receipt are as if it had been rolled at once. */
function replaceOutcome(
  draft: Draft,
  test: Test,
  receipt: Receipt,
  orders: ResolvedEffect[],
  involved: string[],
): Receipt {
  const paid = withChanges(receipt, draft, involved);
  reverse(draft, receipt.changes.filter(isConsequence));
  const start = draft.changes.length;
  const marks = withKnockOns(draft, test, [], () => carryOut(draft, orders, occasionOf(test)));
  const costs = paid.changes.filter((change) => !isConsequence(change));
  return withChanges({ ...paid, orders, marks, changes: costs }, { ...draft, changes: draft.changes.slice(start) });
}

/** Plays orders on the table as it was before the outcome first touched it, so that edits since do not distort them. */
function rehearse(draft: Draft, test: Test, receipt: Receipt, orders: readonly ResolvedEffect[]): Draft {
  const past = openDraft(draft.find);
  for (const { who, field, from, cause } of receipt.changes.toReversed()) {
    const piece = cause === "outcome" && past.find(who);
    if (piece) write(piece, field, from);
  }
  carryOut(past, orders, occasionOf(test));
  return past;
}

/** The changes that turn the applied outcome into a new one. Values that it touches for the first time are all listed. */
function difference(draft: Draft, test: Test, receipt: Receipt, orders: readonly ResolvedEffect[]): Change[] {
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

/** When an outcome now gives a party less, takes back the marks that it no longer reaches and a deal it cannot cover. */
function withdrawKnockOns(draft: Draft, receipt: Receipt, changes: readonly Change[]): Line[] {
  const causedBy = (cause: Cause): Change[] => netChanges(receipt.changes.filter((change) => change.cause === cause));
  let kept = receipt.marks;
  for (const who of new Set(changes.map((change) => change.who))) {
    const party = findParty(draft, who);
    if (!party) continue;
    const on = (field: Field, list: readonly Change[]): Change[] =>
      list.filter((change) => change.who === who && change.field === field);
    const [tension] = on("tension", changes).filter((change) => stepOf(change) < 0);
    const reached = tension ? Math.max(Number(tension.to), party.state.tension + stepOf(tension)) : Infinity;
    const lost = [...new Set(kept.map(({ at }) => at))].filter((at) => at > reached);
    const fromMarks = lost.flatMap((at) => causedBy(`mark ${at}`));
    const owed = sum(on("fortune", fromMarks).map(stepOf)) - sum(on("fortune", changes).map(stepOf));
    if (owed > party.state.fortune) takeBackDeal(draft, party, causedBy("deal"));
    reverse(draft, fromMarks);
    kept = kept.filter(({ at }) => at <= reached);
  }
  return kept;
}

/** Returns dealt fortune to the pool. A point already spent stays spent, so none is made from nothing. */
function takeBackDeal(draft: Draft, party: Party, dealt: readonly Change[]): void {
  for (const change of dealt) {
    const member = findCharacter(draft, change.who);
    if (!member || !party.members.includes(member.uuid)) continue;
    const points = clamp(stepOf(change), 0, member.state.fortune);
    add(draft, member, "fortune", -points, "deal");
    add(draft, party, "fortune", points, "deal");
  }
}

/**
 * Brings the table into line with a test as it now stands (4.10). Where nothing that the outcome changed has been
 * touched since, the result is exactly that of settling once. Otherwise only the difference is applied, so that what
 * happened in between survives. Returns the new receipt, which includes the costs already in the draft.
 */
export function settle(draft: Draft, test: Test, receipt: Receipt, scope: Scope = receipt.scope): Receipt {
  const orders = effectsInScope(outcomeOf(test), scope);
  const involved = participantsOf(test).map(({ uuid }) => uuid);
  if (same(orders, receipt.orders)) return withChanges({ ...receipt, scope }, draft, involved);
  if (standUntouched(draft, receipt.changes.filter(isConsequence))) {
    return replaceOutcome(draft, test, { ...receipt, scope }, orders, involved);
  }

  const changes = difference(draft, test, receipt, orders);
  const kept = withdrawKnockOns(draft, receipt, changes);
  const fired = withKnockOns(draft, test, kept, () => changes.forEach((change) => replay(draft, change)));
  return withChanges({ ...receipt, scope, orders, marks: [...kept, ...fired] }, draft, involved);
}

/** 4.3: whether a card that the character used in this fight is still on record. */
const hasActedIn = ({ state, talents }: Character, fight: Value): boolean =>
  Object.entries(state.recharge).some(
    ([id, used]) => used?.fight === fight && !used.use.startsWith(CORRECTION) && !talents.some((own) => own.id === id),
  );

/** Takes back a whole action, costs included. Later edits survive, and no tension mark fires (6.2). */
export function undo(draft: Draft, receipt: Receipt, session: number): Receipt {
  refuseOn(finality(receipt, draft.find, session));
  const net = netChanges(receipt.changes);
  const unreversed = reverse(draft, net);
  for (const { who, field, from, to } of net) {
    const piece = draft.find(who);
    if (piece?.kind === "character" && field === "actedIn" && hasActedIn(piece, to)) {
      set(draft, piece, "actedIn", String(to), "cost");
    }
    // 6.3: points that come back to a pool which has grown since may fill it.
    if (piece?.kind === "party" && field === "fortune" && piece.state.fortune > Number(from)) dealFortune(draft, piece);
  }
  return { ...receipt, undone: true, unreversed };
}
