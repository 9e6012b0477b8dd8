import { textContents } from "./contents";
import type { Contents } from "./contents";
import { readGrid } from "./grid";
import { findHeader, looseColumns } from "./header";
import type { ColumnMap } from "./header";
import { blocks, reporter } from "./problems";
import type { Problem } from "./problems";
import { readJson } from "./read-json";
import { readTable } from "./read-table";
import type { ReadCard, TableCard } from "./table-card";
import type { Vocabulary } from "./vocabulary";

/** Around text copied from a chat or a forum. */
const CODE_FENCE = /^```\w*(\n.*\n)```\s*$/s;
/** A title such as "[Draft] cards" starts with a bracket too. JSON under a comment is refused as JSON. */
const JSON_START = /^(?:\s*\/\/.*\n)?\s*(\[[\s[]*[{\]]|\{\s*["}])/;
/** Markup, or a character that no table holds. */
const OTHER_DOCUMENT = /^\s*<(\?xml|html|!doctype|table)|\0/i;

export interface Reading {
  /** None if any problem blocks the file. */
  cards: TableCard[];
  /** The cards that have no fault of their own, to preview even then. */
  sound: TableCard[];
  /** The identifiers that the file did not give, and that were made from names. */
  derived: Set<string>;
  /** The headers that mean nothing unless the user maps them, and the keys of the columns that were found. */
  columns: { loose: string[]; found: string[] };
  problems: Problem[];
}

const plain = (text: string): string =>
  text
    .replaceAll("\ufeff", "")
    .replace(/\r{0,2}\n|\r/g, "\n")
    .replace(CODE_FENCE, "$1");

/** Of several sheets, the first whose header names the most columns. */
function chooseSheet({ sheets }: Contents, words: Vocabulary, problems: Problem[]): string {
  const filled = sheets.map(({ name, text }) => ({ name, text: plain(text) })).filter(({ text }) => text.trim());
  if (filled.length < 2) return filled[0]?.text ?? "";
  const [best, ...others] = filled
    .map((sheet) => ({ ...sheet, known: findHeader(sheet.text, words, new Map()).columns.length }))
    .sort((a, b) => b.known - a.known);
  reporter(problems)("otherSheets", { sheet: best?.name ?? "", value: others.map(({ name }) => name).join(", ") });
  return best?.text ?? "";
}

/** Reads step by step, so that a window can pause between rows. Each step yields the share done, from 0 to 1. */
export function* readInSteps(
  contents: Contents,
  words: Vocabulary,
  mapped: ColumnMap = new Map(),
): Generator<number, Reading> {
  const problems = [...contents.problems];
  const report = reporter(problems);
  const text = chooseSheet(contents, words, problems);
  let read: ReadCard[] = [];
  let columns: Reading["columns"] = { loose: [], found: [] };
  if (!text) {
    if (!problems.length) report("empty");
  } else if (JSON_START.test(text)) read = yield* readJson(text, problems);
  else if (OTHER_DOCUMENT.test(text)) report("otherDocument");
  else {
    const header = findHeader(text, words, mapped);
    const grid = readGrid(text, header, !!contents.pasted, words, problems);
    columns = { loose: looseColumns(header, grid, words), found: header.columns.map(({ key }) => key).sort() };
    if (grid) read = yield* readTable(grid, words, problems);
  }
  const position = ({ rows = [], card = 0 }: Problem): number => rows[0] ?? card;
  problems.sort((a, b) => position(a) - position(b));
  const sound = read.map(({ card }) => card);
  const derived = new Set(read.flatMap(({ card, derived }) => (derived ? card.identifier : [])));
  return { cards: problems.some(blocks) ? [] : sound, sound, derived, columns, problems };
}

export function readCards(input: Contents | string, words: Vocabulary, mapped?: ColumnMap): Reading {
  const steps = readInSteps(typeof input === "string" ? textContents(input) : input, words, mapped);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
