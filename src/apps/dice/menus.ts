import { byName } from "../../foundry/languages";
import { TESTED } from "../../rules";
import type { Check, Skill } from "../../rules";
import { attributeName } from "../../text/terms";
import type { Option } from "../base/options";

/** A check as the value of a menu's option. */
export const checkValue = ({ attribute, skill }: Check): string => (skill ? `${attribute}:${skill}` : attribute);

export function checkFrom(value: string): Check {
  const [attribute, ...skill] = value.split(":");
  return { attribute: TESTED.find((id) => id === attribute) ?? "", skill: skill.join(":") };
}

/** The ten attributes, then these skills by name, each once. */
export function checkOptions(skills: readonly (Skill & { name: string })[]): Option[] {
  const distinct = [...new Map(skills.map((skill) => [skill.identifier, skill])).values()];
  return [
    ...TESTED.map((attribute) => ({ value: attribute, label: attributeName(attribute) })),
    ...distinct
      .sort(byName)
      .map(({ attribute, identifier, name }) => ({ value: checkValue({ attribute, skill: identifier }), label: name })),
  ];
}
