// Applies a test's outcome, and replaces it when Animusz, GN, an answer or Apply changes what is due.
import { participantsOf } from "../dice/test";
import type { Test } from "../dice/test";
import { applyEffect } from "../effects/apply";
import type { ResolvedEffect } from "../effects/apply";
import type { Line } from "../effects/effects";
import { dealFortune, redeal } from "../party/fortune";
import { fireMarks, marksBetween } from "../party/tension";
import type { Party } from "../snapshots";
import { same } from "../values";
import { changesOf } from "./changes";
import { findParty, findTrack, retract } from "./draft";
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
  /** The tension marks fired. */
  marks: Line[];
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

/** 4.10 and 6.2: fires the marks that the outcome's move reaches. `before` is where the meter stood until now. */
function settleMarks(draft: Draft, party: Party, { moment }: Test, receipt: TestReceipt, before: number): Line[] {
  const move = changesOf(draft).filter(
    ({ who, field, cause }) => who === party.uuid && field === "tension" && cause === "outcome",
  );
  const [from, to] = [Number(move[0]?.from ?? 0), Number(move.at(-1)?.to ?? 0)];
  const track = findTrack(draft, party, "tension");
  const movedSince = track?.at !== undefined && track.at < track.history.length;
  if (!movedSince) return fireMarks(draft, party, marksBetween(party, from, to), moment);

  // Others have moved the meter since, and fired their own marks, so new ones count from where it stands.
  const reached = Math.max(to, party.state.tension);
  const kept = fireMarks(
    draft,
    party,
    receipt.marks.filter(({ at }) => at <= reached),
    moment,
  );
  const fresh = marksBetween(party, before, party.state.tension).filter(
    ({ at }) => !kept.some((mark) => mark.at === at),
  );
  return [...kept, ...fireMarks(draft, party, fresh, moment)];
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

  const parties = [...new Set([...receipt.orders, ...orders].map(({ who }) => who))].flatMap((who) => {
    const party = findParty(draft, who);
    return party ? { party, tension: party.state.tension } : [];
  });
  retract(draft, (cause) => cause !== "cost");
  for (const effect of orders) {
    const actor = draft.find(effect.who);
    if (actor) applyEffect(draft, actor, effect, "outcome", test.moment);
  }
  const marks = parties.flatMap(({ party, tension }) => {
    const fired = settleMarks(draft, party, test, receipt, tension);
    dealFortune(draft, party);
    return fired;
  });
  redeal(draft);
  return withCosts(draft, test, { ...receipt, scope, orders, marks });
}
