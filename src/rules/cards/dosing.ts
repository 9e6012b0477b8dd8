import type { Playable } from "../characters/gear";
import { isDown } from "../characters/stats";
import type { Character } from "../snapshots";
import { isAimed } from "./readiness";

/** 8.7: a dose that would heal its user goes to the one target instead, if that is a friend who is down. */
export function dosing(card: Playable, user: Character, [friend, other]: readonly Character[]): Playable {
  const { gear, conservative: use } = card;
  const heals = use.success.some(({ effects }) => effects.some(({ kind }) => kind === "heal"));
  if (!gear?.consumed || !heals || isAimed(use) || other || friend?.hero !== user.hero || !isDown(friend)) return card;
  const success = use.success.map(({ at, effects }) => ({
    at,
    effects: effects.map((effect) => (effect.on === "self" ? { ...effect, on: "target" as const } : effect)),
  }));
  const face = { ...use, success, reach: "engaged" as const, targets: 1 };
  return { ...card, conservative: face, reckless: face };
}
