// From delimited text to numbered rows.
import Papa from "papaparse";
import { MAX_MIS } from "../rules";
import { isFilled, titleOf } from "./header";
import type { Column, Header } from "./header";
import { MAX_COLUMNS, MAX_ROWS } from "./limits";
import { reporter } from "./problems";
import type { Problem } from "./problems";
import { quote } from "./syntax";
import type { Vocabulary } from "./vocabulary";

/** A cell that starts with a quotation mark: as far as its closing one if that ends a cell, or else to the next tab. */
const QUOTE_LED_CELL = /(?<=^|[\t\n])"(?:([^"]*(?:""[^"]*)*)"(?=[\t\n]|$)|[^\t\n]*)/g;

export interface Row {
  number: number;
  cells: string[];
}

export interface Grid {
  columns: Column[];
  rows: Row[];
  /** The indices of the columns that hold anything. */
  used: Set<number>;
  /** Whether these are cells from a spreadsheet's clipboard. */
  copied: boolean;
}

/** The rows that hold anything, up to one more than the limit, and the number of the first with a stray quote. */
function parse(text: string, delimiter: string, from: number): { rows: Row[]; broken?: number } {
  const rows: Row[] = [];
  let number = 0;
  let broken: number | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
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

/**
 * On the clipboard a spreadsheet quotes only a cell with a tab or a line break in it, doubling the marks inside. Any other
 * cell's quotation marks are its own. This quotes such cells as a file would.
 */
const requoted = (text: string): string =>
  text.replace(QUOTE_LED_CELL, (cell, inner = "") => (/[\t\n]|""/.test(inner) ? cell : quote(cell)));

/** Some programs save a file of tabs as they would copy its cells. */
function parseFile(text: string, delimiter: string, from: number): ReturnType<typeof parse> {
  const quoted = parse(text, delimiter, from);
  if (!quoted.broken || delimiter !== "\t") return quoted;
  const copied = parse(requoted(text), delimiter, from);
  return new Set(copied.rows.map(({ cells }) => cells.length)).size === 1 ? copied : quoted;
}

/** A row of totals holds that word and numbers, and nothing else. */
function isTotal({ cells }: Row, words: Vocabulary): boolean {
  const [first = "", ...rest] = cells.filter(isFilled);
  return words.filler.read(first.replace(":", "")) === "total" && rest.every((cell) => /^[\d\s.,+-]+$/.test(cell));
}

function checkColumns({ columns, used }: Grid, header: Row, problems: Problem[]): void {
  const report = (column: string): ReturnType<typeof reporter> => reporter(problems, { rows: [header.number], column });
  for (const { key, header: name, index, line } of columns) {
    const min = Number(line?.group !== "success");
    if (line && (line.at < min || line.at > MAX_MIS)) report(name)("badLineColumn", { min, max: MAX_MIS });
    if (columns.find((other) => other.key === key)?.index !== index) report(name)("twoColumns");
  }
  const known = new Set(columns.map(({ index }) => index));
  for (const [index, name] of header.cells.entries()) {
    if (!known.has(index) && used.has(index)) report(titleOf(name, index))("unknownColumn");
  }
}

/** Undefined if the text is no card table at all. Its lines must end in `\n`. */
export function readGrid(
  text: string,
  { delimiter, row, columns }: Header,
  pasted: boolean,
  words: Vocabulary,
  problems: Problem[],
): Grid | undefined {
  const report = reporter(problems);
  if (!columns.length) return void report("noHeader");
  if (!columns.some(({ key }) => key === "name")) return void reporter(problems, { rows: [row] })("noNameColumn");

  const copied = pasted && delimiter === "\t";
  const { rows: all, broken } = parseFile(copied ? requoted(text) : text, delimiter, row);
  const [header, ...body] = all;
  if (broken) return void reporter(problems, { rows: [broken] })("badQuotes");
  if (body.length > MAX_ROWS) return void report("tooManyRows", { max: MAX_ROWS });
  const wide = all.find(({ cells }) => cells.findLastIndex(isFilled) >= MAX_COLUMNS);
  if (wide) return void reporter(problems, { rows: [wide.number] })("tooManyColumns", { max: MAX_COLUMNS });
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
  const used = new Set<number>();
  for (const { cells } of rows) for (const [index, cell] of cells.entries()) if (isFilled(cell)) used.add(index);
  const grid = { columns, rows, used, copied };
  checkColumns(grid, header, problems);
  return grid;
}
