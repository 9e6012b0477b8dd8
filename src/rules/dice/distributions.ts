import { POOL_KINDS, poolSize, SIDES, SYMBOLS } from "./dice";
import type { Pool } from "./dice";
import { boonsAt } from "./score";
import type { BoonRule } from "./score";

/** The chance of each count of even faces among `dice` dice. */
export function evensChances(dice: number): number[] {
  const chances = [0.5 ** dice];
  for (let evens = 0; evens < dice; evens++) chances.push(((chances[evens] ?? 0) * (dice - evens)) / (evens + 1));
  return chances;
}

export function chanceOfAtLeast(chances: readonly number[], least: number): number {
  if (least <= 0) return 1;
  let total = 0;
  for (let index = chances.length - 1; index >= least; index--) total += chances[index] ?? 0;
  return Math.min(1, total);
}

/**
 * The chance of each count of successes. An even face is worth one success more than an odd one on every kind of die,
 * so the count is the number of evens less the number of hostile dice, stopped at 0.
 */
export function successChances(pool: Pool): number[] {
  const hostile = pool.misfortune + pool.challenge;
  const evens = evensChances(poolSize(pool));
  const none = evens.slice(0, hostile + 1).reduce((total, chance) => total + chance);
  return [none, ...evens.slice(hostile + 1)];
}

/** The chance of each count of boons left, and of banes left. */
export interface SymbolChances {
  boons: number[];
  banes: number[];
}

/**
 * Adds the dice one by one to a grid of chances, with a column for each balance of boons and banes and, with
 * `bySuccesses`, a row for each count of even faces. Then it visits each cell that can come up.
 */
export function eachResult(
  pool: Pool,
  boonRules: readonly BoonRule[],
  bySuccesses: boolean,
  visit: (chance: number, balance: number, successes: number) => void,
): void {
  const dice = poolSize(pool);
  const width = 2 * dice + 1;
  const evenStep = bySuccesses ? width : 0;
  const size = width + dice * evenStep;
  let [from, to] = [new Float64Array(size), new Float64Array(size)];
  from[dice] = 1;

  let added = 0;
  for (const kind of POOL_KINDS) {
    // Banes are only on odd faces and boons only on even ones, so a die has four outcomes.
    const [bane = 0, boon = 0] = [-1, 1].map((symbol) => SYMBOLS[kind].filter((on) => on === symbol).length / SIDES);
    for (let die = 0; die < pool[kind]; die++, added++) {
      for (let row = 0; row <= (evenStep ? added : 0); row++) {
        const first = row * width + dice - added + row;
        const last = first + (evenStep ? added : 2 * added);
        for (let cell = first; cell <= last; cell++) {
          const chance = from[cell] ?? 0;
          from[cell] = 0;
          to[cell - 1] = (to[cell - 1] ?? 0) + chance * bane;
          to[cell] = (to[cell] ?? 0) + chance * (0.5 - bane);
          to[cell + evenStep] = (to[cell + evenStep] ?? 0) + chance * (0.5 - boon);
          to[cell + evenStep + 1] = (to[cell + evenStep + 1] ?? 0) + chance * boon;
        }
      }
      [from, to] = [to, from];
    }
  }

  for (let row = 0; row * width < size; row++) {
    const successes = Math.max(0, row - pool.misfortune - pool.challenge);
    const extra = boonsAt(boonRules, successes);
    for (let column = 0; column < width; column++) {
      const chance = from[row * width + column] ?? 0;
      if (chance) visit(chance, column - dice + extra, successes);
    }
  }
}

/** Only boon rules tie the symbols to the successes. */
export function symbolChances(pool: Pool, boonRules: readonly BoonRule[] = []): SymbolChances {
  const dice = poolSize(pool);
  const boons = new Array<number>(dice + boonsAt(boonRules, Infinity) + 1).fill(0);
  const banes = new Array<number>(dice + 1).fill(0);
  eachResult(pool, boonRules, boonRules.length > 0, (chance, balance) => {
    const [boon, bane] = [Math.max(0, balance), Math.max(0, -balance)];
    boons[boon] = (boons[boon] ?? 0) + chance;
    banes[bane] = (banes[bane] ?? 0) + chance;
  });
  return { boons, banes };
}
