import { MAX_POOL } from "../dice/dice";
import { conditionKey } from "../effects/condition-records";
import { BASIC_CONDITIONS, labelOf } from "../effects/conditions";
import type { BasicCondition } from "../effects/conditions";
import { attributesOf, heldConditions, isShippedCondition } from "../effects/held-conditions";
import type { HeldCondition } from "../effects/held-conditions";
import { STATS } from "../effects/modifiers";
import type { CarriedModifiers, Stat } from "../effects/modifiers";
import { holdsStance, STANCE_MODIFIERS } from "../effects/stances";
import { MAX_COUNT, sum, whole } from "../numbers";
import type { Character } from "../snapshots";
import { isOneOf, recordOf } from "../values";
import { derive } from "./attributes";
import { rankOf } from "./bosses";
import { carriesModifiers, inUse, wornArmour } from "./gear";
import { workingTalents } from "./held-talents";
import type { Stance } from "./stance";
import { isBroken, isCollapsed, isDistressed, isFatigued } from "./strain";

export const DERIVED_STATUSES = ["down", "collapsed", "broken", "fatigued", "distressed"] as const;

/** The id of a token's icon: one of those above, or a condition's. */
export type Status = string;

/** A world's own condition is set apart, so that one called `dead` or `down` is taken for neither. */
export const statusOfCondition = (identifier: string): Status =>
  isShippedCondition(identifier) ? identifier : `condition-${conditionKey(identifier)}`;

/** Something that carries modifiers, with the name of its item if it is one. */
export interface ModifierSource extends CarriedModifiers {
  source: "gear" | BasicCondition | "condition" | "talent" | Stance;
  name: string;
  /** For an active talent: its id. Its `modifiers` count only in a test that it is declared for. */
  declaredAs?: string;
  /** For a weapon: its identifier. In an attack, its `modifiers` count only if the attack is made with it. */
  weapon?: string;
}

/** One term of a derived value's sum. `name` is the item's, where there is one. */
export interface StatPart {
  source: "attributes" | ModifierSource["source"] | "bonus" | "minion" | "rank";
  name: string;
  amount: number;
}

export interface Bar {
  value: number;
  max: number;
}

function carriedBy({ condition, stacks }: HeldCondition): ModifierSource {
  const stacked = <Part extends { amount: number }>(parts: readonly Part[]): Part[] =>
    parts.map((part) => (stacks === 1 ? part : { ...part, amount: part.amount * stacks }));
  const { identifier, name, modifiers, against, bonuses } = condition;
  const basic = !name && isOneOf(BASIC_CONDITIONS, identifier);
  return {
    source: basic ? identifier : "condition",
    name: basic ? name : labelOf(condition),
    modifiers: stacked(modifiers),
    against: stacked(against),
    bonuses: stacked(bonuses),
  };
}

/** 8.7: what is wielded or worn. Two of the same count once. */
function gearModifiers(character: Character): ModifierSource[] {
  const worn = wornArmour(character).map(({ name, identifier, modifiers, against, bonuses, armour, defence }) => ({
    name,
    identifier,
    modifiers,
    against,
    bonuses: [{ stat: "armour", amount: armour } as const, { stat: "defence", amount: defence } as const, ...bonuses],
  }));
  const others = inUse([...character.weapons, ...character.gear])
    .filter(carriesModifiers)
    .filter(
      ({ identifier }, index, all) =>
        !identifier || all.findIndex((other) => other.identifier === identifier) === index,
    );
  return [...worn, ...others].map((piece) => {
    const { name, identifier, modifiers, against, bonuses } = piece;
    return { source: "gear", name, modifiers, against, bonuses, weapon: "hands" in piece ? identifier : undefined };
  });
}

function stanceModifiers(character: Character): ModifierSource[] {
  const { stance } = character.state;
  return holdsStance(character) ? [{ source: stance, name: "", ...STANCE_MODIFIERS[stance] }] : [];
}

/** Every modifier in force on a character. Whatever comes to carry modifiers is gathered here, and nowhere else. */
export const modifiersOf = (character: Character): ModifierSource[] => [
  ...gearModifiers(character),
  ...heldConditions(character).map(carriedBy),
  ...stanceModifiers(character),
  ...workingTalents(character).map(({ id, name, active, modifiers, bonuses }): ModifierSource => ({
    source: "talent",
    name,
    modifiers,
    bonuses,
    declaredAs: active ? id : undefined,
  })),
];

/** The terms that add up to a derived value. */
export function statParts(character: Character, stat: Stat): StatPart[] {
  const parts: StatPart[] = [];
  const add = (source: StatPart["source"], amount: number, name = ""): void => {
    if (amount || source === "attributes") parts.push({ source, name, amount });
  };

  if (stat !== "defence" && stat !== "armour") add("attributes", derive(attributesOf(character, stat))[stat]);
  for (const { source, name, bonuses = [] } of modifiersOf(character)) {
    for (const bonus of bonuses) if (bonus.stat === stat) add(source, bonus.amount, name);
  }
  add("bonus", whole(character.bonus[stat], -MAX_COUNT, MAX_COUNT));

  // 8.6 and 8.12
  const total = Math.max(0, sum(parts.map(({ amount }) => amount)));
  if (character.minion && stat === "life") add("minion", Math.floor(total / 2) - total);
  if (character.minion && stat === "animusz") add("minion", -total);
  if (stat === "life") add("rank", total * (rankOf(character).life - 1));
  return parts;
}

/** A derived value: never below 0 (1.1), and never more dice than a pool holds. */
export const statOf = (character: Character, stat: Stat): number =>
  whole(sum(statParts(character, stat).map(({ amount }) => amount)), 0, stat === "life" ? MAX_COUNT : MAX_POOL);

export const statsOf = (character: Character): Record<Stat, number> =>
  recordOf(STATS, (stat) => statOf(character, stat));

const bar = (max: number, spent: number): Bar => ({ value: Math.max(0, max - spent), max });

export const lifeOf = (character: Character): Bar => bar(statOf(character, "life"), character.state.wounds);

export const animuszOf = (character: Character): Bar => bar(statOf(character, "animusz"), character.state.animuszSpent);

/** 8.4 */
export const isDown = (character: Character): boolean => lifeOf(character).value === 0;

const STATUS_TESTS: Record<(typeof DERIVED_STATUSES)[number], (character: Character) => boolean> = {
  down: isDown,
  collapsed: isCollapsed,
  broken: isBroken,
  fatigued: isFatigued,
  distressed: isDistressed,
};

export const derivedStatusesOf = (character: Character): Status[] =>
  DERIVED_STATUSES.filter((status) => STATUS_TESTS[status](character));

export const statusesOf = (character: Character): Status[] => [
  ...derivedStatusesOf(character),
  ...heldConditions(character).map(({ condition }) => statusOfCondition(condition.identifier)),
];

/** 8.2: added to the successes on Initiative dice, so that a tie goes to the higher Initiative. */
export const initiativeTieBreak = (initiative: number): number => Math.min(99, initiative) / 100;

/** 4.3: the stress that a change of stance costs now. */
export const stanceCost = (character: Character): number => (holdsStance(character) ? 1 : 0);

/** 3.1 */
export const SESSION_FORTUNE = 3;
