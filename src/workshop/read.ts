import { textContents } from "./contents";
import type { Contents } from "./contents";
import { readGrid } from "./grid";
import { looseColumns } from "./header";
import type { ColumnMap } from "./header";
import type { Kind } from "./kinds";
import { headerWords, layoutOf } from "./layout";
import { blocks, reporter } from "./problems";
import type { Problem } from "./problems";
import { readItems } from "./read-items";
import { readJson } from "./read-json";
import { readTable } from "./read-table";
import { kindOfEntry } from "./table-item";
import type { Entry, ReadEntry } from "./table-item";
import type { Vocabulary } from "./vocabulary";
import type { Sheet } from "./workbook";

/** Around text copied from a chat or a forum. */
const CODE_FENCE = /^```\w*(\n.*\n)```\s*$/s;
/** A title such as "[Draft] cards" starts with a bracket too. JSON under a comment is refused as JSON. */
const JSON_START = /^(?:\s*\/\/.*\n)?\s*(\[[\s[]*[{\]]|\{\s*["}])/;
/** Markup, or a character that no table holds. */
const OTHER_DOCUMENT = /^\s*<(\?xml|html|!doctype|table)|\0/i;

export interface Reading {
  /** What the file was taken to hold. A row or an entry that gives its type may be another. */
  kind: Kind;
  /** None if any problem blocks the file. */
  cards: Entry[];
  /** The cards that have no fault of their own, to preview even then. */
  sound: Entry[];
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

/** Of several sheets, the first whose header names the most columns. A table of the kind that is wanted comes first. */
function chooseSheet({ sheets }: Contents, words: Vocabulary, wanted: Kind, problems: Problem[]): Sheet | undefined {
  const filled = sheets.map((sheet) => ({ ...sheet, text: plain(sheet.text) })).filter(({ text }) => text.trim());
  if (filled.length < 2) return filled[0];
  const [best, ...others] = filled
    .map((sheet) => {
      const { kind, header } = layoutOf(sheet.text, words, new Map());
      return { ...sheet, known: header.columns.length, fits: Number(kind === wanted && header.columns.length > 1) };
    })
    .sort((a, b) => b.fits - a.fits || b.known - a.known);
  reporter(problems)("otherSheets", { sheet: best?.name ?? "", value: others.map(({ name }) => name).join(", ") });
  return best;
}

/** Reads step by step, so that a window can pause between rows. Each step yields the share done, from 0 to 1. */
export function* readInSteps(
  contents: Contents,
  words: Vocabulary,
  mapped: ColumnMap = new Map(),
  chosen?: Kind,
): Generator<number, Reading> {
  const problems = [...contents.problems];
  const report = reporter(problems);
  let kind = chosen ?? "action";
  const { name = "", text = "", unworked = "" } = chooseSheet(contents, words, kind, problems) ?? {};
  let read: ReadEntry[] = [];
  let columns: Reading["columns"] = { loose: [], found: [] };
  if (unworked) report("unworkedFormula", { sheet: name, value: unworked });
  else if (!text) {
    if (!problems.length) report("empty");
  } else if (JSON_START.test(text)) {
    read = yield* readJson(text, kind, problems);
    if (read[0]) kind = kindOfEntry(read[0].card);
  } else if (OTHER_DOCUMENT.test(text)) report("otherDocument");
  else {
    const layout = layoutOf(text, words, mapped, chosen);
    const { header } = layout;
    kind = layout.kind;
    if (layout.by) reporter(problems, { rows: [header.row], column: layout.by })("guessedKind");
    const grid = readGrid(text, header, !!contents.pasted, words, problems);
    columns = {
      loose: looseColumns(header, grid, headerWords(kind, words)),
      found: header.columns.map(({ key }) => key).sort(),
    };
    if (grid)
      read = yield* kind === "action" ? readTable(grid, words, problems) : readItems(grid, kind, words, problems);
  }
  const position = ({ rows = [], card = 0 }: Problem): number => rows[0] ?? card;
  problems.sort((a, b) => position(a) - position(b));
  const sound = read.map(({ card }) => card);
  const derived = new Set(read.flatMap(({ card, derived }) => (derived ? card.identifier : [])));
  return { kind, cards: problems.some(blocks) ? [] : sound, sound, derived, columns, problems };
}

export function readCards(input: Contents | string, words: Vocabulary, mapped?: ColumnMap, kind?: Kind): Reading {
  const steps = readInSteps(typeof input === "string" ? textContents(input) : input, words, mapped, kind);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
