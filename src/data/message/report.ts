import type { Change, Line } from "../../rules";
import { choiceField, arrayField, objectField, stringField } from "../fields";
import { model } from "../model";
import { linesField } from "../shapes";
import { journalShape } from "./journal";
import type { Journal } from "./journal";

const REPORT_KINDS = [
  "sleep",
  "breath",
  "fightEnd",
  "session",
  "fortune",
  "experience",
  "tension",
  "joined",
  "left",
  "lent",
  "recharge",
  "handover",
  "affliction",
  "career",
  "partyCard",
  "purchase",
  "refund",
  "created",
] as const;

export interface Report {
  kind: (typeof REPORT_KINDS)[number];
  /** Who or what the report is about, as plain text. They fill in the sentence at `ANIMUSZ.Report.<kind>`. */
  name: string;
  subject: string;
  changes: Change[];
  /** The tension marks fired. */
  marks: Line[];
}

/** Something that happened without dice, and what it changed. */
export class ReportModel extends model<Report & Journal>(() => ({
  ...journalShape(),
  kind: choiceField(REPORT_KINDS),
  name: stringField(),
  subject: stringField(),
  changes: arrayField(objectField<Change>()),
  marks: linesField(1),
})) {}
