import type { TestedAttribute } from "../characters/attributes";
import type { Learning } from "../characters/prerequisites";
import type { Stance } from "../characters/stance";
import { DIFFICULTIES } from "../dice/dice";
import type { Effect, Line } from "../effects/effects";
import { noArea } from "./reach";
import type { Aim } from "./reach";

export const CARD_TYPES = ["melee", "ranged", "support", "social", "special", "spell", "blessing", "reaction"] as const;
export const WEAPON_REQUIREMENTS = ["any", "melee", "ranged"] as const;
/** The dice that a face can add to its test. */
export const DIFFICULTY_DICE = ["fortune", "misfortune", "challenge"] as const;
export const LINE_GROUPS = ["success", "boons", "banes"] as const;

export type LineGroup = (typeof LINE_GROUPS)[number];
export type CardType = (typeof CARD_TYPES)[number];

/**
 * What is rolled: an attribute, or a skill by its identifier. With a skill, `attribute` is the governing one, which the
 * untrained fall back on. Without an attribute there is no test.
 */
export interface Check {
  attribute: TestedAttribute | "";
  skill: string;
}

export const REQUIREMENT_KINDS = [
  "lifeAtMost",
  "lifeAtLeast",
  "wounded",
  "condition",
  "noCondition",
  "conditionTrait",
  "item",
  "gearTrait",
  "weaponTrait",
  "meleeAttack",
  "rangedAttack",
] as const;
export const REQUIREMENT_SIDES = ["self", "target"] as const;

/** Something that must be true of the user, or of every target. */
export interface CheckedRequirement {
  kind: (typeof REQUIREMENT_KINDS)[number];
  on: (typeof REQUIREMENT_SIDES)[number];
  /** A share of Life, in per cent. */
  amount: number;
  /** The identifier of the condition, item or trait. */
  subject: string;
}

/** 4.7 */
export interface Requirements {
  weapon: (typeof WEAPON_REQUIREMENTS)[number] | "";
  shield: boolean;
  attribute: TestedAttribute | "";
  least: number;
  target: boolean;
  checked: CheckedRequirement[];
  /** What the player confirms. */
  text: string;
}

export interface Lines {
  success: Line[];
  boons: Line[];
  banes: Line[];
}

/** 4.2: all that differs between the green and the red side. */
export interface Face extends Lines, Aim {
  recharge: number;
  difficulty: Record<(typeof DIFFICULTY_DICE)[number], number>;
  check: Check;
  mis: number;
  /** What each target rolls against the user; then `mis` is unused. */
  opposedBy: Check;
  requires: Requirements;
  costs: Effect[];
  /** Special rules, as plain text. */
  rules: string;
}

/** 4.1. The name and the picture belong to the item. */
export interface Card extends Record<Stance, Face>, Learning {
  identifier: string;
  type: CardType;
  traits: string[];
  /** The set mark. */
  set: string;
}

/** The set that every hero holds for free. */
export const STANDARD_SET = "standard";

export const noCheck = (): Check => ({ attribute: "", skill: "" });

export const blankFace = (): Face => ({
  recharge: 0,
  difficulty: { fortune: 0, misfortune: 0, challenge: 0 },
  check: noCheck(),
  mis: DIFFICULTIES.average,
  opposedBy: noCheck(),
  reach: "",
  targets: 0,
  area: noArea(),
  requires: { weapon: "", shield: false, attribute: "", least: 0, target: false, checked: [], text: "" },
  costs: [],
  rules: "",
  success: [],
  boons: [],
  banes: [],
});

export const isOpposed = (face: Face): boolean => face.check.attribute !== "" && face.opposedBy.attribute !== "";

export const isAttack = (type: CardType | ""): boolean => type === "melee" || type === "ranged";

/** The traits that the user's weapon must have. */
export const requiredTraits = ({ requires }: Face): string[] =>
  requires.checked.flatMap(({ kind, on, subject }) => (kind === "weaponTrait" && on === "self" ? subject : []));

/** Whether a face is played with a weapon, rather than merely while holding one. */
export const usesWeapon = (face: Face): boolean =>
  !!face.requires.weapon ||
  requiredTraits(face).length > 0 ||
  LINE_GROUPS.some((group) => face[group].some(({ effects }) => effects.some(({ kind }) => kind === "weaponDamage")));

/** 4.5: only the highest margin reached applies. Lines that name the same margin count as one. */
export function successLinesAt(lines: readonly Line[], margin: number): Line[] {
  const highest = Math.max(...lines.map(({ at }) => (at <= margin ? at : -1)));
  return lines.filter(({ at }) => at === highest);
}

/** 4.6: every line reached applies, lowest first. */
export const sideLinesAt = (lines: readonly Line[], count: number): Line[] =>
  lines.filter(({ at }) => at <= count).sort((a, b) => a.at - b.at);
