import { whole } from "../numbers";
import { requireWhole } from "../refusal";
import { isOneOf, recordOf } from "../values";

export const PHYSICAL = ["strength", "agility", "toughness", "dexterity", "perception"] as const;
export const MENTAL = ["intelligence", "intuition", "charisma", "willpower", "memory"] as const;
/** The attributes that can be tested. Education serves only at creation (1.1). */
export const TESTED = [...PHYSICAL, ...MENTAL] as const;
export const ATTRIBUTES = [...TESTED, "education"] as const;
export const MAX_ATTRIBUTE = 20;
/** 1.1: that of an average human. */
export const AVERAGE_ATTRIBUTE = 5;

export type TestedAttribute = (typeof TESTED)[number];
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Record<Attribute, number>;

export interface Derived {
  life: number;
  initiative: number;
  animusz: number;
  gn: number;
}

export interface Skill {
  identifier: string;
  attribute: TestedAttribute;
  value: number;
}

export const isPhysical = (attribute: TestedAttribute): boolean => isOneOf(PHYSICAL, attribute);

/** 1.1: whatever effects did to them, attributes are whole numbers from 0 to 20. */
export const boundAttributes = (attributes: Attributes): Attributes =>
  recordOf(ATTRIBUTES, (id) => whole(attributes[id], 0, MAX_ATTRIBUTE));

/** 1.3 */
export const initiativePenalty = ({ perception, agility }: Attributes): number =>
  Math.abs(perception - agility) > 5 ? 1 : 0;

/** 1.2 to 1.5 */
export function derive(attributes: Attributes): Derived {
  const { strength, agility, toughness, perception, intuition } = attributes;
  for (const [id, value] of Object.entries({ strength, agility, toughness, perception, intuition })) {
    requireWhole(id, value, 0, MAX_ATTRIBUTE);
  }
  return {
    life: strength + agility + toughness + 5,
    initiative: Math.floor((perception + agility) / 2) - initiativePenalty(attributes),
    animusz: Math.floor(intuition / 3),
    gn: 10 - Math.floor(intuition / 2),
  };
}

/** 1.6 */
export const untrainedValue = (attribute: number): number => Math.max(0, attribute - 1);

/** 1.6 */
export const skillValue = (skill: Skill, attributes: Attributes): number =>
  Math.max(whole(skill.value, 0, MAX_ATTRIBUTE), untrainedValue(attributes[skill.attribute]));
