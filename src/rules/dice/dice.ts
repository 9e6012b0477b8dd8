import { sum } from "../numbers";
import { Refusal, requireWhole } from "../refusal";
import { isOneOf, recordOf } from "../values";

export const POOL_KINDS = ["trait", "fortune", "misfortune", "challenge"] as const;
export const FOLLOW_UP_KINDS = ["animusz", "gn"] as const;
export const DIE_KINDS = [...POOL_KINDS, ...FOLLOW_UP_KINDS] as const;
export const SIDES = 6;
export const MAX_POOL = 100;
export const MAX_MIS = 20;
/** 2.1: the MIS that have names. */
export const DIFFICULTIES = { easy: 2, average: 3, hard: 4, veryHard: 5 } as const;

export type PoolKind = (typeof POOL_KINDS)[number];
export type FollowUpKind = (typeof FOLLOW_UP_KINDS)[number];
export type DieKind = (typeof DIE_KINDS)[number];
export type Pool = Record<PoolKind, number>;
export type Faces = Record<PoolKind, number[]>;

export interface FollowUp {
  kind: FollowUpKind;
  faces: number[];
}

/** What one die shows. `successes` is −1 on a die that cancels one; `symbol` is 1 for a boon and −1 for a bane. */
export interface Meaning {
  successes: number;
  symbol: number;
}

/** 2.2: the symbol on each face, from 1 to 6. */
export const SYMBOLS: Record<DieKind, readonly number[]> = {
  trait: [-1, 0, 0, 0, 0, 1],
  fortune: [0, 0, 0, 0, 0, 1],
  misfortune: [-1, 0, 0, 0, 0, 0],
  challenge: [-1, 0, -1, 0, -1, 0],
  animusz: [0, 0, 0, 0, 0, 0],
  gn: [0, 0, 0, 0, 0, 0],
};

export const isEven = (face: number): boolean => face % 2 === 0;

/** 2.2 */
export function meaningOf(kind: DieKind, face: number): Meaning {
  requireWhole("face", face, 1, SIDES);
  const hostile = kind === "misfortune" || kind === "challenge";
  return { successes: Number(isEven(face)) - Number(hostile), symbol: SYMBOLS[kind][face - 1] ?? 0 };
}

export const poolSize = (pool: Pool): number => sum(POOL_KINDS.map((kind) => pool[kind]));

export const poolOfFaces = (faces: Partial<Faces>): Pool => recordOf(POOL_KINDS, (kind) => faces[kind]?.length ?? 0);

export function requirePoolKinds(byKind: object): void {
  const unknown = Object.keys(byKind).find((kind) => !isOneOf(POOL_KINDS, kind));
  if (unknown !== undefined) throw new Refusal("unknownDie", { kind: unknown });
}

/** Fills in the missing kinds, and refuses a pool that the rules forbid (2.3). */
export function checkedPool(counts: Partial<Pool>): Pool {
  requirePoolKinds(counts);
  const pool = recordOf(POOL_KINDS, (kind) => counts[kind] ?? 0);
  if (poolSize(pool) > MAX_POOL) throw new Refusal("tooManyDice", { dice: poolSize(pool), max: MAX_POOL });
  for (const kind of POOL_KINDS) requireWhole(`${kind} dice`, pool[kind], 0, MAX_POOL);
  return pool;
}
