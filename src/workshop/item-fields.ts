// The columns of conditions, talents and gear. Reading, writing, JSON and comparing all follow this one table.
import { BOTH_HANDS, GEAR_TYPES, MAX_AMOUNT, MAX_MONEY, REPEATS, TALENT_CATEGORIES, WEAPON_KINDS } from "../rules";
import type { Armour, ConditionData, Talent, Weapon } from "../rules";
import * as formats from "./formats";
import type { Format } from "./formats";
import { ITEM_TYPES } from "./kinds";
import type { ItemType } from "./kinds";

/** All that any of these items stores. */
export type Stored = ConditionData & Talent & Weapon & Armour;

export interface Field<Value = unknown> {
  /** In the item's `system`. Its header is `Workshop.words.itemColumn.<key>`. */
  key: keyof Stored;
  types: readonly ItemType[];
  format: Format<Value>;
  /** What the other fields suggest, where this one is left out. */
  guess?(item: Partial<Stored>): Value | undefined;
  /** Whether the column shows what a table holds, where no type is given. */
  telling?: true;
}

const field = <Key extends keyof Stored>(
  key: Key,
  types: readonly ItemType[],
  format: Format<Stored[Key]>,
  more: Pick<Field<Stored[Key]>, "guess" | "telling"> = {},
): Field => ({ key, types, format, ...more });

const [CONDITION, TALENT, WEAPON, ARMOUR] = [["condition"], ["talent"], ["weapon"], ["armour"]] as const;
const telling = true;

/** In the order of an export. Gear also has the columns of a card's face, which say what using it does. */
const FIELDS: readonly Field[] = [
  field(
    "traits",
    CONDITION,
    formats.keywords((words) => words.conditionTraits),
  ),
  field("helps", CONDITION, formats.yesOrNo),
  field("lasts", CONDITION, formats.duration, { telling, guess: ({ sleeps }) => (sleeps ? "treated" : undefined) }),
  field("rounds", CONDITION, formats.whole(MAX_AMOUNT, 1)),
  field("sleeps", CONDITION, formats.whole(MAX_AMOUNT)),
  field(
    "again",
    CONDITION,
    formats.oneOf(REPEATS, (words) => words.again),
  ),
  field("eachRound", CONDITION, formats.effects, { telling }),
  field("treatment", CONDITION, formats.treatment, { telling }),
  field("attributes", CONDITION, formats.shifts),

  field(
    "category",
    TALENT,
    formats.oneOf(TALENT_CATEGORIES, (words) => words.category),
    {
      telling,
      guess: ({ career }) => (career ? "unique" : undefined),
    },
  ),
  field("career", TALENT, formats.career),
  field("rank", TALENT, formats.rank),
  field("prerequisites", TALENT, formats.prerequisites),
  field("active", TALENT, formats.yesOrNo, {
    guess: ({ recharge, effects, costs }) => !!(recharge || effects?.length || costs?.length),
  }),
  field("recharge", TALENT, formats.whole(MAX_AMOUNT)),
  field("costs", TALENT, formats.costs),
  field("effects", TALENT, formats.effects),
  field("meters", TALENT, formats.meters),

  field(
    "traits",
    GEAR_TYPES,
    formats.keywords((words) => words.traits),
  ),
  field("price", GEAR_TYPES, formats.whole(MAX_MONEY), { telling }),
  field("quantity", GEAR_TYPES, formats.whole(MAX_MONEY, 1), { telling }),
  field(
    "kind",
    WEAPON,
    formats.oneOf(WEAPON_KINDS, (words) => words.weaponKind),
  ),
  field("damage", WEAPON, formats.whole(MAX_AMOUNT, 4), { telling }),
  field("hands", WEAPON, formats.whole(BOTH_HANDS), { telling }),
  field("armour", ARMOUR, formats.whole(MAX_AMOUNT), { telling }),
  field("defence", ARMOUR, formats.whole(MAX_AMOUNT)),
  field("shield", ARMOUR, formats.yesOrNo),

  field("modifiers", ITEM_TYPES, formats.modifiers),
  field("against", [...CONDITION, ...GEAR_TYPES], formats.modifiers),
  field("bonuses", ITEM_TYPES, formats.bonuses),

  field("usable", GEAR_TYPES, formats.yesOrNo, {
    guess: ({ use }) => !!(use?.success.length || use?.check.attribute || use?.rules),
  }),
  field("consumed", GEAR_TYPES, formats.yesOrNo),
  field("charges", GEAR_TYPES, formats.whole(MAX_AMOUNT)),
];

export const fieldsOf = (...types: ItemType[]): Field[] =>
  FIELDS.filter((each) => types.some((type) => each.types.includes(type)));

/** A talent's costs are in the column that a face has for them. */
export const columnOf = ({ key }: Field): string => (key === "costs" ? "cost" : key);
