// The operations that brought one value of an actor to where it stands, oldest first.
import { sum } from "../numbers";
import { same } from "../values";
import { editBetween, resultOf } from "./operations";
import type { Field, Operation, Value } from "./operations";

/** The knock-on effects of an outcome are a `mark`, the `deal` of fortune from the pool, and the `carry` of damage in a mob. */
export type Cause = "cost" | "outcome" | `mark ${string}` | "deal" | "carry" | "direct";

export const isKnockOn = (cause: Cause): boolean => cause === "deal" || cause === "carry" || cause.startsWith("mark");

export interface Step {
  /** The id of the action that asked for it, or "" for the value at the start and for an edit by hand. */
  action: string;
  cause: Cause;
  asked: Operation;
}

export type History = readonly Step[];

/** A step, with the value before and after it. */
export interface Replayed extends Step {
  from: Value;
  to: Value;
}

/** The steps that an actor keeps for each value. */
export const MAX_HISTORY = 60;

/** Other values are never clamped or overwritten in play, so a receipt alone is enough to take a change to them back. */
const KEEPS_HISTORY =
  /^(wounds|fatigue|stress|fortune|animuszSpent|tension|progress|stance|actedIn|\w+Used|fired\.life-\d+|(recharge|meters|conditions|places)\..+)$/;

export const keepsHistory = (field: Field): boolean => KEEPS_HISTORY.test(field);

/** A stored key cannot hold a dot. */
export const historyKey = (field: Field): string => field.replace(".", "-");

const edit = (asked: Operation): Step => ({ action: "", cause: "direct", asked });

const startingAt = (value: Value): History => [edit({ type: "set", value })];

export function replay(history: History): Replayed[] {
  let to: Value = null;
  return history.map((step) => ({ ...step, from: to, to: (to = resultOf(step.asked, to)) }));
}

export const valueAfter = (history: History): Value =>
  history.reduce<Value>((value, { asked }) => resultOf(asked, value), null);

/** How much of their costs the steps of a history could not pay. */
export const unpaid = (history: History): number =>
  sum(
    replay(history).map(({ cause, asked, from, to }) =>
      cause === "cost" && asked.type === "add" ? Number(to) - Number(from) - asked.amount : 0,
    ),
  );

/** A history that ends on `value`. Whatever changed the value unrecorded becomes one plain edit. */
export function endingOn(history: History, value: Value, max?: number): History {
  if (!history.length) return startingAt(value);
  const last = valueAfter(history);
  return same(last, value) ? history : [...history, edit(editBetween(last, value, max))];
}

/** Folds the oldest steps into the starting value. */
export function trimmed(history: History): History {
  const extra = history.length - MAX_HISTORY;
  return extra > 0 ? [...startingAt(valueAfter(history.slice(0, extra + 1))), ...history.slice(extra + 1)] : history;
}
