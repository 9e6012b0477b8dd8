import { remembered } from "./remembered";

const evened = (text: string): string =>
  text
    .replace(/\p{Cf}/gu, "")
    .toLowerCase()
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .trim();

/** Words as they are compared: without case, diacritics or odd spacing, and with every dash a minus. */
export const fold = remembered((text) => evened(text.normalize("NFKD").replace(/\p{M}/gu, "")).replaceAll("ł", "l"));

/** Names and identifiers as they are compared. Here diacritics count: "Łaska" is not "Laska". */
export const caseless = remembered((text) => evened(text.normalize("NFKC")));

/** Up to four letters and digits, which seldom agree for two texts. */
export const checksum = (text: string): string =>
  [...text].reduce((total, sign) => (total * 31 + (sign.codePointAt(0) ?? 0)) % 36 ** 4, 0).toString(36);

/** Names by identifier, once for each language. */
export type Names = readonly Record<string, string>[];

const meanings = new WeakMap<Names, Map<string, string>>();

/** The identifier of a shipped trait or set that was typed in any language. Any other stays as it was typed. */
export function identify(names: Names, typed: string): string {
  if (!meanings.has(names)) {
    const entries = names.flatMap((inLanguage) => Object.entries(inLanguage)).toReversed();
    meanings.set(names, new Map(entries.flatMap((entry) => entry.map((word) => [fold(word), entry[0]]))));
  }
  return meanings.get(names)?.get(fold(typed)) ?? typed.trim();
}

/** The name of an identifier in one language, or "" if it is not a shipped one. */
export const nameIn = (names: Names[number] | undefined, identifier: string): string =>
  (names && Object.hasOwn(names, identifier) && names[identifier]) || "";
