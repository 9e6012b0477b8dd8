// From rows, one for each face, to cards.
import { blankFace, same, STANCES } from "../rules";
import type { Face, Stance } from "../rules";
import {
  readChoice,
  readDice,
  readKeyword,
  readMis,
  readRecharge,
  readRequirements,
  readTraits,
  saysNone,
} from "./cell-phrases";
import { readTest } from "./check-phrases";
import { readEffects } from "./effect-phrases";
import { fold } from "./fold";
import type { Column, Grid, Row } from "./grid";
import { faultyPlaces, MAX_CELL, reporter } from "./problems";
import type { Problem, Report } from "./problems";
import { unguard } from "./syntax";
import { DEFAULT_TYPE, identifierFor, isPicture, tidy } from "./table-card";
import type { TableCard } from "./table-card";
import type { Vocabulary } from "./vocabulary";

/** The columns that both faces share (4.2), and what each fills. */
const SHARED = { name: "name", type: "type", traits: "traits", set: "set", picture: "img", description: "description" };
/** In these a dash is text like any other. */
const FREE_TEXT = ["id", "name", "rules", "description"];

type Shared = Partial<Omit<TableCard, Stance>>;

interface FaceRow {
  number: number;
  /** Only what the row fills in. */
  shared: Shared;
  /** None where the cell is wrong. */
  stances: readonly Stance[];
  face: Face;
  bare: boolean;
}

function readPicture(cell: string, _words: Vocabulary, report: Report): string {
  if (cell && !isPicture(cell)) report("badPicture", { value: cell });
  return cell;
}

function readRow({ number, cells }: Row, columns: readonly Column[], words: Vocabulary, problems: Problem[]): FaceRow {
  function read<Value>(key: string, reader: (cell: string, words: Vocabulary, report: Report) => Value): Value {
    const column = columns.find((found) => found.key === key);
    const report = reporter(problems, { rows: [number], column: column?.header });
    const cell = unguard(cells[column?.index ?? -1]?.trim() ?? "");
    const tooLong = cell.length > MAX_CELL && key !== "picture";
    if (tooLong) report("longCell", { max: MAX_CELL });
    return reader(tooLong || (!FREE_TEXT.includes(key) && saysNone(cell, words)) ? "" : cell, words, report);
  }
  const shared = {
    identifier: read("id", String),
    name: read("name", String),
    type: read("type", (cell, { type }, report) => readChoice(cell, type, report)),
    traits: read("traits", readTraits),
    set: read("set", (cell) => cell && readKeyword(cell, words.sets)),
    img: read("picture", readPicture),
    description: read("description", String),
  };
  const stance = read("stance", (cell, _, report) => (cell ? readChoice(cell, words.stance, report) : "both"));
  const face: Face = {
    ...blankFace(),
    recharge: read("recharge", readRecharge),
    ...read("test", readTest),
    mis: read("mis", readMis),
    difficulty: read("difficulty", readDice),
    requires: read("requirements", readRequirements),
    rules: read("rules", String),
  };
  for (const { key, line } of columns) {
    const effects = line && read(key, (cell, _, report) => cell && readEffects(cell, words, report));
    if (effects) face[line.group].push({ at: line.at, effects });
  }
  return {
    number,
    shared: Object.fromEntries(Object.entries(shared).filter(([, value]) => value?.length)),
    stances: STANCES.filter((each) => stance === each || stance === "both"),
    face,
    bare: columns.length > 1 && cells.filter((cell) => cell.trim()).length === 1,
  };
}

/** Rows by their card's identifier. One without an id joins the card of its name. */
function group(rows: readonly FaceRow[]): Map<string, FaceRow[]> {
  const named = new Map<string, string>();
  for (const { identifier, name } of rows.map(({ shared }) => shared).toReversed()) {
    if (identifier && name) named.set(fold(name), identifier);
  }
  const groups = new Map<string, FaceRow[]>();
  for (const row of rows) {
    const { name = "", identifier = name && (named.get(fold(name)) ?? identifierFor(name)) } = row.shared;
    // A row with neither stands alone, to be reported as nameless.
    const key = identifier || ` ${row.number}`;
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return groups;
}

const comparable = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(comparable).sort() : fold(String(value));

function cardOf(identifier: string, rows: FaceRow[], columns: readonly Column[], problems: Problem[]): TableCard {
  const report = (key: string, ...among: (FaceRow | undefined)[]): Report =>
    reporter(problems, {
      rows: among.flatMap((row) => row?.number ?? []),
      column: columns.find((column) => column.key === key)?.header,
    });
  const shared: Shared = rows.reduceRight((later, row) => ({ ...later, ...row.shared }), {});
  const { name = "" } = shared;
  if (!name) report("name", rows[0])("noName");
  else if (rows.length === 1 && rows[0]?.bare) report("name", rows[0])("nameOnly", { value: name });

  for (const [key, field] of Object.entries(SHARED)) {
    const [first, ...rest] = rows.filter((row) => field in row.shared);
    const valueOf = (row?: FaceRow): unknown => comparable(Reflect.get(row?.shared ?? {}, field));
    const other = rest.find((row) => !same(valueOf(row), valueOf(first)));
    if (other) report(key, first, other)("disagree", { value: name });
  }
  const faceOf = (stance: Stance): Face => {
    const [first, second] = rows.filter(({ stances }) => stances.includes(stance));
    if (second) report("stance", first, second)(stance === "reckless" ? "twoRed" : "twoGreen", { value: name });
    return (first ?? rows[0])?.face ?? blankFace();
  };
  const faces = { conservative: faceOf("conservative"), reckless: faceOf("reckless") };
  return tidy({
    type: DEFAULT_TYPE,
    traits: [],
    set: "",
    img: "",
    description: "",
    ...shared,
    ...faces,
    name,
    identifier,
  });
}

/** Gives the cards that have no fault. Yields the share of the work done, so that a window can pause between rows. */
export function* readTable(
  { columns, rows }: Grid,
  words: Vocabulary,
  problems: Problem[],
): Generator<number, TableCard[]> {
  const read: FaceRow[] = [];
  for (const row of rows) yield read.push(readRow(row, columns, words, problems)) / rows.length / 2;
  const cards: [TableCard, FaceRow[]][] = [];
  const groups = group(read);
  for (const [identifier, faces] of groups) {
    cards.push([cardOf(identifier, faces, columns, problems), faces]);
    yield (1 + cards.length / groups.size) / 2;
  }
  const faulty = faultyPlaces(problems);
  return cards.flatMap(([card, faces]) => (faces.some(({ number }) => faulty.has(number)) ? [] : card));
}
