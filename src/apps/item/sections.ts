// What the sheet of each type of item holds, action cards aside.
import { identifierOf } from "../../data/catalogue";
import type { ItemType } from "../../data/models";
import { CAREER_SOCKETS, MODIFIERS, newModifier } from "../../rules";
import type { Career, Modifier, PartyCard, Talent } from "../../rules";
import { attributeName, careerName, skillName, traitName } from "../../text/terms";
import { t } from "../../text/translate";
import type { Option } from "../base/options";
import { checkbox, choiceMenu, label, listOf, menu, numberInput, optionsOf, tagsOf, textInput } from "./controls";
import type { Control, Form, List, Section, Tags } from "./controls";
import { effectList, lineList } from "./effect-builder";
import { SUMMARIES } from "./summaries";

export interface ItemForm<Data = unknown> extends Form<Data> {
  /** Whether an actor holds the item. */
  held: boolean;
  /** The items of these types that a menu can offer. */
  choices(...types: ItemType[]): Promise<Item.Implementation[]>;
}

type Items = readonly Item.Implementation[];

/** The items as options, with any chosen identifier that none of them has. */
function itemOptions(items: Items, chosen: readonly string[], nameOf: (identifier: string) => string): Option[] {
  const options = items.map((item) => ({ value: identifierOf(item), label: item.name }));
  const missing = chosen.filter((identifier) => identifier && !options.some(({ value }) => value === identifier));
  return [...options, ...optionsOf(missing, nameOf)];
}

function itemTags(path: string, chosen: readonly string[], options: Option[]): Tags {
  const rest = options.filter(({ value }) => !chosen.includes(value));
  const names = chosen.map((identifier) => options.find(({ value }) => value === identifier)?.label ?? identifier);
  const add = label(`add.${path}`);
  return tagsOf({ ...menu(path, add, "", rest, add), parser: "append" }, names);
}

function modifierControls(form: Form, { kind, when }: Modifier, path: string, skills: Items): Control[] {
  const any = label("any");
  const trait = textInput(`${path}.when.trait`, label("trait"), when.trait && traitName(when.trait));
  return [
    choiceMenu(form, `${path}.kind`, label("modifier"), "ModifierKind"),
    numberInput(form, `${path}.amount`, label("amount")),
    ...(MODIFIERS[kind].changes === "boons" ? [numberInput(form, `${path}.successes`, label("successes"))] : []),
    choiceMenu(form, `${path}.when.attribute`, label("attribute"), attributeName, any),
    menu(`${path}.when.skill`, label("skill"), when.skill, itemOptions(skills, [when.skill], skillName), any),
    choiceMenu(form, `${path}.when.cardType`, label("cardType"), "CardType", any),
    { ...trait, parser: "trait", list: "TraitName", placeholder: any },
    choiceMenu(form, `${path}.when.stance`, label("stance"), (stance) => t(`Stance.${stance}.name`), any),
    choiceMenu(form, `${path}.when.distance`, t("Reach.editor.distance"), "Reach.band", any),
    choiceMenu(form, `${path}.when.engagement`, t("Reach.editor.engagement"), "Reach.filter", any),
  ];
}

async function talent(form: ItemForm<Talent>): Promise<Section[]> {
  const { data, choices } = form;
  const { category, career, active } = data;
  const [skills, careers] = await Promise.all([choices("skill"), category === "unique" ? choices("career") : null]);
  const modifiers = listOf("modifiers", "modifier", data.modifiers, newModifier("fortune", 1), (modifier, path) => ({
    controls: modifierControls(form, modifier, path, skills),
  }));
  const bonuses = listOf("bonuses", "bonus", data.bonuses, { stat: "life", amount: 1 }, (_, path) => ({
    controls: [
      choiceMenu(form, `${path}.stat`, label("stat"), "Stat"),
      numberInput(form, `${path}.amount`, label("amount")),
    ],
  }));
  const controls = [
    choiceMenu(form, "category", label("category"), "TalentCategory"),
    ...(careers
      ? [menu("career", label("career"), career, itemOptions(careers, [career], careerName), label("none"))]
      : []),
    checkbox(form, "active", label("active")),
    ...(active ? [numberInput(form, "recharge", label("recharge"))] : []),
  ];
  return [
    { controls },
    { title: label("modifiers"), hint: label("hint.modifiers"), list: { ...modifiers, captions: true } },
    { title: label("bonuses"), list: bonuses },
    ...(active ? [{ title: label("whenDeclared"), list: effectList(form, "effects", data.effects) }] : []),
  ];
}

const socketList = (form: Form, sockets: readonly string[], most = Infinity): List =>
  listOf("sockets", "socket", sockets, sockets.length < most ? "focus" : undefined, (_, path) => ({
    controls: [choiceMenu(form, path, label("socket"), "TalentCategory")],
  }));

async function career(form: ItemForm<Career>): Promise<Section[]> {
  const { sockets, skills, gear } = form.data;
  const [allSkills, allGear] = await Promise.all([form.choices("skill"), form.choices("weapon", "armour", "gear")]);
  const list = socketList(form, sockets, CAREER_SOCKETS);
  const controls = sockets.map((_, index) =>
    choiceMenu(form, `sockets.${index}`, t("Item.nthSocket", { n: index + 1 }), "TalentCategory"),
  );
  return [
    sockets.length === CAREER_SOCKETS ? { controls } : { title: label("sockets"), list },
    { title: label("careerSkills"), tags: itemTags("skills", skills, itemOptions(allSkills, skills, skillName)) },
    { title: label("startingGear"), tags: itemTags("gear", gear, itemOptions(allGear, gear, String)) },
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

const goods = (form: Form): Control[] => ["quantity", "price"].map((path) => numberInput(form, path, label(path)));

const weapon = (form: ItemForm): Section[] => [
  {
    controls: [
      choiceMenu(form, "kind", label("kind"), "Item.weaponKind"),
      numberInput(form, "damage", label("damage")),
      ...goods(form),
      ...(form.held ? [checkbox(form, "equipped", label("wielded"))] : []),
    ],
  },
];

const armour = (form: ItemForm): Section[] => [
  {
    hint: label("hint.armour"),
    controls: [
      numberInput(form, "armour", t("Stat.armour")),
      numberInput(form, "defence", t("Stat.defence")),
      ...goods(form),
      checkbox(form, "shield", label("shield")),
      ...(form.held ? [checkbox(form, "equipped", label("worn"))] : []),
    ],
  },
];

const gear = (form: Form): Section[] => [{ controls: goods(form) }];

const SECTIONS: Record<string, (form: ItemForm<never>) => Section[] | Promise<Section[]>> = {
  skill,
  talent,
  career,
  weapon,
  armour,
  gear,
  partyCard,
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
