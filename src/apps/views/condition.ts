// What a condition does, in plain text.
import type { ConditionData } from "../../rules";
import { roundText } from "../../text/effects";
import { attributeName, checkName, misText } from "../../text/terms";
import { capitalised, signed, t } from "../../text/translate";
import { modifierText } from "./talent";

export function conditionSummary({ attributes, bonuses, modifiers, against, eachRound }: ConditionData): string {
  const own = [
    ...attributes.map(({ attribute, amount }) => `${attributeName(attribute)} ${signed(amount)}`),
    ...bonuses.map(({ stat, amount }) => `${t(`Stat.${stat}`)} ${signed(amount)}`),
    ...modifiers.map(modifierText),
  ];
  const sentences = [
    own.join("; "),
    against.length && t("Condition.against", { text: against.map(modifierText).join("; ") }),
    eachRound.length && t("Condition.eachRound", { text: roundText(eachRound) }),
  ];
  return sentences.flatMap((text) => (text ? `${capitalised(text)}.` : [])).join(" ");
}

export const durationText = ({ lasts, rounds, sleeps }: ConditionData): string =>
  lasts === "rounds"
    ? t("Count.rounds", { count: rounds })
    : lasts === "treated" && sleeps
      ? t("Condition.treatedOrSleeps", { count: sleeps })
      : t(`Condition.lasts.${lasts}`);

export const treatmentText = ({ treatment: { check, mis } }: ConditionData): string =>
  check.attribute && `${checkName(check)}, ${misText(mis)}`;
