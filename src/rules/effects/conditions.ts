// What a condition is (8.5): the data of an item of that type.
import type { Check } from "../cards/cards";
import type { TestedAttribute } from "../characters/attributes";
import { DIFFICULTIES } from "../dice/dice";
import type { Repeat } from "./condition-records";
import type { Effect } from "./effects";
import type { CarriedModifiers, Modifier, StatBonus } from "./modifiers";

/** These four are also kinds of effect and sources of dice, and every character stores a place for them. */
export const BASIC_CONDITIONS = ["guarded", "exposed", "inspired", "shaken"] as const;

export type BasicCondition = (typeof BASIC_CONDITIONS)[number];

export const DURATIONS = ["rounds", "fight", "sleep", "treated"] as const;

export interface AttributeShift {
  attribute: TestedAttribute;
  amount: number;
}

export interface ConditionData extends CarriedModifiers {
  identifier: string;
  /** Whether its bearer is glad of it. */
  helps: boolean;
  traits: string[];
  lasts: (typeof DURATIONS)[number];
  /** For one that lasts rounds: how many, where the giver does not say. */
  rounds: number;
  /** For one that lasts until treated: the sleeps after which it heals by itself, or 0 for never. */
  sleeps: number;
  again: Repeat;
  modifiers: Modifier[];
  against: Modifier[];
  bonuses: StatBonus[];
  attributes: AttributeShift[];
  eachRound: Effect[];
  /** The test that ends it, unless its attribute is "". */
  treatment: { check: Check; mis: number };
}

/** A shipped condition leaves the name and picture blank: each viewer has them in their own language. */
export interface Condition extends ConditionData {
  name: string;
  img: string;
}

/** What stands for a condition in a message: its name or, so that each viewer translates a shipped one, its identifier. */
export const labelOf = ({ name, identifier }: Condition): string => name || identifier;

export const newCondition = (identifier: string, parts: Partial<Condition> = {}): Condition => ({
  identifier,
  name: "",
  img: "",
  helps: false,
  traits: [],
  lasts: "rounds",
  rounds: 1,
  sleeps: 0,
  again: "longer",
  modifiers: [],
  against: [],
  bonuses: [],
  attributes: [],
  eachRound: [],
  treatment: { check: { attribute: "", skill: "" }, mis: DIFFICULTIES.average },
  ...parts,
});
