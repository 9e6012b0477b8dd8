// A card as the workshop reads and writes it.
import { hasValue, isOpposed, leastAmount, newCost, newEffect, newRequirement, noArea, noCheck } from "../rules";
import type { Card, Effect, Face, Learning, Line, Prerequisite } from "../rules";
import { markSecrets } from "./description";
import { caseless, checksum, fold } from "./fold";

/** What everything in a table has. */
export interface Naming {
  identifier: string;
  name: string;
  /** A path, or "" for none. */
  img: string;
  /** Plain text, a paragraph to a line. A secret one starts with `[secret]`. */
  description: string;
}

export interface TableCard extends Card, Naming {}

/** The type of a card that names none: the one to which no rule adds anything. */
export const DEFAULT_TYPE = "special";

/** What Foundry takes for an image. */
export const isPicture = (path: string): boolean =>
  /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?|$)|^data:image\//i.test(path);

/** The identifier of a card that gives none. Punctuation leaves a checksum, so that "Cut" and "Cut!" stay apart. */
export function identifierFor(name: string): string {
  const spaced = fold(name).replaceAll("-", " ");
  const words = spaced.match(/[\p{L}\p{N}]+/gu) ?? [];
  if (words.join(" ") === spaced) return words.join("-");
  return [...words, checksum(spaced)].join("-");
}

/** For a card whose name differs from another's in diacritics alone. */
export const distinctIdentifierFor = (name: string): string => `${identifierFor(name)}-${checksum(caseless(name))}`;

/** Identifiers for names, by each name's caseless form. Of those that differ only in diacritics, one keeps the plain one. */
export function identifiersFor(
  names: readonly string[],
  report: (name: string, other: string) => void,
): Map<string, string> {
  const plainestFirst = names.toSorted((a, b) => Number(fold(b) === caseless(b)) - Number(fold(a) === caseless(a)));
  const owners = new Map<string, string>();
  const identifiers = new Map<string, string>();
  for (const name of plainestFirst) {
    if (identifiers.has(caseless(name))) continue;
    const owner = owners.get(fold(name));
    if (owner) report(name, owner);
    else owners.set(fold(name), name);
    identifiers.set(caseless(name), owner ? distinctIdentifierFor(name) : identifierFor(name));
  }
  return identifiers;
}

export const clean = (text: string): string => text.normalize("NFC").replace(/\r\n?/g, "\n").trim();

const tidyEffect = ({ kind, on, amount, text, subject = "" }: Effect): Effect =>
  newEffect(kind, { on, amount: Math.max(leastAmount(kind), amount), text: clean(text), subject: clean(subject) });

export const tidyEffects = (effects: readonly Effect[]): Effect[] =>
  effects.map(tidyEffect).filter(({ kind, text }) => kind !== "text" || text);

export const tidyCosts = (costs: readonly Effect[]): Effect[] =>
  costs.flatMap(({ kind, amount, subject }) => (amount ? newCost(kind, amount, subject) : []));

export const tidyWords = (words: readonly string[]): string[] => [...new Set(words.map(clean).filter(Boolean))];

export const tidyPrerequisites = (all: readonly Prerequisite[]): Prerequisite[] =>
  all.flatMap(({ kind, subject, value }) =>
    clean(subject) ? { kind, subject: clean(subject), value: hasValue(kind) ? value : 0 } : [],
  );

export const tidyLines = (lines: readonly Line[]): Line[] =>
  [...new Set(lines.map(({ at }) => at))]
    .sort((a, b) => a - b)
    .map((at) => ({
      at,
      effects: tidyEffects(lines.flatMap((line) => (line.at === at ? line.effects : []))),
    }));

export function tidyFace(face: Face): Face {
  const { check, opposedBy, requires } = face;
  return {
    recharge: face.recharge,
    difficulty: { ...face.difficulty },
    check: check.attribute ? { ...check, skill: clean(check.skill) } : noCheck(),
    mis: face.mis,
    opposedBy: isOpposed(face) ? { ...opposedBy, skill: clean(opposedBy.skill) } : noCheck(),
    reach: face.reach,
    targets: face.targets,
    area: face.area.band ? { ...face.area } : noArea(),
    requires: {
      ...requires,
      least: requires.attribute ? requires.least : 0,
      checked: requires.checked.map((asked) => newRequirement(asked.kind, asked)),
      text: clean(requires.text),
    },
    costs: tidyCosts(face.costs),
    rules: clean(face.rules),
    success: tidyLines(face.success),
    boons: tidyLines(face.boons),
    banes: tidyLines(face.banes),
  };
}

export const tidyNaming = ({ identifier, name, img, description }: Naming): Naming => ({
  identifier: clean(identifier) || identifierFor(name),
  name: clean(name).replace(/\s+/g, " "),
  img: clean(img),
  description: clean(markSecrets(clean(description), (word) => fold(word) === "secret")),
});

/** The one form of all the cards that play alike: lines in order, and nothing that the rules never read. */
export const tidy = ({
  rank = 1,
  career = "",
  prerequisites = [],
  ...card
}: Omit<TableCard, keyof Learning> & Partial<Learning>): TableCard => ({
  ...tidyNaming(card),
  type: card.type,
  traits: tidyWords(card.traits),
  set: clean(card.set),
  rank,
  career: clean(career),
  prerequisites: tidyPrerequisites(prerequisites),
  conservative: tidyFace(card.conservative),
  reckless: tidyFace(card.reckless),
});
