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

/** The marks that an action's steps on a boss's wounds fire, highest first. */
export function lifeMarksDue(character: Character, steps: readonly Replayed[]): Line[] {
  const { boss, clock, state } = character;
  const { value, max } = lifeOf(character);
  const blow = steps.find((step) => stepOf(step) > 0);
  if (!boss || !blow || !value) return [];
  const isFresh = (mark: Line): boolean =>
    clock.fight ? state.fired[keyOf(mark.at)]?.fight !== clock.fight : max - Number(blow.from) > lifeAtMark(max, mark);
  return boss.lifeMarks.filter((mark) => value <= lifeAtMark(max, mark) && isFresh(mark)).sort((a, b) => b.at - a.at);
}
