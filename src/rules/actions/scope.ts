// How much of a test's outcome has been applied, and what still waits.
import type { Test } from "../dice/test";
import type { ResolvedEffect } from "../effects/apply";
import type { FiredMark } from "../effects/meters";
import { same } from "../values";
import type { Load } from "./draft";
import { outcomeOf } from "./outcome";
import type { Receipt } from "./finality";

/** How much of an outcome is applied: all of it, what falls on those who rolled, or nothing. */
export const SCOPES = ["all", "user", "none"] as const;

export type Scope = (typeof SCOPES)[number];

export interface TestReceipt extends Receipt {
  scope: Scope;
  /** The effects applied so far. */
  orders: ResolvedEffect[];
  marks: FiredMark[];
}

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
