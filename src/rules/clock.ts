/** Where a character stands in time. Nothing counts down by itself: what is left is derived, so rewinding is safe. */
export interface Clock {
  /** The running fight that the character is in, or "". */
  fight: string;
  /** The current round of every running fight. */
  rounds: Readonly<Record<string, number>>;
}

/** When something happened. Outside a fight, `fight` is "" and `round` is 0. */
export interface Moment {
  fight: string;
  round: number;
}

/** A used card or talent. `use` tells one use from the next; `rounds` is the rating less the rounds bought. */
export interface Recharge extends Moment {
  use: string;
  rounds: number;
}

/** A condition that ends with round `until`. One given outside a fight counts as given in round 0 of the next. */
export interface Expiry {
  fight: string;
  until: number;
}

export const ROUND_SECONDS = 3;
export const PEACE: Clock = { fight: "", rounds: {} };

export const now = ({ fight, rounds }: Clock): Moment => ({ fight, round: rounds[fight] ?? 0 });

/** 4.8 */
export function rechargeLeft(recharge: Recharge | null | undefined, clock: Clock): number {
  if (!recharge) return 0;
  if (!recharge.fight) return clock.fight ? 0 : recharge.rounds;
  const round = clock.rounds[recharge.fight];
  return round === undefined ? 0 : Math.max(0, recharge.rounds - Math.max(0, round - recharge.round - 1));
}

/** 8.5: the rounds that a condition still touches, this one included; 0 once it has ended. */
export function conditionLeft(condition: Expiry | null, clock: Clock): number {
  if (!condition) return 0;
  const fight = condition.fight || clock.fight;
  if (!fight) return Math.max(1, condition.until);
  const round = clock.rounds[fight];
  return round === undefined ? 0 : Math.max(0, condition.until - round + 1);
}

/** 8.5: of two copies the later end holds. One from another fight gives way. */
export const laterOf = (held: Expiry | null, given: Expiry): Expiry =>
  held && (!held.fight || held.fight === given.fight) && held.until >= given.until ? held : given;
