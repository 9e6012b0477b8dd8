// Applies a test's outcome, and replaces it when Animusz, GN, an answer or Apply changes what is due.
import { participantsOf } from "../dice/test";
import type { Test } from "../dice/test";
import { applyEffect } from "../effects/apply";
import type { ResolvedEffect } from "../effects/apply";
import { carryDamageOver } from "../effects/carry-over";
import { applyKnockOns } from "../effects/marks";
import type { FiredMark } from "../effects/marks";
import { redeal } from "../party/fortune";
import { same } from "../values";
import { retract } from "./draft";
import type { Draft, Load } from "./draft";
import { outcomeOf } from "./outcome";
import { blankReceipt, withChanges } from "./receipt";
import type { Receipt } from "./receipt";

/** How much of an outcome is applied: all of it, what falls on those who rolled, or nothing. */
export const SCOPES = ["all", "user", "none"] as const;

export type Scope = (typeof SCOPES)[number];

export interface TestReceipt extends Receipt {
  scope: Scope;
  /** The effects applied so far. */
  orders: ResolvedEffect[];
  marks: FiredMark[];
}

export const blankTestReceipt = (session: number): TestReceipt => ({
  ...blankReceipt(session),
  scope: "none",
  orders: [],
  marks: [],
});

export const effectsInScope = (effects: readonly ResolvedEffect[], scope: Scope): ResolvedEffect[] =>
  effects.filter(({ own }) => scope === "all" || (scope === "user" && own));

/** The UUIDs of those to whom applying the whole outcome would do otherwise than has been done. */
export function recipientsWaiting(test: Test, { orders }: TestReceipt, find: Load): string[] {
  const due = outcomeOf(test);
  const on = (who: string, effects: readonly ResolvedEffect[]): ResolvedEffect[] =>
    effects.filter((effect) => effect.who === who);
  return [...new Set([...due, ...orders].map(({ who }) => who))].filter(
    (who) => find(who) && !same(on(who, due), on(who, orders)),
  );
}

/** A receipt with the costs that the draft has paid, and its outcome left as it is. */
export const withCosts = (draft: Draft, test: Test, receipt: TestReceipt): TestReceipt =>
  withChanges(
    receipt,
    draft,
    participantsOf(test).map(({ uuid }) => uuid),
  );

/**
 * 4.10: brings the actors into line with a test as it now stands. The new effects take the place of the old ones in each
 * value's history, and what followed is replayed. For a test already posted, `reopen` the draft first.
 */
export function settle(draft: Draft, test: Test, receipt: TestReceipt, scope: Scope = receipt.scope): TestReceipt {
  const orders = effectsInScope(outcomeOf(test), scope);
  if (same(orders, receipt.orders)) return withCosts(draft, test, { ...receipt, scope });

  retract(draft, (cause) => cause !== "cost");
  for (const effect of orders) {
    const actor = draft.find(effect.who);
    if (actor) applyEffect(draft, actor, { ...effect, copies: test.conditions }, "outcome", test.moment);
  }
  carryDamageOver(draft, orders);
  const marks = applyKnockOns(draft, test.moment, receipt.marks);
  redeal(draft);
  return withCosts(draft, test, { ...receipt, scope, orders, marks });
}
