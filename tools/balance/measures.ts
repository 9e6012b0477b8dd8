// What one use of a face is worth on average, from the rules' exact odds.
import {
  buildPool,
  damageThrough,
  EFFECTS,
  goesToTarget,
  isOpposed,
  knownCondition,
  LINE_GROUPS,
  lineOdds,
  planTest,
  recordOf,
  statOf,
  weaponFor,
} from "../../src/rules";
import type { Card, Character, Effect, Face, Line, Owned, Stance } from "../../src/rules";
import { isForFriend } from "../../src/simulation/profiles";

/** 1 where more is better for the user, −1 where less is. docs/balance.md defines each. */
const MEASURES = {
  chance: 1,
  damage: 1,
  healing: 1,
  conditions: 1,
  pressure: 1,
  fortune: 1,
  strain: -1,
  risk: -1,
  recharge: -1,
} as const;

export type Measure = keyof typeof MEASURES;
export type Measures = Record<Measure, number>;

export const MEASURE_NAMES = Object.keys(MEASURES).filter((name): name is Measure => name in MEASURES);

/** A difference too small for a player to feel. */
const NEGLIGIBLE = 0.01;

export interface Setting {
  user: Character;
  foe: Character;
  /** The size of the user's party: 0 without one. */
  members: number;
}

/** Nothing is measured here, so an area with no limit is taken to catch two. */
const targetCount = ({ targets, area }: Face): number => targets || (area.band ? 2 : 1);

/** Where an effect on one recipient counts, and for how much. */
function worth(effect: Effect, onFoe: boolean, blow: (bonus: number) => number): Partial<Measures> {
  const { concerns, helps, needs } = EFFECTS[effect.kind];
  const { amount } = effect;
  const harm = helps ? -amount : amount;
  switch (concerns) {
    case "life":
      if (needs === "weapon") return { damage: blow(amount) };
      return helps ? { healing: amount } : onFoe ? { damage: amount } : { risk: amount };
    case "strain":
      return onFoe ? { pressure: harm } : { strain: harm };
    case "fortune":
      return { fortune: -harm };
    case "recharge":
      return { recharge: harm };
    case "condition":
      return conditionMeasure(effect, onFoe);
    case "other":
      return {};
  }
}

/** A condition counts for its rounds. One that lasts otherwise, is drawn or is removed counts as two. */
function conditionMeasure({ kind, amount, subject = "" }: Effect, onFoe: boolean): Partial<Measures> {
  const { helps, names } = EFFECTS[kind];
  const named = names === "condition" ? knownCondition({}, subject) : undefined;
  const rounds = names ? amount || (kind === "condition" && named?.lasts === "rounds" ? named.rounds : 2) : amount;
  return (named?.helps ? !helps : helps) === onFoe ? { risk: rounds } : { conditions: rounds };
}

export function measure(card: Owned<Card>, stance: Stance, { user, foe, members }: Setting): Measures {
  const face = card[stance];
  const hostile = !isForFriend(face);
  const { built, card: played } = planTest({ character: user, card, stance, targets: hostile ? [foe] : [] });
  const against = isOpposed(face) ? buildPool({ character: foe, check: face.opposedBy }).pool : face.mis;
  const odds = lineOdds({ pool: built?.pool ?? null, against, lines: face, boonRules: built?.boonRules });
  const weapon = weaponFor(user, played);
  const blow = (bonus: number): number => damageThrough(weapon.damage + bonus, statOf(foe, "armour"));

  const total = { ...recordOf(MEASURE_NAMES, () => 0), chance: odds.pass, strain: odds.bane, recharge: face.recharge };
  // A party has one fortune pool and one tension meter, however many members it has.
  const recipients = (effect: Effect): number => {
    const { fixed, pooled } = EFFECTS[effect.kind];
    if (goesToTarget(effect)) return targetCount(face);
    // Enemies are taken to be as many as the party.
    return fixed || effect.on === "self" || (effect.on === "party" && pooled) ? 1 : members;
  };
  const count = ({ effects }: Line, chance = 0): void => {
    for (const effect of effects) {
      const gained = worth(effect, effect.on === "enemies" || (hostile && goesToTarget(effect)), blow);
      for (const name of MEASURE_NAMES) total[name] += chance * recipients(effect) * (gained[name] ?? 0);
    }
  };
  for (const part of LINE_GROUPS) {
    face[part].forEach((line, index) => count(line, odds[part][index]));
  }
  if (total.damage) total.damage += odds.pass * targetCount(face) * (built?.damageBonus ?? 0);
  return total;
}

export const isBetterAt = (a: Measures, b: Measures, name: Measure): boolean =>
  MEASURES[name] * (a[name] - b[name]) > NEGLIGIBLE;

/** Whether `b` offers no reason to prefer it to `a`. */
export const outdoes = (a: Measures, b: Measures): boolean => !MEASURE_NAMES.some((name) => isBetterAt(b, a, name));
