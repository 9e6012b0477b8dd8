import {
  attributesOf,
  heldConditions,
  MAX_ATTRIBUTE,
  skillValue,
  statusesOf,
  untrainedValue,
  workingTalents,
} from "../../../rules";
import type { Character, Owned, Skill } from "../../../rules";
import { burdenOf } from "./attributes";
import type { DiceView } from "../../views/dice";

export interface SkillRow extends Pick<Owned<Skill>, "identifier" | "attribute" | "name" | "img" | "value"> {
  ofCareer?: boolean;
  burden: DiceView[];
}

export interface SkillsView {
  skills: (SkillRow & { id: string; stored: number; max: number })[];
  untrainedBasis: unknown[];
}

export type AllSkillsView = SkillsView & { untrained: SkillRow[] };

/** 8.5: a skill moves as far as conditions move its attribute. */
const hampered = (character: Character, { attribute }: Skill, value: number): number =>
  Math.max(0, value + attributesOf(character)[attribute] - character.attributes[attribute]);

const skillRow = (
  character: Character,
  { identifier, attribute, name, img }: Owned<Skill>,
): Omit<SkillRow, "value"> => ({
  identifier,
  attribute,
  name,
  img,
  ofCareer: character.career?.skills.includes(identifier),
  burden: burdenOf(character, { attribute, skill: identifier }),
});

export const skillsView = (character: Character): SkillsView => ({
  skills: character.skills.map((skill) => ({
    ...skillRow(character, skill),
    id: skill.id,
    stored: skill.value,
    value: hampered(character, skill, skillValue(skill, character.attributes)),
    max: MAX_ATTRIBUTE,
  })),
  // All that the untrained skills depend on.
  untrainedBasis: [
    character.attributes,
    character.career?.skills,
    character.state.fatigue,
    character.state.stress,
    character.state.stance,
    statusesOf(character),
    heldConditions(character),
    workingTalents(character).map(({ modifiers }) => modifiers),
  ],
});

/** 1.6: the skills that a character lacks, which can be rolled all the same. */
export const untrainedViews = (character: Character, everySkill: readonly Owned<Skill>[]): SkillRow[] =>
  everySkill
    .filter(({ identifier }) => !character.skills.some((skill) => skill.identifier === identifier))
    .map((skill) => ({
      ...skillRow(character, skill),
      value: hampered(character, skill, untrainedValue(character.attributes[skill.attribute])),
    }));
