// The marks on a boss's Life (8.12).
import { stepOf } from "../actions/changes";
import type { Replayed } from "../actions/history";
import { lifeAtMark } from "../characters/bosses";
import { lifeOf } from "../characters/stats";
import type { Character } from "../snapshots";
import type { Line } from "./effects";

const keyOf = (at: number): string => `life-${at}`;

/** Where a boss keeps the fight in which a mark last fired, so that healing does not arm it again. */
export const lifeMarkField = (at: number): `fired.${string}` => `fired.${keyOf(at)}`;

/**
 * The marks that an action's steps on a boss's wounds fire, highest first. One that it `hadFired` before its outcome
 * changed stays if the blow still reaches it, though the boss has since been healed or put down.
 */
export function lifeMarksDue(
  character: Character,
  steps: readonly Replayed[],
  hadFired: (mark: Line) => boolean,
): Line[] {
  const { boss, clock, state } = character;
  const { value, max } = lifeOf(character);
  const blow = steps.find((step) => stepOf(step) > 0);
  if (!boss || !blow) return [];
  const reaches = (life: number, mark: Line): boolean => life > 0 && life <= lifeAtMark(max, mark);
  const isReached = (mark: Line): boolean =>
    reaches(value, mark) || (hadFired(mark) && reaches(max - Number(steps.at(-1)?.to), mark));
  const isFresh = (mark: Line): boolean =>
    clock.fight ? state.fired[keyOf(mark.at)]?.fight !== clock.fight : max - Number(blow.from) > lifeAtMark(max, mark);
  return boss.lifeMarks.filter((mark) => isReached(mark) && isFresh(mark)).sort((a, b) => b.at - a.at);
}
