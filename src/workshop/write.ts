// From cards to a table or to JSON. Cards must be tidy.
import Papa from "papaparse";
import { blankFace, isOpposed, LINE_GROUPS, same, STANCES } from "../rules";
import type { Face, LineGroup, Stance } from "../rules";
import { writeDice, writeKeyword, writeRequirements } from "./cell-phrases";
import { writeTest } from "./check-phrases";
import { writeCosts } from "./cost-phrases";
import { SECRET } from "./description";
import { writeEffects } from "./effect-phrases";
import { caseless } from "./fold";
import { writeArea } from "./reach-phrases";
import { FORMULA } from "./syntax";
import type { TableCard } from "./table-card";
import { FACE_COLUMNS } from "./vocabulary";
import type { Vocabulary } from "./vocabulary";

/** Cells by their header. */
type Cells = Record<string, string>;

/** The lines that every table has a column for. */
const USUAL_LINES = { success: [0, 2], boons: [1, 2], banes: [1, 2] };

const lineHeader = (group: LineGroup, at: number, words: Vocabulary): string =>
  words.line.write(group) + (group !== "success" ? ` ${at}` : at ? ` +${at}` : "");

const sharedCells = (card: TableCard, words: Vocabulary): Cells => ({
  [words.column.write("id")]: card.identifier,
  [words.column.write("name")]: card.name,
  [words.column.write("type")]: words.type.write(card.type),
  [words.column.write("traits")]: card.traits.map((trait) => writeKeyword(trait, words.traits, words)).join(", "),
  [words.column.write("set")]: writeKeyword(card.set, words.sets, words),
  [words.column.write("description")]: card.description.replace(/.+/g, (line) =>
    line.startsWith(SECRET) ? `[${words.filler.write("secret")}] ${line.slice(SECRET.length)}` : line,
  ),
  [words.column.write("picture")]: card.img,
});

function faceCells(face: Face, words: Vocabulary): Cells {
  const showsMis = (face.check.attribute && !isOpposed(face)) || face.mis !== blankFace().mis;
  const lines = LINE_GROUPS.flatMap((group) =>
    face[group].map(({ at, effects }) => [lineHeader(group, at, words), writeEffects(effects, words)]),
  );
  return {
    [words.column.write("recharge")]: String(face.recharge),
    [words.column.write("test")]: writeTest(face, words),
    [words.column.write("mis")]: showsMis ? String(face.mis) : "",
    [words.column.write("difficulty")]: writeDice(face.difficulty, words),
    [words.column.write("reach")]: face.reach && words.band.write(face.reach),
    [words.column.write("targets")]: String(face.targets || ""),
    [words.column.write("area")]: writeArea(face.area, words),
    [words.column.write("requirements")]: writeRequirements(face.requires, words),
    [words.column.write("cost")]: writeCosts(face.costs, words),
    [words.column.write("rules")]: face.rules,
    ...Object.fromEntries(lines),
  };
}

/** Every column that these cards need, and the usual lines. */
export function headersFor(cards: readonly TableCard[], words: Vocabulary): string[] {
  const faces = cards.flatMap((card) => STANCES.map((stance) => card[stance]));
  const lines = LINE_GROUPS.flatMap((group) =>
    [...new Set([...USUAL_LINES[group], ...faces.flatMap((face) => face[group].map(({ at }) => at))])]
      .sort((a, b) => a - b)
      .map((at) => lineHeader(group, at, words)),
  );
  const before = (["id", "name", "type", "traits", "stance", ...FACE_COLUMNS] as const).map(words.column.write);
  return [...before, ...lines, ...(["set", "description", "picture"] as const).map(words.column.write)];
}

/** With a byte order mark, without which Excel misreads Polish letters. */
export function writeCsv(cards: readonly TableCard[], words: Vocabulary, delimiter = ","): string {
  const fields = headersFor(cards, words);
  const data = cards.flatMap((card) => {
    const alike = same(card.conservative, card.reckless);
    return STANCES.slice(0, alike ? 1 : 2).map((stance) => {
      const cells = { ...sharedCells(card, words), ...faceCells(card[stance], words) };
      cells[words.column.write("stance")] = words.stance.write(alike ? "both" : stance);
      return fields.map((header) => cells[header] ?? "");
    });
  });
  // Every delimiter is quoted, so that no cell falls apart in a spreadsheet that expects another one.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  return `\ufeff${Papa.unparse({ fields, data }, { delimiter, quotes, escapeFormulae: FORMULA })}\r\n`;
}

/** Identical copies go out once. `clashes` are different cards of one identifier, which no import could tell apart. */
export function forExport(all: readonly TableCard[]): { cards: TableCard[]; clashes: TableCard[][] } {
  const byIdentifier = new Map<string, TableCard[]>();
  for (const card of all) {
    const known = byIdentifier.get(caseless(card.identifier)) ?? [];
    if (!known.some((other) => same(other, card))) byIdentifier.set(caseless(card.identifier), [...known, card]);
  }
  const groups = [...byIdentifier.values()];
  return { cards: groups.flat(), clashes: groups.filter((group) => group.length > 1) };
}

export const writeJson = (cards: readonly TableCard[]): string => `${JSON.stringify(cards, null, 2)}\n`;

export interface Difference {
  /** Absent for what the faces share. */
  stance?: Stance;
  column: string;
  from: string;
  to: string;
}

/** The cells in which two cards differ. */
export function differences(old: TableCard, card: TableCard, words: Vocabulary): Difference[] {
  const between = (from: Cells, to: Cells, stance?: Stance): Difference[] =>
    Object.keys({ ...from, ...to })
      .filter((column) => from[column] !== to[column])
      .map((column) => ({ stance, column, from: from[column] ?? "", to: to[column] ?? "" }));
  return [
    ...between(sharedCells(old, words), sharedCells(card, words)),
    ...STANCES.flatMap((stance) => between(faceCells(old[stance], words), faceCells(card[stance], words), stance)),
  ];
}
