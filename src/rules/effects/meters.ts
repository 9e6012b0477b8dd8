// A meter is a number with bounds, and marks that fire effects (11.1). Tension, Favour and a chase are all meters.
import type { Line } from "./effects";
import type { Cause } from "../actions/history";

export const MAX_METER = 30;

/** It runs from 0 to `max`. */
export interface Meter {
  max: number;
  marks: Line[];
}

/** What a career or a talent gives its holder. The identifier of one that is not shipped is also its name. */
export interface PersonalMeter extends Meter {
  identifier: string;
}

/** Where an actor keeps the value of a meter. */
export type MeterField = "tension" | "progress" | `meters.${string}`;

export const isMeterField = (field: string): field is MeterField => /^(tension|progress|meters\.\w+)$/.test(field);

/** A stored key cannot hold all that a name can, so other characters go by their codes. */
export const meterField = (identifier: string): MeterField =>
  `meters.${identifier.replace(/[^a-zA-Z0-9]/g, (sign) => `_${sign.charCodeAt(0)}_`)}`;

export const meterIdentifier = (field: string): string =>
  field.replace("meters.", "").replace(/_(\d+)_/g, (_, code: string) => String.fromCharCode(Number(code)));

const TRACKER_REF = "Tracker.";

/** Effects name a tracker by identifier. This stands for its UUID wherever an actor is loaded. */
export const trackerRef = (identifier = ""): string => TRACKER_REF + identifier;

export const trackerNamedBy = (ref: string): string | undefined =>
  ref.startsWith(TRACKER_REF) ? ref.slice(TRACKER_REF.length) : undefined;

/** A mark as a receipt keeps it. One that names no meter is the party's tension. */
export interface FiredMark extends Line {
  who?: string;
  name?: string;
  field?: string;
}

export const causeOfMark = ({ at, who, field }: FiredMark): Cause =>
  who ? `mark ${at} ${who} ${field}` : `mark ${at}`;
