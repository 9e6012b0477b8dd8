// The menus for what a card or a talent asks of a buyer (9.4, 9.5).
import { hasValue, PREREQUISITE_KINDS, TESTED } from "../../rules";
import type { Learning, Prerequisite } from "../../rules";
import { learningText } from "../../text/learning";
import { attributeName, careerName } from "../../text/terms";
import { t } from "../../text/translate";
import { label, listOf, menu, numberInput, optionsOf } from "./controls";
import type { ItemForm, Section } from "./controls";
import { itemOptions } from "./modifier-form";

const BLANK: Prerequisite = { kind: "skill", subject: "", value: 7 };

export async function learningSections(form: ItemForm<Learning>): Promise<Section[]> {
  const { career, prerequisites } = form.data;
  const subjects = await Promise.all(
    prerequisites.map(async ({ kind, subject }) =>
      kind === "attribute"
        ? optionsOf(TESTED, attributeName)
        : itemOptions(await form.choices(kind === "card" ? "action" : kind), [subject], String),
    ),
  );
  const kinds = optionsOf(PREREQUISITE_KINDS, "Growth.kind");
  const list = listOf("prerequisites", "prerequisite", prerequisites, BLANK, (asked, at) => ({
    controls: [
      { ...menu(at, label("add.prerequisite"), asked.kind, kinds), parser: "prerequisiteKind" },
      menu(
        `${at}.subject`,
        t(`Growth.kind.${asked.kind}`),
        asked.subject,
        subjects[prerequisites.indexOf(asked)] ?? [],
        label("none"),
      ),
      ...(hasValue(asked.kind) ? [numberInput(form, `${at}.value`, label("value"))] : []),
    ],
  }));
  const careers = itemOptions(await form.choices("career"), [career], careerName);
  const controls = [
    numberInput(form, "rank", t("Growth.rank")),
    menu("career", label("career"), career, careers, label("none")),
  ];
  return [{ title: t("Growth.buying"), hint: t("Growth.hint"), controls, list }];
}

/** The same for one who only reads. */
export const learningFacts = (data: Learning): Section[] =>
  learningText(data) ? [{ facts: [{ text: learningText(data) }] }] : [];
