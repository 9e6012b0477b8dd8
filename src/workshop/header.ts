// Finds a table's header, and what its columns mean.
import Papa from "papaparse";
import type { LineGroup } from "../rules";
import { fold } from "./fold";
import { MAX_COLUMNS, MAX_NAME } from "./limits";
import { aroundNumber, wholeNumber } from "./syntax";
import type { Terms } from "./vocabulary";

/** In a tie the first wins, so a lone column of names keeps its commas. */
const DELIMITERS = ["\t", ";", ",", "|"];
/** How far down the header is looked for. */
export const HEAD = { rows: 50, characters: 100_000 };

export interface HeaderWords {
  column: Terms<string>;
  line: Terms<LineGroup>;
}

/** What the user said that unknown columns hold: a known header, by the column's title. */
export type ColumnMap = ReadonlyMap<string, string>;

export interface Column {
  /** A column's id, or for a line its group and number. */
  key: string;
  header: string;
  index: number;
  line?: { group: LineGroup; at: number };
}

export interface Header {
  delimiter: string;
  /** From 1. Whatever is above it is a title. */
  row: number;
  cells: string[];
  columns: Column[];
}

export const isFilled = (cell: string): boolean => cell.trim() !== "";

/** A column without a header goes by its position. */
export const titleOf = (cell: string, index: number): string => cell.trim() || `#${index + 1}`;

export function meaningOf(header: string, words: HeaderWords): Pick<Column, "key" | "line"> | undefined {
  if (header.length > MAX_NAME) return undefined;
  const folded = fold(header.replace(/_|(?<=\p{L})-(?=\p{L})/gu, " ")).replace(/ ?[:*]$/, "");
  const key = words.column.read(folded);
  if (key) return { key };
  const { before, number, after } = aroundNumber(folded);
  const group = words.line.read(`${before} ${after}`);
  if (!group) return undefined;
  const at = number ? (wholeNumber(number) ?? -1) : Number(group !== "success");
  return { key: `${group} ${at}`, line: { group, at } };
}

const columnsOf = (cells: readonly string[], words: HeaderWords, mapped: ColumnMap): Column[] =>
  cells.flatMap((cell, index) => {
    const header = titleOf(cell, index);
    const meaning = meaningOf(mapped.get(header) || cell.trim(), words);
    return meaning ? [{ ...meaning, header, index }] : [];
  });

/** The delimiter and the row that give the most known columns; if none is known, the most cells. */
export function findHeader(text: string, words: HeaderWords, mapped: ColumnMap): Header {
  const score = ({ cells, columns }: Header): number =>
    new Set(columns.map(({ key }) => key)).size || cells.filter(isFilled).length / (MAX_COLUMNS + 1);
  let best: Header = { delimiter: ",", row: 0, cells: [], columns: [] };
  for (const delimiter of DELIMITERS) {
    const options = { delimiter, newline: "\n", preview: HEAD.rows } as const;
    for (const [index, all] of Papa.parse<string[]>(text.slice(0, HEAD.characters), options).data.entries()) {
      const cells = all.slice(0, MAX_COLUMNS);
      // Most rows have too few cells to win, whatever those say.
      if (cells.filter((cell, at) => isFilled(cell) || mapped.has(titleOf(cell, at))).length <= score(best)) continue;
      const header = { delimiter, row: index + 1, cells, columns: columnsOf(cells, words, mapped) };
      if (score(header) > score(best)) best = header;
    }
  }
  return best;
}

/** The titles of the columns that hold something under a header that is not known. Without rows, of all that have one. */
export const looseColumns = (
  { cells }: Header,
  grid: { used: Set<number> } | undefined,
  words: HeaderWords,
): string[] => [
  ...new Set(
    cells.flatMap((cell, index) =>
      (grid?.used.has(index) ?? isFilled(cell)) && !meaningOf(cell.trim(), words) ? titleOf(cell, index) : [],
    ),
  ),
];
