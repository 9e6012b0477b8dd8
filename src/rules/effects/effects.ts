import type { EffectKind, Recipient } from "./table";

export const MAX_AMOUNT = 99;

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

export const goesToTarget = ({ kind, on }: Effect): boolean =>
  on === "target" && kind !== "tension" && kind !== "recharge";
