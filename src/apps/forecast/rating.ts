// Rates an opponent's threat against the ready heroes.
import type { Job } from "../../simulation/forecast";
import { threatOf } from "../../simulation/threat";
import { entrantsOf, readyHeroes } from "./entrants";
import { runInSlices } from "./run";

function* rate(opponent: Actor.Implementation, heroes: Actor.Implementation[]): Job<number> {
  const [rated, ...yardstick] = yield* entrantsOf([opponent, ...heroes]);
  return rated && yardstick.length ? yield* threatOf(rated, yardstick) : 0;
}

/** It writes nothing. Undefined if it was cancelled. */
export const ratingOf = async (opponent: Actor.Implementation, signal?: AbortSignal): Promise<number | undefined> =>
  runInSlices(rate(opponent, await readyHeroes()), { signal });
