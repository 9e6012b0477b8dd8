// Seeded dice, read as they fall: a simulated fight keeps no faces.
import { meaningOf, POOL_KINDS, SIDES } from "../rules";
import type { Pool, Random } from "../rules";

/** Mulberry32. Neighbouring seeds give unrelated dice. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed ^ (seed >>> 15), 0x85ebca6b);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** From 0, so the even faces have the odd indices. */
const side = (random: Random): number => Math.floor(random() * SIDES);

export function evensAmong(dice: number, random: Random): number {
  let evens = 0;
  for (let die = 0; die < dice; die++) evens += side(random) % 2;
  return evens;
}

const DICE = POOL_KINDS.map((kind) => ({
  kind,
  meanings: Array.from({ length: SIDES }, (_, index) => meaningOf(kind, index + 1)),
}));

export interface Throw {
  successes: number;
  /** Boons less banes, before any that talents give. */
  symbols: number;
  /** 2.5 */
  earnsGn: boolean;
}

export function throwPool(pool: Pool, random: Random): Throw {
  let [successes, symbols, earnsGn] = [0, 0, pool.trait + pool.fortune > 0];
  for (const { kind, meanings } of DICE) {
    for (let die = pool[kind]; die > 0; die--) {
      const index = side(random);
      successes += meanings[index]?.successes ?? 0;
      symbols += meanings[index]?.symbol ?? 0;
      earnsGn &&= index % 2 === 1;
    }
  }
  return { successes: Math.max(0, successes), symbols, earnsGn };
}
