// Applies a test's outcome, and replaces it when Animusz, GN, an answer or Apply changes what is due.
import { participantsOf } from "../dice/test";
import type { Test } from "../dice/test";
import { applyEffect } from "../effects/apply";
import type { ResolvedEffect } from "../effects/apply";
import { carryDamageOver } from "../effects/carry-over";
import { cancelStaleDraws } from "../effects/draws";
import { applyKnockOns } from "../effects/marks";
import { redeal } from "../party/fortune";
import { same } from "../values";
import { withdrawOutcome } from "./draft";
import type { Draft } from "./draft";
import { outcomeOf } from "./outcome";
import { blankReceipt, withChanges } from "./receipt";
import { effectsInScope } from "./scope";
import type { Scope, TestReceipt } from "./scope";

export const blankTestReceipt = (session: number): TestReceipt => ({
  ...blankReceipt(session),
  scope: "none",
  orders: [],
  marks: [],
});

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
  return applyOrders(draft, test, { ...receipt, scope, orders });
}

/** Settles a test whose outcome has been withdrawn, even if it is the same as before. */
export const settleAnew = (draft: Draft, test: Test, receipt: TestReceipt): TestReceipt =>
  applyOrders(draft, test, { ...receipt, orders: effectsInScope(outcomeOf(test), receipt.scope) });

function applyOrders(draft: Draft, test: Test, receipt: TestReceipt): TestReceipt {
  const { orders } = receipt;
  withdrawOutcome(draft);
  // 4.14: pushes come last, and the farthest first, to make room for the others.
  const turn = ({ push }: ResolvedEffect): number => (push ? 1 / (1 + Math.hypot(push.x, push.y)) : 0);
  for (const effect of orders.toSorted((a, b) => turn(a) - turn(b))) {
    const actor = draft.find(effect.who);
    if (actor) applyEffect(draft, actor, { ...effect, copies: test.conditions }, "outcome", test.moment);
  }
  carryDamageOver(draft, orders, receipt.changes);
  const marks = applyKnockOns(draft, test.moment, receipt.marks);
  redeal(draft);
  cancelStaleDraws(draft);
  return withCosts(draft, test, { ...receipt, marks });
}
