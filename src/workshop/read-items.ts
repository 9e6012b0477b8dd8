// From rows to conditions, talents and gear, one for each.
import { MAX_AMOUNT } from "../rules";
import type { Face } from "../rules";
import { readChoice, readWhole, saysNone } from "./cell-phrases";
import { readEffects } from "./effect-phrases";
import { caseless } from "./fold";
import { roundsIn } from "./formats";
import type { Grid, Row } from "./grid";
import { columnOf, fieldsOf } from "./item-fields";
import { initialOf } from "./json-shapes";
import { kindOf } from "./kinds";
import type { ItemType, Kind } from "./kinds";
import { faultyPlaces, reporter } from "./problems";
import type { Problem, Report } from "./problems";
import { cellReader, lineReader, readFace, readNaming } from "./read-row";
import type { ReadCell } from "./read-row";
import { wholeNumber } from "./syntax";
import { identifiersFor } from "./table-card";
import { tidyItem } from "./table-item";
import type { ReadEntry, TableItem } from "./table-item";
import { knowing } from "./own-subjects";
import type { Vocabulary } from "./vocabulary";

type Typed = Pick<TableItem, "type" | "kind" | "category">;

/** A weapon may be typed by its kind, and a talent by its category. */
function readType(cell: string, words: Vocabulary, report: Report): Typed | undefined {
  const [kind, category] = [words.weaponKind.read(cell), words.category.read(cell)];
  if (kind) return { type: "weapon", kind };
  if (category) return { type: "talent", category };
  const type = readChoice(cell, words.itemType, report);
  return type && { type };
}

/** Gear that deals damage is a weapon, and gear that protects is armour. */
function likelyType(kind: Exclude<Kind, "action">, read: ReadCell): ItemType {
  const has = (key: string): boolean => read(key, (cell, words) => !isNothing(cell, words));
  if (kind !== "gear") return kind;
  if (["damage", "kind", "hands"].some(has)) return "weapon";
  return ["armour", "defence", "shield"].some(has) ? "armour" : "gear";
}

const isNothing = (cell: string, words: Vocabulary): boolean =>
  saysNone(cell, words) || wholeNumber(cell) === 0 || words.answer.read(cell) === "no";

/** A simple thing's `effects` stand for its success line. */
function readUse(read: ReadCell, grid: Grid): Face {
  const face = readFace(read, grid);
  if (face.success.some(({ at }) => !at)) return face;
  const effects = read("effects", lineReader(grid), true);
  return effects.length ? { ...face, success: [...face.success, { at: 0, effects }] } : face;
}

function readItem(
  row: Row,
  grid: Grid,
  kind: Exclude<Kind, "action">,
  words: Vocabulary,
  problems: Problem[],
): TableItem {
  const asked = new Set<string>();
  const [quietly, aloud] = [cellReader(row, grid, words, []), cellReader(row, grid, words, problems)];
  const read: ReadCell = (key, ...rest) => {
    asked.add(key);
    return aloud(key, ...rest);
  };
  const item: TableItem = { ...readNaming(read), ...(read("type", readType) ?? { type: likelyType(kind, quietly) }) };
  for (const field of fieldsOf(item.type)) {
    const { key, format } = field;
    const reader = format.read === readEffects ? lineReader(grid) : format.read;
    const isList = Array.isArray(initialOf(format.json));
    const value = read(columnOf(field), (cell, _, report) => (cell ? reader(cell, words, report) : undefined), isList);
    if (value !== undefined) Object.assign(item, { [key]: value });
  }
  if (kindOf(item.type) === "gear") item.use = readUse(read, grid);
  // `3 rounds` in one cell does for two.
  const rounds = item.lasts === "rounds" && quietly("lasts", roundsIn);
  if (rounds) item.rounds = read("lasts", (_, __, report) => readWhole(rounds, MAX_AMOUNT, words, report));

  for (const { key, header, index } of grid.columns) {
    if (asked.has(key) || isNothing(row.cells[index]?.trim() ?? "", words)) continue;
    reporter(problems, { rows: [row.number], column: header })("notForType", { type: words.itemType.write(item.type) });
  }
  return item;
}

/** Gives the items that have no fault. Yields the share of the work done, so that a window can pause between rows. */
export function* readItems(
  grid: Grid,
  kind: Exclude<Kind, "action">,
  given: Vocabulary,
  problems: Problem[],
): Generator<number, ReadEntry[]> {
  const { rows, columns } = grid;
  const columnAt = (key: string): (typeof columns)[number] | undefined => columns.find((column) => column.key === key);
  // Rows may name each other, so a first reading finds what they define.
  const drafts: TableItem[] = [];
  for (const row of rows) yield drafts.push(readItem(row, grid, kind, given, [])) / rows.length / 2;
  const names = drafts.flatMap(({ identifier, name }) => (identifier ? [] : name || []));
  const derived = identifiersFor(names, (value, other) => reporter(problems)("nearNames", { value, other }));
  const identified = (item: TableItem): TableItem =>
    tidyItem({ ...item, identifier: item.identifier || (derived.get(caseless(item.name)) ?? "") });
  const words = knowing(given, drafts.map(identified));

  const entries: ReadEntry[] = [];
  const firstRows = new Map<string, number>();
  for (const row of rows) {
    const { number, cells } = row;
    const read = readItem(row, grid, kind, words, problems);
    const card = identified(read);
    const key = `${kindOf(card.type)} ${caseless(card.identifier)}`;
    const first = firstRows.get(key);
    const report = reporter(problems, { rows: first ? [first, number] : [number], column: columnAt("name")?.header });
    if (!cells[columnAt("name")?.index ?? -1]?.trim()) report("noName");
    else if (first) report("twoRows", { value: card.name });
    else if (card.name) firstRows.set(key, number);
    if (card.name && columns.length > 1 && cells.filter((cell) => cell.trim()).length === 1)
      report("nameOnly", { value: card.name });
    yield (1 + entries.push({ card, derived: !read.identifier }) / rows.length) / 2;
  }
  const faulty = faultyPlaces(problems);
  return entries.filter((_, index) => !faulty.has(rows[index]?.number ?? 0));
}
