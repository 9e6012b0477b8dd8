import { readdirSync } from "node:fs";
import { readYaml } from "./yaml";

export const LANGUAGES = ["en", "pl"] as const;

export type Language = (typeof LANGUAGES)[number];

export interface Strings {
  [key: string]: string | Strings;
}

/** Adds strings to a tree, refusing a key that is given twice or is both a string and a group. */
export function mergeStrings(into: Strings, from: Strings, origin: string): Strings {
  for (const [key, value] of Object.entries(from)) {
    const held = into[key];
    const clashes = held !== undefined && (typeof held === "string" || typeof value === "string");
    if (clashes || key.includes(".")) throw new Error(`${origin}: "${key}" is defined twice, or has a dot in it.`);
    if (value === null || Array.isArray(value) || !["string", "object"].includes(typeof value)) {
      throw new Error(`${origin}: "${key}" is neither a string nor a group of strings.`);
    }
    into[key] = typeof value === "string" ? value : mergeStrings(held ?? {}, value, `${origin} ${key}`);
  }
  return into;
}

/** The files of `lang/<language>/` as one tree. */
export function readStrings(language: Language): Strings {
  const folder = `lang/${language}`;
  return readdirSync(folder).reduce<Strings>(
    (all, file) => mergeStrings(all, readYaml(`${folder}/${file}`) as Strings, `${folder}/${file}`),
    {},
  );
}

/** A language file as it ships: with the names that come from the packs. */
export const shippedStrings = (language: Language, names: Strings): Strings =>
  mergeStrings(readStrings(language), { ANIMUSZ: names }, "packs");
