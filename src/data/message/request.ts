import type { Check, Stakes } from "../../rules";
import { booleanField, schemaField, arrayField, stringField } from "../fields";
import { model } from "../model";
import { checkShape, misField, stakesField } from "../shapes";
import { journalShape } from "./journal";
import type { Journal } from "./journal";

export interface Request {
  check: Check;
  mis: number;
  misHidden: boolean;
  /** The answers are rolled blind. */
  blind: boolean;
  note: string;
  stakes: Stakes;
  asked: { uuid: string; name: string; img: string }[];
}

/** The GM's request for a test. Each answer is a test of its own that names this message, so answers never collide. */
export class RequestModel extends model<Request & Journal>(() => ({
  ...journalShape(),
  check: schemaField(checkShape()),
  mis: misField(),
  misHidden: booleanField(),
  blind: booleanField(),
  note: stringField(),
  stakes: stakesField(),
  asked: arrayField(schemaField({ uuid: stringField(), name: stringField(), img: stringField() })),
})) {}
