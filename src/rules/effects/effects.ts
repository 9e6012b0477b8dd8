export const STANCES = ["conservative", "reckless"] as const;
export const CONDITIONS = ["guarded", "exposed", "inspired", "shaken"] as const;
export const RECIPIENTS = ["self", "target", "party"] as const;
/** 4.9 */
export const EFFECT_KINDS = [
  "weaponDamage",
  "damage",
  "heal",
  "fatigue",
  "stress",
  "fortune",
  "tension",
  "recharge",
  ...CONDITIONS,
  ...STANCES,
  "text",
] as const;
export const MAX_AMOUNT = 99;

export type Stance = (typeof STANCES)[number];
export type Condition = (typeof CONDITIONS)[number];
export type Recipient = (typeof RECIPIENTS)[number];
export type EffectKind = (typeof EFFECT_KINDS)[number];

/**
 * One thing that a line does. `amount` is signed for weapon damage (added to the weapon's), fatigue, stress, fortune,
 * tension and recharge; it is the rounds of a condition; a stance and `text` have none.
 *
 * On the party, fortune goes to the pool and everything else to each member. Tension is always the party's and recharge
 * always this card's, whatever `on` says.
 */
export interface Effect {
  kind: EffectKind;
  on: Recipient;
  amount: number;
  text: string;
}

/** Effects and the number that earns them: a margin, a count of boons or banes, or a mark on the tension meter. */
export interface Line {
  at: number;
  effects: Effect[];
}

export const otherStance = (stance: Stance): Stance => (stance === "conservative" ? "reckless" : "conservative");

export const goesToTarget = ({ kind, on }: Effect): boolean =>
  on === "target" && kind !== "tension" && kind !== "recharge";
