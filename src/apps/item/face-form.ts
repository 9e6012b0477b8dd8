// The controls for one face of a card (4.1).
import { identifierOf } from "../../data/catalogue";
import { SkillModel } from "../../data/item/models";
import {
  DIFFICULTY_DICE,
  isOpposed,
  LINE_GROUPS,
  MAX_AMOUNT,
  MAX_ATTRIBUTE,
  MAX_MIS,
  MAX_POOL,
  TESTED,
  WEAPON_REQUIREMENTS,
} from "../../rules";
import type { Check, Face, Stance } from "../../rules";
import { attributeName, skillName } from "../../text/terms";
import { t } from "../../text/translate";
import { checkValue } from "../dice/menus";
import { flag, groupedMenu, label, menu, number, optionsOf, words } from "./controls";
import type { Control, Section } from "./controls";
import { lineList } from "./effect-builder";

type Skills = readonly Item.Implementation[];

function checkMenu(path: string, key: "test" | "opposedBy", check: Check, skills: Skills): Control {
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
    { label: label("attributes"), options: TESTED.map((id) => ({ value: id, label: attributeName(id) })) },
    { label: label("skills"), options: offered.map((skill) => ({ value: checkValue(skill), label: skill.name })) },
  ];
  return { ...groupedMenu(path, label(key), checkValue(check), groups), reading: "check" };
}

function testControls(face: Face, stance: Stance, skills: Skills): Control[] {
  const test = checkMenu(`${stance}.check`, "test", face.check, skills);
  const recharge = number(`${stance}.recharge`, label("recharge"), face.recharge, 0, MAX_AMOUNT);
  if (!face.check.attribute) return [test, recharge];
  const mis = isOpposed(face) ? [] : [number(`${stance}.mis`, label("mis"), face.mis, 1, MAX_MIS)];
  return [test, recharge, checkMenu(`${stance}.opposedBy`, "opposedBy", face.opposedBy, skills), ...mis];
}

function requirementControls({ requires }: Face, stance: Stance): Control[] {
  const path = `${stance}.requires`;
  const { weapon, attribute, least, shield, target, text } = requires;
  const none = label("none");
  return [
    menu(`${path}.weapon`, label("needs.weapon"), weapon, optionsOf(WEAPON_REQUIREMENTS, "Item.weaponKind", none)),
    menu(`${path}.attribute`, label("attribute"), attribute, optionsOf(TESTED, attributeName, none)),
    ...(attribute ? [number(`${path}.least`, label("needs.least"), least, 0, MAX_ATTRIBUTE)] : []),
    { ...words(`${path}.text`, label("needs.text"), text), wide: true },
    flag(`${path}.shield`, label("needs.shield"), shield),
    flag(`${path}.target`, label("needs.target"), target),
  ];
}

export function faceForm(face: Face, stance: Stance, skills: Skills): Section[] {
  const dice = DIFFICULTY_DICE.map((kind) =>
    number(`${stance}.difficulty.${kind}`, label(`dice.${kind}`), face.difficulty[kind], 0, MAX_POOL),
  );
  const rules: Control = { ...words(`${stance}.rules`, label("rules"), face.rules), kind: "prose", wide: true };
  const lines = LINE_GROUPS.map((group) => ({
    title: label(`lines.${group}`),
    list: lineList(`${stance}.`, group, face[group]),
  }));
  return [
    { controls: testControls(face, stance, skills) },
    ...(face.check.attribute ? [{ title: label("difficulty"), controls: dice }] : []),
    ...lines,
    { title: label("requirements"), controls: requirementControls(face, stance) },
    { controls: [rules] },
  ];
}
