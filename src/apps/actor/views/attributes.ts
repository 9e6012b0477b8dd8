import { attributesOf, buildPool, MAX_ATTRIBUTE, MENTAL, PHYSICAL, statOf } from "../../../rules";
import type { Attribute, Character, Check, Stat } from "../../../rules";
import { attributeName } from "../../../text/terms";
import { diceViews } from "../../views/dice";
import type { DiceView } from "../../views/dice";
import { sumText } from "./sums";

interface AttributeField {
  id: Attribute;
  name: string;
  stored: number;
  value: number;
  max: number;
}

export interface AttributesView {
  groups: { id: string; attributes: (AttributeField & { burden: DiceView[] })[] }[];
  education: AttributeField;
  stats: { id: Stat; value: number; sum: string }[];
}

const SHOWN_STATS = ["initiative", "gn", "defence", "armour"] as const;

/** The bad dice that a test would take now, from fatigue, stress, conditions and talents. */
export function burdenOf(character: Character, check: Check): DiceView[] {
  const { misfortune, challenge } = buildPool({ character, check }).pool;
  return diceViews({ misfortune, challenge });
}

export function attributesView(character: Character): AttributesView {
  // The field holds the stored value, so that what an effect adds is never written back.
  const field = (id: Attribute): AttributeField => ({
    id,
    name: attributeName(id),
    stored: character.state.attributes[id],
    value: attributesOf(character)[id],
    max: MAX_ATTRIBUTE,
  });
  return {
    groups: Object.entries({ physical: PHYSICAL, mental: MENTAL }).map(([id, attributes]) => ({
      id,
      attributes: attributes.map((attribute) => ({
        ...field(attribute),
        burden: burdenOf(character, { attribute, skill: "" }),
      })),
    })),
    education: field("education"),
    stats: SHOWN_STATS.map((id) => ({ id, value: statOf(character, id), sum: sumText(character, id) })),
  };
}
