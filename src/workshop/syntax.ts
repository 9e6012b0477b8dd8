// What all cells have in common: lists, quoted text and numbers.

const QUOTED_SPAN = /"[^"]*"|[„“][^„“”]*[”“]/g;

/** The trimmed parts of a list. A separator between quotation marks is text. */
export function split(text: string, separator: RegExp): string[] {
  if (!text) return [];
  const masked = text.replace(QUOTED_SPAN, ({ length }) => "_".repeat(length));
  const parts: string[] = [];
  let start = 0;
  for (const { index, 0: found } of masked.matchAll(separator)) {
    parts.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

/** The parts of a list of numbered things, where a comma between digits is a decimal one. */
export const listed = (text: string): string[] => split(text, /[;\n]|(?<!\d),|,(?!\d)/g);

/** Text in quotation marks is taken as it stands. */
export const quote = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** Undefined for text that is not quoted. Curly marks count, since spreadsheets put them in. */
export const unquote = (text: string): string | undefined =>
  /^"((?:[^"]|"")*)"$/.exec(text)?.[1]?.replaceAll('""', '"') ?? /^[„“]([^„“”]*)[”“]$/.exec(text)?.[1];

/** A whole number, which may end in `,0` or `.00`. With three zeros it could be a thousand, and so is none. */
export function wholeNumber(folded: string): number | undefined {
  // A spreadsheet's scientific format: 4E+00.
  if (/^\d([.,]\d+)?e\+\d\d?$/.test(folded))
    return wholeNumber(String(Number(folded.replace(",", "."))).replace("e", ""));
  const [, sign, digits] = /^([+-]?) ?(\d+)(?:[.,]00?)?$/.exec(folded) ?? [];
  return digits === undefined ? undefined : Number(`${sign}${digits}`) || 0;
}

/** Splits folded text around its one number: `target stress +2` has words before it, `3 damage` after. */
export function aroundNumber(folded: string): { before: string; number: string; after: string } {
  const [, before = folded, number = "", after = ""] = /^(\D*?)((?:[+-] ?)?\d[\d.,]*)(\D*)$/.exec(folded) ?? [];
  return { before: before.trim(), number, after: after.trim() };
}

/** What a spreadsheet would take for a formula, or would once its leading apostrophes were gone. */
export const FORMULA = /^'*[=+\-@]/;

/** Takes off the apostrophe that an export put before such text. */
export const unguard = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);
