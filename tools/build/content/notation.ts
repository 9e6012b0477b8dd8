// The short phrases that sources are written in. They are the spreadsheet's.
import type { Effect, Line, Modifier } from "../../../src/rules";
import { readEffects } from "../../../src/workshop/effect-phrases";
import { readModifiers } from "../../../src/workshop/modifier-phrases";
import type { Report } from "../../../src/workshop/problems";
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

/** `boons 1 at 3 on intelligence; damage 1 on card=melee reckless`. Unlike a spreadsheet, a pack may not invent a trait. */
export function modifiersAt(source: Source, key: string, lookup: Lookup): Modifier[] {
  const modifiers = readCell(source, key, readModifiers, lookup);
  const traits = modifiers.flatMap(({ when }) => [when.trait, when.weaponTrait]);
  for (const trait of traits.filter(Boolean)) lookup.refer(source, "traits", trait);
  return modifiers;
}
