// The short phrases that sources are written in. Effects, tests and requirements are the card spreadsheet's.
import {
  anyTest,
  CARD_TYPES,
  DISTANCES,
  ENGAGEMENTS,
  isOneOf,
  MODIFIER_KINDS,
  STANCES,
  TESTED,
} from "../../../src/rules";
import type { Effect, Line, Modifier, TestFilter } from "../../../src/rules";
import { readEffects } from "../../../src/workshop/effect-phrases";
import type { Report } from "../../../src/workshop/problems";
import { split } from "../../../src/workshop/syntax";
import type { Vocabulary } from "../../../src/workshop/vocabulary";
import type { Source } from "./source";
import type { PackName } from "./types";

/** Looks up the source of another entry, and fails in the name of `from` if there is none. */
export type Refer = (
  from: Source,
  pack: PackName | "traits" | "sets" | "meters" | "encounters" | "scenes",
  identifier: string,
) => Source;

/** What reading an item needs of the other entries and of the language files. */
export interface Lookup {
  refer: Refer;
  vocabulary: Vocabulary;
}

/** Reads a key as a spreadsheet's cell. What an import would only flag fails the build. */
export const readCell = <Value>(
  source: Source,
  key: string,
  read: (cell: string, words: Vocabulary, report: Report) => Value,
  { vocabulary }: Lookup,
): Value =>
  read(source.word(key, ""), vocabulary, (reason, details) =>
    source.fail(`"${details?.value}" is not understood in "${key}" (${reason})`),
  );

export function effectsAt(source: Source, key: string, lookup: Lookup): Effect[] {
  const effects = readCell(source, key, readEffects, lookup);
  if (effects.some(({ kind }) => kind === "text")) source.fail(`"${key}" holds text, which would go untranslated`);
  return effects;
}

/** `{ 0: weapon damage, 2: weapon damage +2 }` */
export const readLines = (lines: Source, lookup: Lookup): Line[] =>
  lines.keys.map((at) => ({
    at: /^\d+$/.test(at) ? Number(at) : lines.fail(`"${at}" is not a whole number`),
    effects: effectsAt(lines, at, lookup),
  }));

function readFilter(source: Source, words: string[], refer: Refer): TestFilter {
  const when = anyTest();
  for (const word of words) {
    const [part, value = ""] = word.split("=");
    if (part === "card") when.cardType = source.among(CARD_TYPES, value);
    else if (part === "distance") when.distance = source.among(DISTANCES, value);
    else if (part === "while") when.engagement = source.among(ENGAGEMENTS, value);
    else if (part === "weapon") {
      refer(source, "traits", value);
      when.weaponTrait = value;
    } else if (part === "skill" || part === "trait") {
      refer(source, `${part}s`, value);
      when[part] = value;
    } else if (isOneOf(STANCES, word)) when.stance = word;
    else when.attribute = source.among(TESTED, word);
  }
  return when;
}

/** `boons 1 at 3 on intelligence; damage 1 on card=melee reckless` */
export const readModifiers = (source: Source, refer: Refer, key = "modifiers"): Modifier[] =>
  split(source.word(key, ""), /;/g).map((phrase) => {
    const [, kind, amount, successes = 0, filter] =
      /^(\w+) (\d+)(?: at (\d+))?(?: on (.+))?$/.exec(phrase) ?? source.fail(`"${phrase}" is not a modifier`);
    return {
      kind: source.among(MODIFIER_KINDS, kind),
      amount: Number(amount),
      successes: Number(successes),
      when: readFilter(source, filter?.split(/\s+/) ?? [], refer),
    };
  });
