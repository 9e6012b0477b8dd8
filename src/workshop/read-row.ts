// The cells of one row that cards and other items have in common.
import { blankFace } from "../rules";
import type { Effect, Face } from "../rules";
import { readDice, readMis, readRecharge, readRequirements, saysNone } from "./cell-phrases";
import { readTest } from "./check-phrases";
import { readCosts } from "./cost-phrases";
import { markSecrets } from "./description";
import { readEffects } from "./effect-phrases";
import type { Grid, Row } from "./grid";
import type { Column } from "./header";
import { MAX_LIST, MAX_NAME, MAX_TEXT } from "./limits";
import { reporter } from "./problems";
import type { Problem, Report } from "./problems";
import { readArea, readReach, readTargets } from "./reach-phrases";
import { split, unguard, unquote } from "./syntax";
import { isPicture } from "./table-card";
import type { Naming } from "./table-card";
import type { Vocabulary } from "./vocabulary";

/** In these a dash is text like any other. */
const FREE_TEXT = ["id", "name", "rules", "description"];

/** Gives a reader the cell of a column, or "" for one that is missing, too long or says that it is empty. */
export type ReadCell = <Value>(
  key: string,
  reader: (cell: string, words: Vocabulary, report: Report) => Value,
  isList?: boolean,
) => Value;

function readPicture(cell: string, _words: Vocabulary, report: Report): string {
  if (cell && !isPicture(cell)) report("badPicture", { value: cell });
  return cell;
}

/** Reports a cell that passes a limit. A picture has none of its own, since it may be a data address. */
function fits(cell: string, { key, line }: Column, listed: boolean, report: Report): boolean {
  const isList = listed || !!line || key === "traits" || key === "requirements" || key === "cost";
  const max = isList || key === "rules" || key === "description" ? MAX_TEXT : MAX_NAME;
  const tooLong = cell.length > max && key !== "picture";
  const entries = isList && !tooLong ? split(cell, line || (listed && key !== "traits") ? /[;\n]/g : /[,;\n]/g) : [];
  if (tooLong) report("longText", { max });
  else if (entries.length > MAX_LIST) report("longList", { max: MAX_LIST });
  else if (key === "traits" && entries.some(({ length }) => length > MAX_NAME)) report("longText", { max: MAX_NAME });
  else return true;
  return false;
}

/** Whoever pastes the text of a file, and not cells, has quotation marks that were only meant to hold a cell together. */
function readCopiedEffects(cell: string, words: Vocabulary, report: Report): Effect[] {
  const inner = cell.startsWith('"') ? (unquote(cell) ?? "") : "";
  const phrases = split(inner, /;/g).length > MAX_LIST ? [] : readEffects(inner, words, () => undefined);
  if (phrases.length && phrases.every(({ kind }) => kind !== "text")) report("pastedAsText", { value: inner });
  return readEffects(cell, words, report);
}

export const lineReader = ({ copied }: Grid): typeof readEffects => (copied ? readCopiedEffects : readEffects);

export const cellReader =
  ({ number, cells }: Row, { columns }: Grid, words: Vocabulary, problems: Problem[]): ReadCell =>
  (key, reader, isList = false) => {
    const column = columns.find((found) => found.key === key);
    const report = reporter(problems, { rows: [number], column: column?.header });
    const cell = unguard(cells[column?.index ?? -1]?.trim() ?? "");
    const blank =
      !cell || !column || !fits(cell, column, isList, report) || (!FREE_TEXT.includes(key) && saysNone(cell, words));
    return reader(blank ? "" : cell, words, report);
  };

export const readNaming = (read: ReadCell): Naming => ({
  identifier: read("id", String),
  name: read("name", String),
  img: read("picture", readPicture),
  description: read("description", (cell, { filler }) => markSecrets(cell, (word) => filler.read(word) === "secret")),
});

export function readFace(read: ReadCell, grid: Grid): Face {
  const face: Face = {
    ...blankFace(),
    recharge: read("recharge", readRecharge),
    ...read("test", readTest),
    mis: read("mis", readMis),
    difficulty: read("difficulty", readDice),
    reach: read("reach", readReach),
    targets: read("targets", readTargets),
    area: read("area", readArea),
    requires: read("requirements", readRequirements),
    costs: read("cost", readCosts),
    rules: read("rules", String),
  };
  for (const { key, line } of grid.columns) {
    const effects = line && read(key, (cell, words, report) => cell && lineReader(grid)(cell, words, report));
    if (effects) face[line.group].push({ at: line.at, effects });
  }
  return face;
}
