// Every kind of effect (4.9): all that the rules, the editor, the parser, the wording and the balance tool know of it.
// Its words are `EffectKind.<kind>` in lang/*/effects.yml.
import type { Counter, FieldOperation } from "../actions/operations";
import type { Stance } from "../characters/stance";
import { keysOf } from "../values";

export const SIDE_RECIPIENTS = ["allies", "enemies"] as const;
export const RECIPIENTS = ["self", "target", "party", ...SIDE_RECIPIENTS] as const;

export type Recipient = (typeof RECIPIENTS)[number];

/** The sorts of thing that an effect can name, each with the group of strings that holds the shipped ones' names. */
export const SUBJECT_GROUPS = {
  condition: "ConditionName",
  conditionTrait: "ConditionTrait",
  item: "GearName",
  trait: "TraitName",
  meter: "MeterName",
  tracker: "TrackerName",
} as const;

export type SubjectSort = keyof typeof SUBJECT_GROUPS;

export const SUBJECT_SORTS = keysOf(SUBJECT_GROUPS);

/** The action that an effect comes from, and the operations that depend on what its recipient is and has. */
export interface EffectContext {
  /** The id of this use, and of the card or talent used. */
  use: string;
  item: string;
  /** The identifier of what the effect names, or "". */
  subject: string;
  give(condition: string, rounds?: number): FieldOperation[];
  draw(trait: string): FieldOperation[];
  cure(condition: string): FieldOperation[];
  cureAll(trait: string): FieldOperation[];
  fill(meter: string, amount: number): FieldOperation[];
  useUp(gear: string, count: number): FieldOperation[];
  push(spaces: number): FieldOperation[];
}

export interface EffectRule {
  /** Who gets it where nobody is named. */
  recipient: Recipient;
  /** Nobody else can be named. */
  fixed?: true;
  /** On the party it goes to a pool, not to each member. */
  pooled?: true;
  /** The sort of thing that its `subject` is. Its `words` and `phrase` then hold `{subject}`. */
  names?: SubjectSort;
  /** What follows its name. A `bonus` is signed, and may be left out; so may a `duration`, which is in rounds. */
  takes: "nothing" | "text" | "count" | "rounds" | "duration" | "signed" | "bonus";
  /** It means nothing without a user, without their weapon, without a card or talent that was used, or off a reaction. */
  needs?: "user" | "weapon" | "item" | "reaction";
  /** Whether it can be a cost (4.13), or nothing but a cost. */
  payable?: true | "only";
  /** What it changes, broadly, and whether its recipient is glad of it, or of a positive amount of it. */
  concerns: "life" | "strain" | "fortune" | "recharge" | "condition" | "other";
  helps: boolean;
  operations(amount: number, context: EffectContext): FieldOperation[];
}

const add = (field: Counter, amount: number): FieldOperation[] => [{ field, type: "add", amount }];

const wound = (amount: number): FieldOperation[] => add("wounds", Math.max(0, amount));

const strain = (field: Counter): EffectRule & { takes: "signed" } => ({
  recipient: "self",
  takes: "signed",
  concerns: "strain",
  helps: false,
  operations: (amount) => add(field, amount),
});

const condition = (id: string, helps: boolean): EffectRule & { takes: "rounds" } => ({
  recipient: "target",
  takes: "rounds",
  concerns: "condition",
  helps,
  operations: (rounds, context) => context.give(id, rounds),
});

const stance = (value: Stance): EffectRule & { takes: "nothing" } => ({
  recipient: "self",
  takes: "nothing",
  concerns: "other",
  helps: false,
  operations: () => [{ field: "stance", type: "set", value }],
});

/** 8.10: it changes no actor, but the outcome of the attack that its card answers. */
const ward: EffectRule & { takes: "count" } = {
  recipient: "self",
  fixed: true,
  takes: "count",
  needs: "reaction",
  concerns: "other",
  helps: true,
  operations: () => [],
};

/** In the order of the editor's menu. */
const RULES = {
  weaponDamage: {
    recipient: "target",
    takes: "bonus",
    needs: "weapon",
    concerns: "life",
    helps: false,
    operations: wound,
  },
  damage: { recipient: "target", takes: "count", payable: true, concerns: "life", helps: false, operations: wound },
  heal: {
    recipient: "self",
    takes: "count",
    concerns: "life",
    helps: true,
    operations: (count) => add("wounds", -Math.max(0, count)),
  },
  deflect: ward,
  absorb: ward,
  fatigue: { ...strain("fatigue"), payable: true },
  stress: { ...strain("stress"), payable: true },
  fortune: {
    recipient: "self",
    pooled: true,
    takes: "signed",
    payable: true,
    concerns: "fortune",
    helps: true,
    operations: (amount) => add("fortune", amount),
  },
  tension: { ...strain("tension"), recipient: "party", fixed: true },
  meter: {
    recipient: "self",
    names: "meter",
    payable: true,
    takes: "signed",
    concerns: "other",
    helps: true,
    operations: (amount, context) => context.fill(context.subject, amount),
  },
  tracker: {
    recipient: "self",
    fixed: true,
    names: "tracker",
    takes: "signed",
    concerns: "other",
    helps: true,
    operations: (amount) => add("progress", amount),
  },
  recharge: {
    recipient: "self",
    fixed: true,
    takes: "signed",
    needs: "item",
    concerns: "recharge",
    helps: false,
    operations: (rounds, { use, item }) => (item ? [{ field: `recharge.${item}`, type: "delay", use, rounds }] : []),
  },
  guarded: condition("guarded", true),
  exposed: condition("exposed", false),
  inspired: condition("inspired", true),
  shaken: condition("shaken", false),
  condition: {
    recipient: "target",
    names: "condition",
    takes: "duration",
    concerns: "condition",
    helps: false,
    operations: (rounds, context) => context.give(context.subject, rounds || undefined),
  },
  draw: {
    recipient: "target",
    names: "conditionTrait",
    takes: "nothing",
    concerns: "condition",
    helps: false,
    operations: (_, context) => context.draw(context.subject),
  },
  cure: {
    recipient: "target",
    names: "condition",
    takes: "nothing",
    concerns: "condition",
    helps: true,
    operations: (_, context) => context.cure(context.subject),
  },
  cureAll: {
    recipient: "target",
    names: "conditionTrait",
    takes: "nothing",
    concerns: "condition",
    helps: true,
    operations: (_, context) => context.cureAll(context.subject),
  },
  push: {
    recipient: "target",
    fixed: true,
    takes: "count",
    needs: "user",
    concerns: "other",
    helps: false,
    operations: (spaces, context) => context.push(spaces),
  },
  conservative: stance("conservative"),
  reckless: stance("reckless"),
  item: {
    recipient: "self",
    names: "item",
    takes: "count",
    payable: "only",
    concerns: "other",
    helps: false,
    operations: (count, context) => context.useUp(context.subject, count),
  },
  text: { recipient: "self", fixed: true, takes: "text", concerns: "other", helps: false, operations: () => [] },
} satisfies Record<string, EffectRule>;

export type EffectKind = keyof typeof RULES;

export type KindTaking<Takes extends EffectRule["takes"]> = {
  [Kind in EffectKind]: (typeof RULES)[Kind]["takes"] extends Takes ? Kind : never;
}[EffectKind];

export const EFFECTS: Record<EffectKind, EffectRule> = RULES;
/** Those that a line can hold. */
export const EFFECT_KINDS = keysOf(EFFECTS).filter((kind) => EFFECTS[kind].payable !== "only");
export const COST_KINDS = keysOf(EFFECTS).filter((kind) => EFFECTS[kind].payable);
