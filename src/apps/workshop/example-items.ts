import { newEffect, newModifier, blankFace } from "../../rules";
import { t } from "../../text/translate";
import type { Kind } from "../../workshop/kinds";
import { tidyItem } from "../../workshop/table-item";
import type { TableItem } from "../../workshop/table-item";

type Example = Partial<TableItem> & Pick<TableItem, "type">;

/** By the key of each one's name. */
const EXAMPLES: Record<Exclude<Kind, "action">, Record<string, Example>> = {
  condition: {
    chilled: {
      type: "condition",
      rounds: 3,
      eachRound: [newEffect("fatigue", { amount: 1 })],
      modifiers: [newModifier("misfortune", 1, { attribute: "dexterity" })],
    },
    sprain: {
      type: "condition",
      traits: ["wound"],
      sleeps: 4,
      attributes: [{ attribute: "agility", amount: -1 }],
      treatment: { check: { attribute: "intelligence", skill: "medicine" }, mis: 2 },
    },
  },
  talent: {
    quiet: { type: "talent", modifiers: [newModifier("fortune", 1, { skill: "stealth", stance: "conservative" })] },
    stubborn: { type: "talent", category: "tactics", recharge: 4, effects: [newEffect("heal", { amount: 2 })] },
  },
  gear: {
    flail: { type: "weapon", price: 9, damage: 6, hands: 2, traits: ["heavy"] },
    coat: { type: "armour", price: 14, armour: 1, bonuses: [{ stat: "initiative", amount: -1 }] },
    tonic: {
      type: "gear",
      price: 3,
      consumed: true,
      use: { ...blankFace(), success: [{ at: 0, effects: [newEffect("fatigue", { amount: -2 })] }] },
    },
  },
};

/** The rows of a kind's template. */
export const exampleItems = (kind: keyof typeof EXAMPLES): TableItem[] =>
  Object.entries(EXAMPLES[kind]).map(([key, own]) =>
    tidyItem({ identifier: "", name: t(`Workshop.template.${key}`), img: "", description: "", ...own }),
  );
