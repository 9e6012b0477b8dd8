// What the sheet of each type of item holds, action cards aside.
import { identifierOf } from "../../data/catalogue";
import type { ItemType } from "../../data/models";
import {
  CARD_TYPES,
  CAREER_SOCKETS,
  MAX_AMOUNT,
  MAX_ATTRIBUTE,
  MAX_POOL,
  MODIFIER_KINDS,
  MODIFIERS,
  newModifier,
  SOCKET_CATEGORIES,
  STANCES,
  STATS,
  TALENT_CATEGORIES,
  TESTED,
  WEAPON_KINDS,
} from "../../rules";
import type { Armour, Career, Gear, Modifier, PartyCard, Skill, Talent, Weapon } from "../../rules";
import { attributeName, careerName, skillName, traitName } from "../../text/terms";
import { t } from "../../text/translate";
import type { Option } from "../base/options";
import { flag, label, listOf, menu, number, optionsOf, tagsOf, words } from "./controls";
import type { Control, List, Section, Tags } from "./controls";
import { effectList, lineList } from "./effect-builder";

export interface Surroundings {
  /** Whether an actor holds the item. */
  held: boolean;
  choices(...types: ItemType[]): Promise<Item.Implementation[]>;
}

type Items = readonly Item.Implementation[];

/** The items as options, with any chosen identifier that none of them has. */
function itemOptions(items: Items, chosen: readonly string[], nameOf: (identifier: string) => string): Option[] {
  const options = items.map((item) => ({ value: identifierOf(item), label: item.name }));
  const missing = chosen.filter((identifier) => identifier && !options.some(({ value }) => value === identifier));
  return [...options, ...optionsOf(missing, nameOf)];
}

const itemMenu = (path: string, key: string, value: string, options: Option[], blank: string): Control =>
  menu(path, label(key), value, [{ value: "", label: label(blank) }, ...options]);

function itemTags(path: string, chosen: readonly string[], options: Option[]): Tags {
  const rest = options.filter(({ value }) => !chosen.includes(value));
  const names = chosen.map((identifier) => options.find(({ value }) => value === identifier)?.label ?? identifier);
  return tagsOf({ ...itemMenu(path, `add.${path}`, "", rest, `add.${path}`), reading: "append" }, names);
}

const socketMenu = (path: string, value: string, text = label("socket")): Control =>
  menu(path, text, value, optionsOf(SOCKET_CATEGORIES, "TalentCategory"));

function modifierControls({ kind, amount, successes, when }: Modifier, path: string, skills: Items): Control[] {
  const any = label("any");
  const stanceName = (stance: string): string => t(`Stance.${stance}.name`);
  const trait = words(`${path}.when.trait`, label("trait"), when.trait && traitName(when.trait));
  return [
    menu(`${path}.kind`, label("modifier"), kind, optionsOf(MODIFIER_KINDS, "Item.modifierKind")),
    number(`${path}.amount`, label("amount"), amount, 0, MAX_AMOUNT),
    ...(MODIFIERS[kind].changes === "boons"
      ? [number(`${path}.successes`, label("successes"), successes, 0, MAX_POOL)]
      : []),
    menu(`${path}.when.attribute`, label("attribute"), when.attribute, optionsOf(TESTED, attributeName, any)),
    itemMenu(`${path}.when.skill`, "skill", when.skill, itemOptions(skills, [when.skill], skillName), "any"),
    menu(`${path}.when.cardType`, label("cardType"), when.cardType, optionsOf(CARD_TYPES, "CardType", any)),
    { ...trait, reading: "trait", list: "TraitName", placeholder: any },
    menu(`${path}.when.stance`, label("stance"), when.stance, optionsOf(STANCES, stanceName, any)),
  ];
}

