// What can be asked of one value on an actor. Undo replays these, so each holds all that its result depends on.
import type { Attribute } from "../characters/attributes";
import type { LedgerEntry } from "../characters/ledger";
import { laterOf } from "../clock";
import type { Moment, Recharge } from "../clock";
import { afterGiving } from "../effects/condition-records";
import type { ConditionRecord, Deck, Giving } from "../effects/condition-records";
import type { ItemData, ItemRef } from "../items";
import { MAX_COUNT } from "../numbers";

export const COUNTERS = [
  "wounds",
  "fatigue",
  "stress",
  "fortune",
  "animuszSpent",
  "tension",
  "progress",
  "experience",
  "money",
  "sleeps",
  "epoch",
] as const;

export type Counter = (typeof COUNTERS)[number] | `items.${string}.${"quantity" | "spent"}` | `meters.${string}`;

export interface Point {
  x: number;
  y: number;
}

/** The key of a token that is pushed, and how it lay from the one who pushes. */
export type Push = Point & { token: string };

/** The type at each path of an actor. Items and ledger entries go by their ids, and are null where there is none. */
export type Fields = Record<Counter | `attributes.${Attribute}` | `items.${string}.value`, number> &
  Record<"stance" | "fight" | "actedIn", string> &
  Record<"breathUsed" | "abilityUsed" | "open", boolean> &
  Record<"sockets" | "members", string[]> &
  Record<"lent", ItemRef[]> &
  Record<`places.${string}`, Point | null> &
  Record<"counted", Moment[]> &
  Record<`recharge.${string}`, Recharge | null> &
  Record<`conditions.${string}`, ConditionRecord | null> &
  Record<`fired.${string}`, Moment | null> &
  Record<`ledger.${string}`, LedgerEntry | null> &
  Record<`item.${string}`, ItemData | null>;

export type Field = keyof Fields;
export type Value = Fields[Field];

export type Operation =
  /** Moves a counter, which stops at 0 and at `max`. */
  | { type: "add"; amount: number; max?: number }
  /** Also creates an item, and with null removes it. */
  | { type: "set"; value: Value }
  /** Gives a condition. `drawn` is the deck of one that a hero drew on going down or breaking. */
  | ({ type: "extend"; drawn?: Deck } & Giving)
  /** Lengthens or shortens the recharge that one use of an item began. */
  | { type: "delay"; use: string; rounds: number }
  /** Leaves in a party's pool what cannot be shared equally. */
  | { type: "deal"; members: string[] };

export type FieldOperation = Operation & { field: Field };

export const isRecharge = (value: Value): value is Recharge => Object(value) === value && "use" in Object(value);

export const isExpiry = (value: Value): value is ConditionRecord => Object(value) === value && "until" in Object(value);

export function resultOf(operation: Operation, value: Value): Value {
  switch (operation.type) {
    case "add": {
      const [count, { amount, max = MAX_COUNT }] = [Number(value), operation];
      // Wounds can exceed a Life that has shrunk since. Healing then counts from 0 Life, and damage adds nothing.
      return amount < 0 ? Math.max(0, Math.min(count, max) + amount) : Math.max(count, Math.min(count + amount, max));
    }
    case "set":
      return operation.value;
    case "extend":
      return afterGiving(isExpiry(value) ? value : null, operation);
    case "delay":
      return isRecharge(value) && value.use === operation.use
        ? { ...value, rounds: Math.max(0, value.rounds + operation.rounds) }
        : value;
    case "deal":
      return Number(value) % operation.members.length;
  }
}

/** What was most likely asked, where only the result is known. `max` is given for a counter alone. */
export function editBetween(from: Value, to: Value, max?: number): Operation {
  if (max !== undefined && typeof from === "number" && typeof to === "number") {
    return { type: "add", amount: to - from, max: Math.max(max, from, to) };
  }
  if (isRecharge(from) && isRecharge(to) && from.use === to.use) {
    return { type: "delay", use: to.use, rounds: to.rounds - from.rounds };
  }
  const lengthened = isExpiry(to) && !to.terms && laterOf(isExpiry(from) ? from : null, to) === to;
  return lengthened ? { type: "extend", expiry: to } : { type: "set", value: to };
}
