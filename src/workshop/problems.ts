import { isOneOf } from "../rules";
import type { Details } from "../rules";

export const MAX_BYTES = 5 * 1024 * 1024;
export const MAX_ROWS = 5000;
/** What a spreadsheet's cell can hold. */
export const MAX_CELL = 32_767;

/** These are flagged, and the file can still be imported. */
const NOTES = [
  "keptAsText",
  "amountKeptAsText",
  "requirementAsText",
  "newSkill",
  "unknownColumn",
  "unknownField",
  "nameOnly",
  "totalRow",
  "noTest",
  "replacesShipped",
] as const;

/** One of these blocks the whole file. */
type Fault =
  | "tooLarge"
  | "tooManyRows"
  | "workbook"
  | "notText"
  | "damagedText"
  | "empty"
  | "noHeader"
  | "noNameColumn"
  | "twoColumns"
  | "badLineColumn"
  | "badQuotes"
  | "extraCells"
  | "longCell"
  | "noName"
  | "badNumber"
  | "badChoice"
  | "badDice"
  | "badPicture"
  | "unknownCheck"
  | "ambiguousSkill"
  | "badTest"
  | "twoGreen"
  | "twoRed"
  | "disagree"
  | "badJson"
  | "badValue"
  | "twoCards";

export type Reason = (typeof NOTES)[number] | Fault;

export interface Place {
  /** As a spreadsheet numbers them. */
  rows?: number[];
  /** In JSON: the card's position, from 1. */
  card?: number;
  /** The header as the file spells it, or a path in JSON. */
  column?: string;
}

export interface Problem extends Place {
  reason: Reason;
  details: Details;
}

/** Notes a problem at a place that the caller knows. */
export type Report = (reason: Reason, details?: Details) => void;

export const reporter =
  (problems: Problem[], place: Place = {}): Report =>
  (reason, details = {}) =>
    void problems.push({ ...place, reason, details });

export const blocks = ({ reason }: Problem): boolean => !isOneOf(NOTES, reason);

/** The rows, or in JSON the cards, that have a blocking problem. */
export const faultyPlaces = (problems: readonly Problem[]): Set<number> =>
  new Set(problems.filter(blocks).flatMap(({ rows = [], card }) => card ?? rows));

const QUOTED_LENGTH = 80;

type Translate = (key: string, details: Details) => string;

/** A problem's place and cause, in the words that `translate` has under `Workshop`. */
export function describe(problem: Problem, translate: Translate): { where: string; column: string; cause: string } {
  const { rows: [row, other] = [], card, column = "", reason, details } = problem;
  const value = String(details.value ?? "").replace(/\s+/g, " ");
  const quoted = value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value;
  const key = card ? "card" : other ? "rows" : row ? "row" : "file";
  return {
    where: translate(`Workshop.place.${key}`, { row: row ?? card ?? 0, other: other ?? 0 }),
    column,
    cause: translate(`Workshop.problem.${reason}`, { ...details, value: quoted }),
  };
}