async function talent(data: Talent, { choices }: Surroundings): Promise<Section[]> {
  const { category, career, active, recharge } = data;
  const [skills, careers] = await Promise.all([choices("skill"), category === "unique" ? choices("career") : null]);
  const blank = newModifier("fortune", 1);
  const modifiers = listOf("modifiers", "modifier", data.modifiers, blank, (modifier, path) => ({
    controls: modifierControls(modifier, path, skills),
  }));
  const bonuses = listOf("bonuses", "bonus", data.bonuses, { stat: "life", amount: 1 }, ({ stat, amount }, path) => ({
    controls: [
      menu(`${path}.stat`, label("stat"), stat, optionsOf(STATS, "Stat")),
      number(`${path}.amount`, label("amount"), amount, -MAX_AMOUNT, MAX_AMOUNT),
    ],
  }));
  const controls = [
    menu("category", label("category"), category, optionsOf(TALENT_CATEGORIES, "TalentCategory")),
    ...(careers ? [itemMenu("career", "career", career, itemOptions(careers, [career], careerName), "none")] : []),
    flag("active", label("active"), active),
    ...(active ? [number("recharge", label("recharge"), recharge, 0, MAX_AMOUNT)] : []),
  ];
  return [
    { controls },
    { title: label("modifiers"), hint: label("hint.modifiers"), list: { ...modifiers, captions: true } },
    { title: label("bonuses"), list: bonuses },
    ...(active ? [{ title: label("whenDeclared"), list: effectList("effects", data.effects) }] : []),
  ];
}

async function career({ sockets, skills, gear }: Career, { choices }: Surroundings): Promise<Section[]> {
  const [allSkills, allGear] = await Promise.all([choices("skill"), choices("weapon", "armour", "gear")]);
  const list = socketList(sockets, CAREER_SOCKETS);
  const controls = sockets.map((value, index) =>
    socketMenu(`sockets.${index}`, value, t("Item.nthSocket", { n: index + 1 })),
  );
  return [
    sockets.length === CAREER_SOCKETS ? { controls } : { title: label("sockets"), list },
    { title: label("careerSkills"), tags: itemTags("skills", skills, itemOptions(allSkills, skills, skillName)) },
    { title: label("startingGear"), tags: itemTags("gear", gear, itemOptions(allGear, gear, String)) },
  ];
}

const socketList = (sockets: readonly string[], most = Infinity): List =>
  listOf("sockets", "socket", sockets, sockets.length < most ? "focus" : undefined, (value, path) => ({
    controls: [socketMenu(path, value)],
  }));

const partyCard = ({ marks, ability, sockets }: PartyCard): Section[] => [
  { title: label("lines.marks"), list: lineList("", "marks", marks) },
  {
    title: label("ability"),
    controls: [{ ...words("ability.name", label("abilityName"), ability.name), wide: true }],
    list: effectList("ability.effects", ability.effects, "ability"),
  },
  { title: label("sockets"), list: socketList(sockets) },
];

const skill = ({ attribute, value }: Skill): Section[] => [
  {
    hint: label("hint.skill"),
    controls: [
      menu("attribute", label("governing"), attribute, optionsOf(TESTED, attributeName)),
      number("value", label("value"), value, 0, MAX_ATTRIBUTE),
    ],
  },
];

const goods = ({ quantity, price }: Gear): Control[] => [
  number("quantity", label("quantity"), quantity),
  number("price", label("price"), price),
];

const weapon = (data: Weapon, { held }: Surroundings): Section[] => [
  {
    controls: [
      menu("kind", label("kind"), data.kind, optionsOf(WEAPON_KINDS, "Item.weaponKind")),
      number("damage", label("damage"), data.damage, 0, MAX_AMOUNT),
      ...goods(data),
      ...(held ? [flag("equipped", label("wielded"), data.equipped)] : []),
    ],
  },
];

const armour = (data: Armour, { held }: Surroundings): Section[] => [
  {
    hint: label("hint.armour"),
    controls: [
      number("armour", t("Stat.armour"), data.armour, 0, MAX_AMOUNT),
      number("defence", t("Stat.defence"), data.defence, 0, MAX_AMOUNT),
      ...goods(data),
      flag("shield", label("shield"), data.shield),
      ...(held ? [flag("equipped", label("worn"), data.equipped)] : []),
    ],
  },
];

const gear = (data: Gear): Section[] => [{ controls: goods(data) }];

export const SECTIONS: Record<string, (data: never, around: Surroundings) => Section[] | Promise<Section[]>> = {
  skill,
  talent,
  career,
  weapon,
  armour,
  gear,
  partyCard,
};
