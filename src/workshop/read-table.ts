// From rows, one for each face, to cards.
import { blankFace, same, STANCES } from "../rules";
import type { Face, Stance } from "../rules";
import { readChoice, readKeyword, readTraits } from "./cell-phrases";
import { caseless, fold } from "./fold";
import * as formats from "./formats";
import type { Grid, Row } from "./grid";
import type { Column } from "./header";
import { faultyPlaces, reporter } from "./problems";
import type { Problem, Report } from "./problems";
import { cellReader, readFace, readNaming } from "./read-row";
import { DEFAULT_TYPE, identifiersFor, tidy } from "./table-card";
import type { TableCard } from "./table-card";
import type { ReadEntry } from "./table-item";
import type { Vocabulary } from "./vocabulary";

/** The columns that both faces share (4.2), and what each fills. */
const SHARED = {
  name: "name",
  type: "type",
  traits: "traits",
  set: "set",
  rank: "rank",
  career: "career",
  prerequisites: "prerequisites",
  picture: "img",
  description: "description",
};

type Shared = Partial<Omit<TableCard, Stance>>;

interface FaceRow {
  number: number;
  /** Only what the row fills in. */
  shared: Shared;
  /** None where the cell is wrong. */
  stances: readonly Stance[];
  face: Face;
  bare: boolean;
  /** True also where the name is too long to keep. */
  named: boolean;
}

function readRow(row: Row, grid: Grid, words: Vocabulary, problems: Problem[]): FaceRow {
  const [{ number, cells }, { columns }] = [row, grid];
  const read = cellReader(row, grid, words, problems);
  const shared = {
    ...readNaming(read),
    type: read("type", (cell, { type }, report) => readChoice(cell, type, report)),
    traits: read("traits", readTraits),
    set: read("set", (cell) => cell && readKeyword(cell, words.sets)),
    rank: read("rank", (cell, ...rest) => cell && formats.rank.read(cell, ...rest)),
    career: read("career", (cell, ...rest) => cell && formats.career.read(cell, ...rest)),
    prerequisites: read("prerequisites", formats.prerequisites.read),
  };
  const stance = read("stance", (cell, _, report) => (cell ? readChoice(cell, words.stance, report) : "both"));
  return {
    number,
    shared: Object.fromEntries(
      Object.entries(shared).filter(([, value]) => typeof value === "number" || value?.length),
    ),
    stances: STANCES.filter((each) => stance === each || stance === "both"),
    face: readFace(read, grid),
    named: !!cells[columns.find(({ key }) => key === "name")?.index ?? -1]?.trim(),
    bare: columns.length > 1 && cells.filter((cell) => cell.trim()).length === 1,
  };
}

/** The rows of each card. One without an id joins the card of its name. */
function group(rows: readonly FaceRow[], problems: Problem[]): { identifier: string; faces: FaceRow[] }[] {
  const given = new Map<string, string>();
  for (const { identifier, name } of rows.map(({ shared }) => shared).toReversed()) {
    if (identifier && name) given.set(caseless(name), identifier);
  }
  const names = rows.flatMap(({ shared: { name } }) => (name && !given.has(caseless(name)) ? name : []));
  const derived = identifiersFor(names, (value, other) => reporter(problems)("nearNames", { value, other }));
  const groups = new Map<string, { identifier: string; faces: FaceRow[] }>();
  for (const row of rows) {
    const name = caseless(row.shared.name ?? "");
    const identifier = row.shared.identifier ?? given.get(name) ?? derived.get(name) ?? "";
    // A row with neither stands alone, to be reported as nameless.
    const key = caseless(identifier) || ` ${row.number}`;
    if (!groups.get(key)?.faces.push(row)) groups.set(key, { identifier, faces: [row] });
  }
  return [...groups.values()];
}

const comparable = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(comparable).sort() : fold(typeof value === "string" ? value : JSON.stringify(value));

function cardOf(identifier: string, rows: FaceRow[], columns: readonly Column[], problems: Problem[]): TableCard {
  const report = (key: string, ...among: (FaceRow | undefined)[]): Report =>
    reporter(problems, {
      rows: among.flatMap((row) => row?.number ?? []),
      column: columns.find((column) => column.key === key)?.header,
    });
  const shared: Shared = rows.reduceRight((later, row) => ({ ...later, ...row.shared }), {});
  const { name = "" } = shared;
  if (!name && !rows[0]?.named) report("name", rows[0])("noName");
  else if (name && rows.length === 1 && rows[0]?.bare) report("name", rows[0])("nameOnly", { value: name });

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
export function* readTable(grid: Grid, words: Vocabulary, problems: Problem[]): Generator<number, ReadEntry[]> {
  const { columns, rows } = grid;
  const read: FaceRow[] = [];
  for (const row of rows) yield read.push(readRow(row, grid, words, problems)) / rows.length / 2;
  const cards: [TableCard, FaceRow[]][] = [];
  const groups = group(read, problems);
  for (const { identifier, faces } of groups) {
    cards.push([cardOf(identifier, faces, columns, problems), faces]);
    yield (1 + cards.length / groups.length) / 2;
  }
  const faulty = faultyPlaces(problems);
  return cards.flatMap(([card, faces]) =>
    faces.some(({ number }) => faulty.has(number))
      ? []
      : { card, derived: !faces.some(({ shared }) => shared.identifier) },
  );
}
