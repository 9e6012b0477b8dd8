// Reads the language files as data.
import type { Names } from "./fold";

const valueAt = (strings: unknown, key: string): unknown =>
  `ANIMUSZ.${key}`.split(".").reduce((parent, part) => Reflect.get(Object(parent), part), strings);

/** The string at `ANIMUSZ.<key>` of a language file, or "". */
export const stringAt = (strings: unknown, key: string): string => String(valueAt(strings, key) ?? "");

/** A group of shipped names, in each language. */
export const namesIn = (languages: readonly object[], group: string): Names =>
  languages.map((strings) => ({ ...Object(valueAt(strings, group)) }));
