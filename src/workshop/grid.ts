// From delimited text to a header and numbered rows.
import Papa from "papaparse";
import { MAX_MIS } from "../rules";
import type { LineGroup } from "../rules";
import { fold } from "./fold";
import { MAX_ROWS, reporter } from "./problems";
import type { Problem } from "./problems";
import { aroundNumber, wholeNumber } from "./syntax";
import type { Vocabulary } from "./vocabulary";

/** In a tie the first wins, so a lone column of names keeps its commas. */
const DELIMITERS = ["\t", ";", ",", "|"];
/** How far down the header is looked for. */
const HEAD = { rows: 50, characters: 100_000 };

export interface Column {
  /** A column's id, or for a line its group and number. */
  key: string;
  header: string;
  index: number;
  line?: { group: LineGroup; at: number };
}

export interface Row {
  number: number;
  cells: string[];
}

export interface Grid {
  columns: Column[];
  rows: Row[];
}

function meaningOf(header: string, words: Vocabulary): Pick<Column, "key" | "line"> | undefined {
  const folded = fold(header.replace(/_|(?<=\p{L})-(?=\p{L})/gu, " ")).replace(/ ?[:*]$/, "");
  const key = words.column.read(folded);
  if (key) return { key };
  const { before, number, after } = aroundNumber(folded);
  const group = words.line.read(`${before} ${after}`);
  if (!group) return undefined;
  const at = number ? (wholeNumber(number) ?? -1) : Number(group !== "success");
  return { key: `${group} ${at}`, line: { group, at } };
}

const columnsOf = (cells: readonly string[], words: Vocabulary): Column[] =>
  cells.flatMap((header, index) => {
    const meaning = meaningOf(header, words);
    return meaning ? [{ ...meaning, header: header.trim(), index }] : [];
  });

/** The delimiter and the row that give the most known columns. Whatever is above that row is a title. */
function findHeader(text: string, words: Vocabulary): { delimiter: string; row: number; columns: Column[] } {
  let best = { delimiter: ",", row: 0, columns: new Array<Column>() };
  const variety = (columns: Column[]): number => new Set(columns.map(({ key }) => key)).size;
  for (const delimiter of DELIMITERS) {
    const options = { delimiter, newline: "\n", preview: HEAD.rows } as const;
    for (const [index, cells] of Papa.parse<string[]>(text.slice(0, HEAD.characters), options).data.entries()) {
      const columns = columnsOf(cells.slice(0, HEAD.rows * 4), words);
      if (variety(columns) > variety(best.columns)) best = { delimiter, row: index + 1, columns };
    }
  }
  return best;
}

const isFilled = (cell: string): boolean => cell.trim() !== "";

/** The rows that hold anything, up to one more than the limit, and the number of the first with a stray quote. */
function parse(text: string, delimiter: string, from: number, quoteChar = '"'): { rows: Row[]; broken?: number } {
  const rows: Row[] = [];
  let number = 0;
  let broken: number | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    quoteChar,
    step: ({ data: cells, errors }, parser) => {
      number += 1;
      if (number < from) return;
      if (errors.length) broken = number;
      else if (cells.some(isFilled)) rows.push({ number, cells });
      if (broken || rows.length > MAX_ROWS + 1) parser.abort();
    },
  });
  return { rows, broken };
}

/** Cells copied from a spreadsheet are not quoted, even one that starts with a quotation mark. */
function parseLeniently(text: string, delimiter: string, from: number): ReturnType<typeof parse> {
  const quoted = parse(text, delimiter, from);
  if (!quoted.broken || delimiter !== "\t") return quoted;
  const bare = parse(text, delimiter, from, "\0");
  return new Set(bare.rows.map(({ cells }) => cells.length)).size === 1 ? bare : quoted;
}

/** A row of totals holds that word and numbers, and nothing else. */
function isTotal({ cells }: Row, words: Vocabulary): boolean {
  const [first = "", ...rest] = cells.filter(isFilled);
  return words.filler.read(first.replace(":", "")) === "total" && rest.every((cell) => /^[\d\s.,+-]+$/.test(cell));
}

function checkColumns({ columns, rows }: Grid, header: Row, problems: Problem[]): void {
  const report = (column: string): ReturnType<typeof reporter> => reporter(problems, { rows: [header.number], column });
  for (const { key, header: name, index, line } of columns) {
    const min = Number(line?.group !== "success");
    if (line && (line.at < min || line.at > MAX_MIS)) report(name)("badLineColumn", { min, max: MAX_MIS });
    if (columns.find((other) => other.key === key)?.index !== index) report(name)("twoColumns");
  }
  const known = new Set(columns.map(({ index }) => index));
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, index) => (isFilled(cell) ? index : []))));
  for (const [index, name] of header.cells.entries()) {
    if (!known.has(index) && used.has(index)) report(name.trim() || `#${index + 1}`)("unknownColumn");
  }
}

/** Undefined if the text is no card table at all. Its lines must end in `\n`. */
export function readGrid(text: string, words: Vocabulary, problems: Problem[]): Grid | undefined {
  const report = reporter(problems);
  const { delimiter, row, columns } = findHeader(text, words);
  if (!columns.length) return void report("noHeader");
  if (!columns.some(({ key }) => key === "name")) return void reporter(problems, { rows: [row] })("noNameColumn");

  const { rows: all, broken } = parseLeniently(text, delimiter, row);
  const [header, ...body] = all;
  if (broken) return void reporter(problems, { rows: [broken] })("badQuotes");
  if (body.length > MAX_ROWS) return void report("tooManyRows", { max: MAX_ROWS });
  if (!header || !body.length) return void report("empty");

  const repeatsHeader = ({ cells }: Row): boolean =>
    columns.length > 1 && columns.every(({ header: name, index }) => cells[index]?.trim() === name);
  const last = body.at(-1);
  if (last && isTotal(last, words)) {
    reporter(problems, { rows: [last.number] })("totalRow", { value: last.cells.find(isFilled) ?? "" });
    body.pop();
  }
  const rows = body.filter((line) => {
    const extra = line.cells.slice(header.cells.length).find(isFilled);
    if (extra) reporter(problems, { rows: [line.number] })("extraCells", { value: extra });
    return !extra && !repeatsHeader(line);
  });
  checkColumns({ columns, rows }, header, problems);
  return { columns, rows };
}
