import type { Effect, FiredMark, Receipt } from "../../rules";
import { choiceField, integerField, stringField } from "../fields";
import { model } from "../model";
import { effectsField, firedMarksField, receiptShape } from "../shapes";
import { journalShape } from "./journal";
import type { Journal } from "./journal";

const REPORT_KINDS = [
  "sleep",
  "breath",
  "fightEnd",
  "session",
  "fortune",
  "effects",
  "circumstanceOn",
  "circumstanceOff",
  "experience",
  "tension",
  "meter",
  "joined",
  "left",
  "lent",
  "returned",
  "stance",
  "condition",
  "correction",
  "recharge",
  "handover",
  "bought",
  "sold",
  "split",
  "unpaid",
  "opened",
  "closed",
  "affliction",
  "fallen",
  "round",
  "career",
  "finished",
  "partyCard",
  "purchase",
  "refund",
  "created",
] as const;

export interface Report extends Receipt {
  kind: (typeof REPORT_KINDS)[number];
  /** Who or what the report is about, as plain text. They fill in the sentence at `ANIMUSZ.Report.<kind>`. */
  name: string;
  subject: string;
  /** What was asked for, in a report of the kind `effects`. */
  effects: Effect[];
  /** The list price of what was added, in a report of the kind `unpaid`. */
  worth: number;
  /** The id under which actors keep its steps, or "" if it cannot be undone. */
  action: string;
  marks: FiredMark[];
}

/** Something that happened without dice, and what it changed. */
export class ReportModel extends model<Report & Journal>(() => ({
  ...journalShape(),
  kind: choiceField(REPORT_KINDS),
  name: stringField(),
  subject: stringField(),
  effects: effectsField(),
  worth: integerField(0, Number.MAX_SAFE_INTEGER),
  action: stringField(),
  ...receiptShape(),
  marks: firedMarksField(),
})) {}
