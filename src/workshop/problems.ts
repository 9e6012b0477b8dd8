import { isOneOf } from "../rules";
import type { Details } from "../rules";

/** These are flagged, and the file can still be imported. */
const NOTES = [
  "keptAsText",
  "amountKeptAsText",
  "requirementAsText",
  "costUnread",
  "reachUnread",
  "targetsUnread",
  "areaUnread",
  "newSkill",
  "unknownColumn",
  "unknownField",
  "nameOnly",
  "totalRow",
  "noTest",
  "idleWard",
  "replacesShipped",
  "pastedAsText",
  "nearNames",
  "otherSheets",
  "secretGone",
  "notForType",
  "unknownCareer",
  "ownPrerequisite",
  "badPrerequisite",
  "badRank",
  "guessedKind",
  "otherType",
  "idleUse",
  "idleTalent",
] as const;

/** One of these blocks the whole file. */
type Fault =
  | "tooLarge"
  | "tooManyRows"
  | "tooLargeUnpacked"
  | "tooManyColumns"
  | "farCell"
  | "unworkedFormula"
  | "otherDocument"
  | "damagedWorkbook"
  | "damagedText"
  | "empty"
  | "noHeader"
  | "noNameColumn"
  | "twoColumns"
  | "badLineColumn"
  | "badQuotes"
  | "extraCells"
  | "longText"
  | "longList"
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
  | "twoCards"
  | "twoRows"
  | "groupedNumber"
  | "badModifier"
  | "badFilter"
  | "ambiguousFilter"
  | "twoFilters"
  | "badChange"
  | "badMeter"
  | "opposedTreatment";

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
