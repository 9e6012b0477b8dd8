// What the sheet of each type of item holds, action cards aside.
import { CAREER_SOCKETS } from "../../rules";
import type { Career, CircumstanceData, PartyCard, Talent } from "../../rules";
import { attributeName, careerName, skillName } from "../../text/terms";
import { t } from "../../text/translate";
import type { Option } from "../base/options";
import { conditionSections } from "./condition-form";
import { checkbox, choiceMenu, label, listOf, menu, numberInput, tagsOf, textInput } from "./controls";
import type { Form, ItemForm, List, Section, Tags } from "./controls";
import { costSection } from "./cost-form";
import { effectList, lineList } from "./effect-builder";
import { GEAR_SECTIONS } from "./gear-form";
import { learningSections } from "./learning-form";
import { meterSections } from "./meter-form";
import { bonusList, itemOptions, modifierList } from "./modifier-form";
import { SUMMARIES } from "./summaries";

function itemTags(path: string, chosen: readonly string[], options: Option[]): Tags {
  const rest = options.filter(({ value }) => !chosen.includes(value));
  const names = chosen.map((identifier) => options.find(({ value }) => value === identifier)?.label ?? identifier);
  const add = label(`add.${path}`);
  return tagsOf({ ...menu(path, add, "", rest, add), parser: "append" }, names);
}

async function talent(form: ItemForm<Talent>): Promise<Section[]> {
  const { data, choices } = form;
  const { active } = data;
  const [skills, learning] = await Promise.all([choices("skill"), learningSections(form)]);
  const controls = [
    choiceMenu(form, "category", label("category"), "TalentCategory"),
    checkbox(form, "active", label("active")),
    ...(active ? [numberInput(form, "recharge", label("recharge"))] : []),
  ];
  return [
    { controls },
    ...learning,
    {
      title: label("modifiers"),
      hint: label("hint.modifiers"),
      list: modifierList(form, "modifiers", data.modifiers, skills),
    },
    { title: label("bonuses"), list: bonusList(form, data.bonuses) },
    ...(active
      ? [
          { title: label("whenDeclared"), list: effectList(form, "effects", data.effects) },
          costSection(form, "costs", data.costs),
        ]
      : []),
    ...meterSections(form, data.meters),
  ];
}

async function circumstance(form: ItemForm<CircumstanceData>): Promise<Section[]> {
  const list = modifierList(form, "modifiers", form.data.modifiers, await form.choices("skill"));
  return [{ title: label("modifiers"), hint: t("Circumstance.hint"), list }];
}

const socketList = (form: Form, sockets: readonly string[], most = Infinity): List =>
  listOf("sockets", "socket", sockets, sockets.length < most ? "focus" : undefined, (_, path) => ({
    controls: [choiceMenu(form, path, label("socket"), "TalentCategory")],
  }));

async function career(form: ItemForm<Career>): Promise<Section[]> {
  const { identifier, sockets, skills, gear, after } = form.data;
  const others = itemOptions(await form.choices("career"), after, careerName).filter(
    ({ value }) => value !== identifier,
  );
  const [allSkills, allGear] = await Promise.all([form.choices("skill"), form.choices("weapon", "armour", "gear")]);
  const list = socketList(form, sockets, CAREER_SOCKETS);
  const controls = sockets.map((_, index) =>
    choiceMenu(form, `sockets.${index}`, t("Item.nthSocket", { n: index + 1 }), "TalentCategory"),
  );
  return [
    sockets.length === CAREER_SOCKETS ? { controls } : { title: label("sockets"), list },
    { title: label("careerSkills"), tags: itemTags("skills", skills, itemOptions(allSkills, skills, skillName)) },
    { title: label("startingGear"), tags: itemTags("gear", gear, itemOptions(allGear, gear, String)) },
    { title: t("Growth.after"), hint: t("Growth.afterHint"), tags: itemTags("after", after, others) },
    { controls: [numberInput(form, "reward", t("Growth.reward"))] },
    ...meterSections(form, form.data.meters),
  ];
}

function partyCard(form: Form<PartyCard>): Section[] {
  const { marks, ability, sockets } = form.data;
  return [
    { title: label("lines.marks"), list: lineList(form, "", "marks", marks) },
    {
      title: label("ability"),
      controls: [{ ...textInput("ability.name", label("abilityName"), ability.name), wide: true }],
      list: effectList(form, "ability.effects", ability.effects, "ability"),
    },
    { title: label("sockets"), list: socketList(form, sockets) },
  ];
}

const skill = (form: Form): Section[] => [
  {
    hint: label("hint.skill"),
    controls: [
      choiceMenu(form, "attribute", label("governing"), attributeName),
      numberInput(form, "value", label("value")),
    ],
  },
];

const SECTIONS: Record<string, (form: ItemForm<never>) => Section[] | Promise<Section[]>> = {
  skill,
  talent,
  career,
  circumstance,
  ...GEAR_SECTIONS,
  partyCard,
  condition: conditionSections,
};

/** A reader is shown neither an empty section nor an unticked box. */
function withoutBlanks(section: Section): Section[] {
  const { list, tags, facts } = section;
  const controls = section.controls?.filter(({ value }) => value !== false);
  return (controls ?? list?.rows ?? tags?.tags ?? facts)?.length ? [{ ...section, controls }] : [];
}

export async function sectionsOf(type: string, form: ItemForm, editable: boolean): Promise<Section[]> {
  // Each type's function takes that type's data.
  const typed = form as ItemForm<never>;
  const sections = (!editable && SUMMARIES[type]?.(typed.data)) || ((await SECTIONS[type]?.(typed)) ?? []);
  return editable ? sections : sections.flatMap(withoutBlanks);
}
