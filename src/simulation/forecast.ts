// Many seeded fights, and what they come to.
import { sum } from "../rules";
import { castOf } from "./cast";
import type { Lineup } from "./cast";
import { seeded } from "./dice";
import { playFight } from "./fight";
import type { FightResult } from "./fight";

export interface Forecast {
  fights: number;
  /** The share that the heroes won. */
  won: number;
  /** The chance to win is within this of `won`, 19 times in 20. */
  margin: number;
  /** The mean length. */
  rounds: number;
  /** For each length from 1 round up, the shares of all fights that were won and lost in it. */
  lengths: { won: number; lost: number }[];
  /** For each hero, the share of fights that they ended down or collapsed. */
  falls: number[];
  /** The mean fatigue and stress of a hero at the end. */
  strain: number;
}

/** Work that can be left and taken up again. It yields often, with the share of it that is done. */
export type Job<Result> = Generator<number, Result>;

export function finish<Result>(job: Generator<unknown, Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** Passes on a part of a job, and tells its progress as that of the whole. */
export function* partOf<Step, Result>(part: Generator<Step, Result>, done: (step: Step) => number): Job<Result> {
  for (;;) {
    const step = part.next();
    if (step.done) return step.value;
    yield done(step.value);
  }
}

const Z = 1.96;

/** The longer arm of Wilson's 95% interval, which unlike the usual formula is not 0 when every fight ends alike. */
export function marginOf(share: number, count: number): number {
  const pull = (Z * Z) / count;
  const half = Z * Math.sqrt((share * (1 - share)) / count + pull / (4 * count));
  return (half + pull * Math.abs(0.5 - share)) / (1 + pull);
}

function summarise(results: readonly FightResult[]): Forecast {
  const mean = (of: (result: FightResult) => number | boolean): number =>
    sum(results.map((result) => Number(of(result)))) / results.length;
  const won = mean((result) => result.won);
  const heroes = results[0]?.fallen ?? [];
  const longest = results.reduce((most, { rounds }) => Math.max(most, rounds), 0);
  return {
    fights: results.length,
    won,
    margin: marginOf(won, results.length),
    rounds: mean(({ rounds }) => rounds),
    lengths: Array.from({ length: longest }, (_, index) => ({
      won: mean((result) => result.rounds === index + 1 && result.won),
      lost: mean((result) => result.rounds === index + 1 && !result.won),
    })),
    falls: heroes.map((_, index) => mean(({ fallen }) => !!fallen[index])),
    strain: mean(({ strain }) => strain) / heroes.length,
  };
}

/** Each fight has dice of its own, so two lineups with one seed meet the same luck for as long as they play alike. */
export function* forecast(lineup: Lineup, fights: number, seed: number): Job<Forecast> {
  const cast = yield* partOf(castOf(lineup), () => 0);
  const seeds = seeded(seed);
  const results: FightResult[] = [];
  while (results.length < fights) {
    results.push(yield* partOf(playFight(cast, seeded(seeds() * 2 ** 32)), () => results.length / fights));
  }
  return summarise(results);
}
