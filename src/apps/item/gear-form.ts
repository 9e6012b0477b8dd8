// What the sheets of weapons, armour and other gear hold (8.7).
import { carriesModifiers } from "../../rules";
import type { Gear } from "../../rules";
import { priceText } from "../../text/money";
import { traitName } from "../../text/terms";
import { t } from "../../text/translate";
import { checkbox, choiceMenu, label, numberInput, tagsOf, textInput } from "./controls";
import type { Control, ItemForm, Section } from "./controls";
import { faceForm } from "./face-form";
import { bonusList, modifierList } from "./modifier-form";

type GearForm = ItemForm<Gear>;

const numbers = (form: GearForm, ...paths: string[]): Control[] =>
  paths.map((path) => numberInput(form, path, label(path)));

/** 12.6: a merchant pays by it, so a player does not set it on what they hold. */
const setsPrice = ({ held }: GearForm): boolean => !held || game.user.isGM;

const price = (form: GearForm): Control[] => (setsPrice(form) ? numbers(form, "price") : []);

const equipped = (form: GearForm, text: string): Control[] => (form.held ? [checkbox(form, "equipped", text)] : []);

/** `own` is the section that only this type has. */
async function sections(form: GearForm, own: Section): Promise<Section[]> {
  const { data, held } = form;
  const skills = await form.choices("skill");
  const adder = textInput("traits", label("add.trait"), "");
  const use = [
    ...numbers(form, "charges", ...(held && data.charges ? ["spent"] : [])),
    checkbox(form, "usable", label("usable")),
    ...(data.usable ? [checkbox(form, "consumed", label("consumed"))] : []),
  ];
  return [
    setsPrice(form) ? own : { ...own, facts: [{ term: label("price"), text: priceText(data.price) }] },
    {
      title: label("traits"),
      tags: tagsOf(
        { ...adder, parser: "traits", list: "TraitName", placeholder: adder.label },
        data.traits.map(traitName),
      ),
    },
    {
      title: label("modifiers"),
      hint: data.modifiers.length ? label("hint.gearModifiers") : "",
      list: modifierList(form, "modifiers", data.modifiers, skills),
    },
    { title: t("Gear.againstBearer"), list: modifierList(form, "against", data.against, skills) },
    { title: label("bonuses"), list: bonusList(form, data.bonuses) },
    { title: label("use"), controls: use },
    ...(data.usable ? faceForm(form, "use", skills) : []),
  ];
}

const weapon = (form: GearForm): Promise<Section[]> =>
  sections(form, {
    hint: label("hint.hands"),
    controls: [
      choiceMenu(form, "kind", label("kind"), "Item.weaponKind"),
      ...numbers(form, "damage", "hands", "quantity"),
      ...price(form),
      ...equipped(form, label("wielded")),
    ],
  });

const armour = (form: GearForm): Promise<Section[]> =>
  sections(form, {
    hint: label("hint.armour"),
    controls: [
      numberInput(form, "armour", t("Stat.armour")),
      numberInput(form, "defence", t("Stat.defence")),
      ...numbers(form, "quantity"),
      ...price(form),
      checkbox(form, "shield", label("shield")),
      ...equipped(form, label("worn")),
    ],
  });

const gear = (form: GearForm): Promise<Section[]> =>
  sections(form, {
    controls: [
      ...numbers(form, "quantity"),
      ...price(form),
      ...(carriesModifiers(form.data) ? equipped(form, t("Gear.inUse")) : []),
    ],
  });

export const GEAR_SECTIONS = { weapon, armour, gear };
