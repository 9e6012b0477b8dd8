// The menus that build modifiers (5.4), for all that carries them.
import { identifierOf } from "../../data/catalogue";
import { MODIFIERS, newModifier } from "../../rules";
import type { Modifier, StatBonus } from "../../rules";
import { attributeName, skillName, traitName } from "../../text/terms";
import { t } from "../../text/translate";
import type { Option } from "../base/options";
import { choiceMenu, label, listOf, menu, numberInput, optionsOf, textInput } from "./controls";
import type { Control, Form, List } from "./controls";

type Items = readonly Item.Implementation[];

/** The items as options, with any chosen identifier that none of them has. */
export function itemOptions(items: Items, chosen: readonly string[], nameOf: (identifier: string) => string): Option[] {
  const options = items.map((item) => ({ value: identifierOf(item), label: item.name }));
  const missing = chosen.filter((identifier) => identifier && !options.some(({ value }) => value === identifier));
  return [...options, ...optionsOf(missing, nameOf)];
}

function modifierControls(form: Form, { kind, when }: Modifier, path: string, skills: Items): Control[] {
  const any = label("any");
  const traitInput = (key: "trait" | "weaponTrait"): Control => ({
    ...textInput(`${path}.when.${key}`, label(key), when[key] && traitName(when[key])),
    parser: "trait",
    list: "TraitName",
    placeholder: any,
  });
  return [
    choiceMenu(form, `${path}.kind`, label("modifier"), "ModifierKind"),
    numberInput(form, `${path}.amount`, label("amount")),
    ...(MODIFIERS[kind].changes === "boons" ? [numberInput(form, `${path}.successes`, label("successes"))] : []),
    choiceMenu(form, `${path}.when.attribute`, label("attribute"), attributeName, any),
    menu(`${path}.when.skill`, label("skill"), when.skill, itemOptions(skills, [when.skill], skillName), any),
    choiceMenu(form, `${path}.when.cardType`, label("cardType"), "CardType", any),
    traitInput("trait"),
    traitInput("weaponTrait"),
    choiceMenu(form, `${path}.when.stance`, label("stance"), (stance) => t(`Stance.${stance}.name`), any),
    choiceMenu(form, `${path}.when.distance`, t("Reach.editor.distance"), "Reach.band", any),
    choiceMenu(form, `${path}.when.engagement`, t("Reach.editor.engagement"), "Reach.filter", any),
  ];
}

export const modifierList = (form: Form, path: string, modifiers: readonly Modifier[], skills: Items): List => ({
  ...listOf(path, "modifier", modifiers, newModifier("fortune", 1), (modifier, at) => ({
    controls: modifierControls(form, modifier, at, skills),
  })),
  captions: true,
});

export const bonusList = (form: Form, bonuses: readonly StatBonus[]): List =>
  listOf("bonuses", "bonus", bonuses, { stat: "life", amount: 1 }, (_, path) => ({
    controls: [
      choiceMenu(form, `${path}.stat`, label("stat"), "Stat"),
      numberInput(form, `${path}.amount`, label("amount")),
    ],
  }));
