// Every kind of effect (4.9), and all that the rest of the system needs to know of each.
import type { Counter, Field, Operation } from "../actions/operations";
import type { Stance } from "../characters/stance";
import type { Moment } from "../clock";
import type { Condition } from "./conditions";

export const RECIPIENTS = ["self", "target", "party"] as const;

export type Recipient = (typeof RECIPIENTS)[number];

/** The action that an effect comes from. */
export interface EffectContext {
  /** The id of this use, and of the card or talent used. */
  use: string;
  item: string;
  moment: Moment;
}

export type FieldOperation = Operation & { field: Field };

export interface EffectRule {
  /** Who gets it where nobody is named. */
  recipient: Recipient;
  amount: "none" | "count" | "signed" | "rounds";
  /** Whether its recipient is glad of it, or of a positive amount of it. */
  helps: boolean;
  operations(amount: number, context: EffectContext): FieldOperation[];
}

const add = (field: Counter, amount: number): FieldOperation[] => [{ field, type: "add", amount }];

const counter = (field: Counter, recipient: Recipient, helps: boolean): EffectRule => ({
  recipient,
  amount: "signed",
  helps,
  operations: (amount) => add(field, amount),
});

const condition = (id: Condition, helps: boolean): EffectRule => ({
  recipient: "target",
  amount: "rounds",
  helps,
  operations: (rounds, { moment: { fight, round } }) => [
    { field: `conditions.${id}`, type: "extend", expiry: { fight, until: round + Math.max(0, rounds) } },
  ],
});

const stance = (value: Stance): EffectRule => ({
  recipient: "self",
  amount: "none",
  helps: true,
  operations: () => [{ field: "stance", type: "set", value }],
});

const damage: EffectRule["operations"] = (amount) => add("wounds", Math.max(0, amount));

export const EFFECTS = {
  weaponDamage: { recipient: "target", amount: "signed", helps: false, operations: damage },
  damage: { recipient: "target", amount: "count", helps: false, operations: damage },
  heal: { recipient: "self", amount: "count", helps: true, operations: (count) => add("wounds", -Math.max(0, count)) },
  fatigue: counter("fatigue", "self", false),
  stress: counter("stress", "self", false),
  fortune: counter("fortune", "self", true),
  tension: counter("tension", "party", false),
  recharge: {
    recipient: "self",
    amount: "signed",
    helps: false,
    operations: (rounds, { use, item }) => (item ? [{ field: `recharge.${item}`, type: "delay", use, rounds }] : []),
  },
  guarded: condition("guarded", true),
  exposed: condition("exposed", false),
  inspired: condition("inspired", true),
  shaken: condition("shaken", false),
  conservative: stance("conservative"),
  reckless: stance("reckless"),
  text: { recipient: "self", amount: "none", helps: true, operations: () => [] },
} satisfies Record<string, EffectRule>;

export type EffectKind = keyof typeof EFFECTS;

// `Object.keys` forgets the type of its keys.
export const EFFECT_KINDS = Object.keys(EFFECTS) as EffectKind[];
