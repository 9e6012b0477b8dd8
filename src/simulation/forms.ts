// A fighter's derived values. The rules work them out once for each set of conditions and stance that comes up.
import { attributesOf, heldConditions, modifiersOf, statsOf, strainLimits, timeLeft } from "../rules";
import type { Attributes, Character, Effect, Stat, Strain } from "../rules";
import { cachesOf, remembered } from "./memo";
import type { Profile } from "./profiles";

export interface Form extends Record<Stat, number> {
  attributes: Attributes;
  limits: Record<Strain, number>;
  eachRound: Effect[];
  /** Forms with the same number bring the same dice to their own tests. */
  own: number;
  /** Forms with the same number bring the same dice to a card that is aimed at them. */
  cover: number;
}

const NUMBERS = new Map<string, number>();
const numberOf = (value: unknown): number => remembered(NUMBERS, JSON.stringify(value), () => NUMBERS.size);

function workOut(character: Character): Form {
  const [stats, attributes, carried] = [statsOf(character), attributesOf(character), modifiersOf(character)];
  const own = carried.flatMap(({ modifiers = [] }) => modifiers);
  const cover = carried.flatMap(({ source, name, against = [] }) => (against.length ? [source, name, against] : []));
  return {
    ...stats,
    attributes,
    limits: strainLimits(character),
    eachRound: heldConditions(character).flatMap(({ condition, stacks }) =>
      Array.from({ length: stacks }, () => condition.eachRound).flat(),
    ),
    own: numberOf([own, attributes, character.state.stance]),
    cover: numberOf([stats.defence, cover]),
  };
}

const formsOf = cachesOf<Profile, string, Form>();

/** `stock` tells apart what the character has used up. */
export function formOf(profile: Profile, character: Character, stock = ""): Form {
  const { stance, actedIn, conditions } = character.state;
  let key = (stance === "reckless" ? "r" : "c") + (actedIn ? "+" : "") + stock;
  for (const name in conditions) {
    const record = conditions[name];
    if (record && timeLeft(character, record)) key += name + (record.terms?.stacks ?? " ");
  }
  return remembered(formsOf(profile), key, () => workOut(character));
}
