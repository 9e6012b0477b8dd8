// The controls for one face of a card (4.1).
import { identifierOf } from "../../data/catalogue";
import { SkillModel } from "../../data/item/models";
import { DIFFICULTY_DICE, isOpposed, LINE_GROUPS } from "../../rules";
import type { Check, Face } from "../../rules";
import { attributeName, skillName } from "../../text/terms";
import { capitalised, t } from "../../text/translate";
import { checkValue } from "../dice/menus";
import { checkbox, choiceMenu, choicesAt, groupedMenu, label, numberInput, optionsOf, textInput } from "./controls";
import type { Control, Form, Section } from "./controls";
import { costSection, requirementList } from "./cost-form";
import { isReaction, lineList } from "./effect-builder";

type Skills = readonly Item.Implementation[];

/** `at` is the path of a face: a stance on a card, or the use of a piece of gear. */
const faceAt = ({ data }: Form, at: string): Face => Reflect.get(Object(data), at);

export function checkMenu(form: Form, path: string, key: "test" | "opposedBy", check: Check, skills: Skills): Control {
  const known = skills.flatMap((item) =>
    item.system instanceof SkillModel
      ? [{ attribute: item.system.attribute, skill: identifierOf(item), name: item.name }]
      : [],
  );
  // The card's own skill stays on offer even if it is gone from the catalogue, or now has another attribute.
  const listed = !check.skill || known.some((found) => checkValue(found) === checkValue(check));
  const own = listed ? [] : [{ ...check, name: `${skillName(check.skill)} (${attributeName(check.attribute)})` }];
  const offered = [...known, ...own];
  const groups = [
    { label: "", options: [{ value: "", label: key === "test" ? t("Check.none") : label("unopposed") }] },
    { label: label("attributes"), options: optionsOf(choicesAt(form, `${path}.attribute`), attributeName) },
    { label: label("skills"), options: offered.map((skill) => ({ value: checkValue(skill), label: skill.name })) },
  ];
  return { ...groupedMenu(path, label(key), checkValue(check), groups), parser: "check" };
}

function testControls(form: Form, at: string, skills: Skills): Control[] {
  const face = faceAt(form, at);
  const test = checkMenu(form, `${at}.check`, "test", face.check, skills);
  const recharge = numberInput(form, `${at}.recharge`, label("recharge"));
  if (!face.check.attribute) return [test, recharge];
  const mis = isOpposed(face) ? [] : [numberInput(form, `${at}.mis`, label("mis"))];
  if (isReaction(form) && !isOpposed(face)) return [test, recharge, ...mis];
  return [test, recharge, checkMenu(form, `${at}.opposedBy`, "opposedBy", face.opposedBy, skills), ...mis];
}

function requirementControls(form: Form, at: string): Control[] {
  const path = `${at}.requires`;
  const { attribute, text } = faceAt(form, at).requires;
  const none = label("none");
  return [
    choiceMenu(form, `${path}.weapon`, label("needs.weapon"), "Item.weaponKind", none),
    choiceMenu(form, `${path}.attribute`, label("attribute"), attributeName, none),
    ...(attribute ? [numberInput(form, `${path}.least`, label("needs.least"))] : []),
    { ...textInput(`${path}.text`, label("needs.text"), text), wide: true },
    checkbox(form, `${path}.shield`, label("needs.shield")),
    checkbox(form, `${path}.target`, label("needs.target")),
  ];
}

function aimControls(form: Form, at: string): Control[] {
  const caption = (key: string): string => t(`Reach.editor.${key}`);
  const named =
    (group: string) =>
    (value: string): string =>
      capitalised(t(`Reach.${group}.${value}`));
  const area = [
    choiceMenu(form, `${at}.area.around`, caption("around"), "Reach.editor.centre"),
    choiceMenu(form, `${at}.area.whom`, caption("whom"), named("whom")),
  ];
  return [
    choiceMenu(form, `${at}.reach`, caption("reach"), named("band"), caption("unlimited")),
    numberInput(form, `${at}.targets`, caption("targets")),
    choiceMenu(form, `${at}.area.band`, caption("area"), named("band"), label("none")),
    ...(faceAt(form, at).area.band ? area : []),
  ];
}

export function faceForm(form: Form, at: string, skills: Skills): Section[] {
  const face = faceAt(form, at);
  const dice = DIFFICULTY_DICE.map((kind) => numberInput(form, `${at}.difficulty.${kind}`, label(`dice.${kind}`)));
  const rules: Control = { ...textInput(`${at}.rules`, label("rules"), face.rules), kind: "prose", wide: true };
  const lines = LINE_GROUPS.map((group) => ({
    title: label(`lines.${group}`),
    list: lineList(form, `${at}.`, group, face[group]),
  }));
  return [
    { controls: testControls(form, at, skills) },
    ...(face.check.attribute ? [{ title: label("difficulty"), controls: dice }] : []),
    ...lines,
    { title: t("Reach.editor.title"), controls: aimControls(form, at) },
    {
      title: label("requirements"),
      controls: requirementControls(form, at),
      list: requirementList(form, `${at}.requires.checked`, face.requires.checked),
    },
    costSection(form, `${at}.costs`, face.costs),
    { controls: [rules] },
  ];
}
