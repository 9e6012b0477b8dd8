/** Words as they are compared: without case, diacritics or odd spacing, and with every dash a minus. */
export const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase()
    .replaceAll("ł", "l")
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .trim();

/** Names by identifier, once for each language. */
export type Names = readonly Record<string, string>[];

/** The identifier of a shipped trait or set that was typed in any language. Any other stays as it was typed. */
export function identify(names: Names, typed: string): string {
  const folded = fold(typed);
  const entries = names.flatMap((inLanguage) => Object.entries(inLanguage));
  return entries.find((entry) => entry.map(fold).includes(folded))?.[0] ?? typed.trim();
}

/** The name of an identifier in one language, or "" if it is not a shipped one. */
export const nameIn = (names: Names[number] | undefined, identifier: string): string =>
  (names && Object.hasOwn(names, identifier) && names[identifier]) || "";
