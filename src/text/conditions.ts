// Conditions by name, in the viewer's language.
import { systemPath } from "../foundry/system";
import { isOneOf, isShippedCondition, labelOf, STANCES } from "../rules";
import type { Condition } from "../rules";
import { t } from "./translate";

/** What a message holds in the place of a condition's name. Any other text is left as it is. */
export function labelText(label: string): string {
  if (isOneOf(STANCES, label)) return t(`Sheet.sum.${label}`);
  return isShippedCondition(label) ? t(`ConditionName.${label}`) : label;
}

export const conditionName = (condition: Condition): string => labelText(labelOf(condition));

export const conditionImg = ({ img, identifier }: Condition): string =>
  img || systemPath(`art/conditions/${identifier}.svg`);

export const stackedName = (name: string, stacks: number): string => (stacks > 1 ? `${name} ×${stacks}` : name);
