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
import * as formats from "./formats";
import { columnOf, fieldsOf } from "./item-fields";
import { ITEM_TYPES, kindOf } from "./kinds";
import type { Kind } from "./kinds";
import { knowing } from "./own-subjects";
import { writeArea } from "./reach-phrases";
import { FORMULA } from "./syntax";
import type { Naming, TableCard } from "./table-card";
import { isItem, kindOfEntry } from "./table-item";
import type { Entry, TableItem } from "./table-item";
import { FACE_COLUMNS } from "./vocabulary";
import type { Vocabulary } from "./vocabulary";

/** Cells by their header. */
type Cells = Record<string, string>;

/** The lines that every table has a column for. */
const USUAL_LINES = { success: [0, 2], boons: [1, 2], banes: [1, 2] };

const lineHeader = (group: LineGroup, at: number, words: Vocabulary): string =>
  words.line.write(group) + (group !== "success" ? ` ${at}` : at ? ` +${at}` : "");

const namingCells = (card: Naming, words: Vocabulary): Cells => ({
  [words.column.write("id")]: card.identifier,
  [words.column.write("name")]: card.name,
  [words.column.write("description")]: card.description.replace(/.+/g, (line) =>
    line.startsWith(SECRET) ? `[${words.filler.write("secret")}] ${line.slice(SECRET.length)}` : line,
  ),
  [words.column.write("picture")]: card.img,
});

const sharedCells = (card: TableCard, words: Vocabulary): Cells => ({
  ...namingCells(card, words),
  [words.column.write("type")]: words.type.write(card.type),
  [words.column.write("traits")]: card.traits.map((trait) => writeKeyword(trait, words.traits, words)).join(", "),
  [words.column.write("set")]: writeKeyword(card.set, words.sets, words),
  [words.column.write("rank")]: formats.rank.write(card.rank, words),
  [words.column.write("career")]: formats.career.write(card.career, words),
  [words.column.write("prerequisites")]: formats.prerequisites.write(card.prerequisites, words),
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

function itemCells(item: TableItem, words: Vocabulary): Cells {
  const own = fieldsOf(item.type).map((field) => [
    words.itemColumn.write(columnOf(field)),
    field.format.write(item[field.key], words),
  ]);
  return {
    ...namingCells(item, words),
    [words.column.write("type")]: words.itemType.write(item.type),
    ...(item.use && !same(item.use, blankFace()) && faceCells(item.use, words)),
    ...Object.fromEntries(own),
  };
}

function rowsOf(entry: Entry, words: Vocabulary): Cells[] {
  if (isItem(entry)) return [itemCells(entry, words)];
  const alike = same(entry.conservative, entry.reckless);
  return STANCES.slice(0, alike ? 1 : 2).map((stance) => ({
    ...sharedCells(entry, words),
    ...faceCells(entry[stance], words),
    [words.column.write("stance")]: words.stance.write(alike ? "both" : stance),
  }));
}

/** Every column of these kinds, with the usual lines and those that these entries need. */
export function headersFor(kinds: readonly Kind[], entries: readonly Entry[], words: Vocabulary): string[] {
  const faces = entries.flatMap((entry) =>
    isItem(entry) ? (entry.use ?? []) : STANCES.map((stance) => entry[stance]),
  );
  const named = (...keys: string[]): string[] => keys.map(words.itemColumn.write);
  const lines = LINE_GROUPS.flatMap((group) =>
    [...new Set([...USUAL_LINES[group], ...faces.flatMap((face) => face[group].map(({ at }) => at))])]
      .sort((a, b) => a - b)
      .map((at) => lineHeader(group, at, words)),
  );
  const face = [...named(...FACE_COLUMNS), ...lines];
  const fields = fieldsOf(...ITEM_TYPES.filter((type) => kinds.includes(kindOf(type)))).map(columnOf);
  const own = kinds.includes("action")
    ? [...named("traits", "stance"), ...face, ...named("set")]
    : [...named(...fields), ...(kinds.includes("gear") ? face : [])];
  const learning = kinds.includes("action") ? named("rank", "career", "prerequisites") : [];
  return [...new Set([...named("id", "name", "type"), ...own, ...named("description", "picture"), ...learning])];
}

/** Excel splits a file by its locale's list separator, which in Polish is the semicolon. */
export const delimiterIn = (language: string): string => (language === "pl" ? ";" : ",");

/** Either cards or other items. With a byte order mark, without which Excel misreads Polish letters. */
export function writeCsv(entries: readonly Entry[], given: Vocabulary, delimiter = ","): string {
  const words = entries.some(isItem) ? knowing(given, entries) : given;
  const fields = headersFor(entries.map(kindOfEntry), entries, words);
  const data = entries
    .flatMap((entry) => rowsOf(entry, words))
    .map((cells) => fields.map((header) => cells[header] ?? ""));
  // Every delimiter is quoted, so that no cell falls apart in a spreadsheet that expects another one.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  return `\ufeff${Papa.unparse({ fields, data }, { delimiter, quotes, escapeFormulae: FORMULA })}\r\n`;
}

/** Identical copies go out once. `clashes` are different cards of one identifier, which no import could tell apart. */
export function forExport(all: readonly Entry[]): { cards: Entry[]; clashes: Entry[][] } {
  const byIdentifier = new Map<string, Entry[]>();
  for (const card of all) {
    const known = byIdentifier.get(caseless(card.identifier)) ?? [];
    if (!known.some((other) => same(other, card))) byIdentifier.set(caseless(card.identifier), [...known, card]);
  }
  const groups = [...byIdentifier.values()];
  return { cards: groups.flat(), clashes: groups.filter((group) => group.length > 1) };
}

export const writeJson = (cards: readonly Entry[]): string => `${JSON.stringify(cards, null, 2)}\n`;

export interface Difference {
  /** Absent for what the faces share. */
  stance?: Stance;
  column: string;
  from: string;
  to: string;
}

/** The cells in which two entries of one type differ. */
export function differences(old: Entry, card: Entry, words: Vocabulary): Difference[] {
  const between = (from: Cells, to: Cells, stance?: Stance): Difference[] =>
    Object.keys({ ...from, ...to })
      .filter((column) => (from[column] ?? "") !== (to[column] ?? ""))
      .map((column) => ({ stance, column, from: from[column] ?? "", to: to[column] ?? "" }));
  if (isItem(old) || isItem(card)) return between(rowsOf(old, words)[0] ?? {}, rowsOf(card, words)[0] ?? {});
  return [
    ...between(sharedCells(old, words), sharedCells(card, words)),
    ...STANCES.flatMap((stance) => between(faceCells(old[stance], words), faceCells(card[stance], words), stance)),
  ];
}
