// The things that a file defines, which its own phrases may name before any of them is in the world.
import { kindOf } from "./kinds";
import type { Subject } from "./subjects";
import { isItem } from "./table-item";
import type { Entry, TableItem } from "./table-item";
import type { Vocabulary } from "./vocabulary";

export function knowing(words: Vocabulary, entries: readonly Entry[]): Vocabulary {
  const items = entries.filter(isItem);
  const ofKind = (kind: string): TableItem[] => items.filter(({ type }) => kindOf(type) === kind);
  const unknown = (sort: "trait" | "conditionTrait" | "meter", identifiers: string[]): Subject[] =>
    [...new Set(identifiers)]
      .filter((identifier) => words.subjects.identify(sort, identifier) !== identifier)
      .map((identifier) => ({ identifier, name: identifier }));
  const traitsOf = (kind: string): string[] => ofKind(kind).flatMap(({ traits = [] }) => traits);
  const subjects = words.subjects.knowing({
    condition: ofKind("condition"),
    item: ofKind("gear"),
    conditionTrait: unknown("conditionTrait", traitsOf("condition")),
    trait: unknown("trait", traitsOf("gear")),
    meter: unknown(
      "meter",
      items.flatMap(({ meters = [] }) => meters.map(({ identifier }) => identifier)),
    ),
  });
  return { ...words, subjects };
}
