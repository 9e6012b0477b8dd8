import type { Lines } from "../cards/cards";
import { sum } from "../numbers";
import { requireWhole } from "../refusal";
import { checkedPool, MAX_POOL, poolSize } from "./dice";
import type { Pool } from "./dice";
import { chanceOfAtLeast, evensChances, successChances, symbolChances } from "./distributions";
import { requireTarget } from "./score";
import type { BoonRule } from "./score";

export interface OddsInput {
  mis: number;
  gn: number;
  pool: Partial<Pool>;
  /** The dice spent if the first roll fails. */
  animusz?: number;
  boonRules?: BoonRule[];
}

export interface Odds {
  pass: number;
  /** With Animusz rolled first, then GN if it is still on offer. */
  passWithFollowUps: number;
  /** At least one left after the first roll. */
  boon: number;
  bane: number;
}

/** 2.5 */
export const gnChance = (gnDice: number): number => 0.5 ** gnDice;

/** 2.4: the chance that `dice` Animusz dice add at least `missing` successes. */
export const animuszChance = (dice: number, missing: number): number => chanceOfAtLeast(evensChances(dice), missing);

/** The exact chances of a test. */
export function odds({ mis, gn, pool: counts, animusz = 0, boonRules }: OddsInput): Odds {
  requireTarget(mis, gn);
  requireWhole("Animusz dice", animusz, 0, MAX_POOL);
  const pool = checkedPool(counts);
  const successes = successChances(pool);
  const added = evensChances(animusz);
  const pass = chanceOfAtLeast(successes, mis);
  const byAnimusz = sum(successes.slice(0, mis).map((chance, count) => chance * chanceOfAtLeast(added, mis - count)));

  const good = pool.trait + pool.fortune;
  const allEven = good > 0 ? 0.5 ** poolSize(pool) : 0;
  const stillShort = added.slice(0, Math.max(0, mis - good));
  const byGn = allEven * sum(stillShort.map((chance, count) => chance * gnChance(gn + mis - good - count)));

  const { boons, banes } = symbolChances(pool, boonRules);
  return {
    pass,
    passWithFollowUps: Math.min(1, pass + byAnimusz + byGn),
    boon: chanceOfAtLeast(boons, 1),
    bane: chanceOfAtLeast(banes, 1),
  };
}

export interface LineOddsInput {
  /** Null for a face without a test. */
  pool: Pool | null;
  /** A MIS, or the pool of the one who opposes. */
  against: number | Pool;
  lines: Lines;
  boonRules?: readonly BoonRule[];
}

/** Chances after the first roll; each list matches the face's list of lines. */
export interface LineOdds {
  pass: number;
  boon: number;
  bane: number;
  /** That this line, and no higher one, applies. */
  success: number[];
  boons: number[];
  banes: number[];
}

function marginChance(pool: Pool | null, against: number | Pool): (margin: number) => number {
  if (!pool) return (margin) => Number(margin <= 0);
  const own = successChances(pool);
  if (typeof against === "number") return (margin) => chanceOfAtLeast(own, against + margin);
  const other = successChances(against);
  return (margin) => sum(other.map((chance, count) => chance * chanceOfAtLeast(own, count + 1 + margin)));
}

/** The exact chance of every line of a face (4.4 to 4.6). */
export function lineOdds({ pool, against, lines, boonRules }: LineOddsInput): LineOdds {
  const reaches = marginChance(pool, against);
  const { boons, banes } = pool ? symbolChances(pool, boonRules) : { boons: [1], banes: [1] };
  const nextAbove = (at: number): number =>
    Math.min(...lines.success.map((line) => (line.at > at ? line.at : Infinity)));
  return {
    pass: reaches(0),
    boon: chanceOfAtLeast(boons, 1),
    bane: chanceOfAtLeast(banes, 1),
    success: lines.success.map(({ at }) => reaches(at) - reaches(nextAbove(at))),
    boons: lines.boons.map(({ at }) => chanceOfAtLeast(boons, at)),
    banes: lines.banes.map(({ at }) => chanceOfAtLeast(banes, at)),
  };
}
