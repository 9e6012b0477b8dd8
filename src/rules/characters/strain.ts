import { attributesOf } from "../effects/held-conditions";
import type { Character } from "../snapshots";
import { isPhysical, MENTAL, PHYSICAL } from "./attributes";
import type { TestedAttribute } from "./attributes";

export type Strain = "fatigue" | "stress";

/** 7.1 */
export const strainOf = (attribute: TestedAttribute): Strain => (isPhysical(attribute) ? "fatigue" : "stress");

/** 7.2: the misfortune dice on tests of one attribute. */
export const strainDice = (character: Character, attribute: TestedAttribute): number =>
  Math.max(0, character.state[strainOf(attribute)] - attributesOf(character)[attribute]);

export const isFatigued = (character: Character): boolean => PHYSICAL.some((id) => strainDice(character, id) > 0);

export const isDistressed = (character: Character): boolean => MENTAL.some((id) => strainDice(character, id) > 0);

/** 7.3: the most of each that a character can bear. */
export const strainLimits = (character: Character): Record<Strain, number> => ({
  fatigue: 2 * attributesOf(character).toughness,
  stress: 2 * attributesOf(character).willpower,
});

const isPastLimit = (character: Character, strain: Strain): boolean =>
  character.state[strain] > strainLimits(character)[strain];

/** 7.3 */
export const isCollapsed = (character: Character): boolean =>
  isPastLimit(character, "fatigue") || isPastLimit(character, "stress");

/** 7.4: every test takes a challenge die. */
export const isOverwhelmed = (character: Character): boolean =>
  strainDice(character, "toughness") > 0 && strainDice(character, "willpower") > 0;

/** 7.4: a hero draws an affliction. */
export const isBroken = (character: Character): boolean =>
  isPastLimit(character, "fatigue") && isPastLimit(character, "stress");

/** 7.5 */
export const recovery = (character: Character): Record<Strain, number> => ({
  fatigue: Math.max(1, attributesOf(character).toughness),
  stress: Math.max(1, attributesOf(character).willpower),
});
