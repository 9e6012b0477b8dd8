// What a boss's rank gives (8.12).
import type { Line } from "../effects/effects";

/** By rank: how many times an ordinary NPC's Life, and how many turns in a round. */
export const RANKS = [
  { life: 1, turns: 1 },
  { life: 2, turns: 2 },
  { life: 4, turns: 2 },
  { life: 6, turns: 3 },
] as const;

export const MAX_RANK = RANKS.length - 1;
export const MAX_LIFE_MARK = 99;

export interface Boss {
  rank: number;
  /** Each one's `at` is the Life that is left, in hundredths of the whole. */
  lifeMarks: Line[];
}

/** The boss that an NPC's stored data makes of it, if any. A minion has no rank. */
export const bossOf = ({ minion, rank = 0, lifeMarks = [] }: Partial<Boss> & { minion?: boolean }): Boss | undefined =>
  rank && !minion ? { rank, lifeMarks } : undefined;

export const rankOf = ({ boss }: { boss?: Boss }): (typeof RANKS)[number] => RANKS[boss?.rank ?? 0] ?? RANKS[0];

/** The Initiative of a character's first, second or third turn. It falls, so that others act in between. */
export const initiativeOfTurn = (initiative: number, turn: number): number => Math.floor(initiative / turn);

/** The Life at which a mark lies. */
export const lifeAtMark = (life: number, { at }: Pick<Line, "at">): number => Math.floor((life * at) / 100);
