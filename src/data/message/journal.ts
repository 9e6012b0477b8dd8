import type { FieldWrite, ItemWrites, Switches } from "../../rules";
import { arrayField, objectField, stringField } from "../fields";
import type { Shape } from "../fields";

export interface Step {
  from: number;
  to: number;
}

/** All that one command writes besides its message. */
export interface Writes {
  intent: string;
  changes: FieldWrite[];
  items?: ItemWrites[];
  /** A plain update of one actor, made in the same write as its changes. */
  actorUpdate?: { actor: string; data: Record<string, unknown> };
  /** The count of game sessions, and the world time. A message of the first release holds only the value to rise to. */
  session?: Step;
  time?: Step;
  /** The switches of circumstances as they are to stand, and the revision that this makes. */
  circumstances?: Step & Pick<Switches, "list">;
  /** Its place among commands that were decided together, each on top of the one before. */
  place?: number;
}

/** What lets any of the system's messages record a command exactly once. */
export interface Journal {
  /** The commands that this message has taken. */
  intents: string[];
  /** Writes that were promised. The actors show which are made; the authority makes the rest, and later clears this. */
  pending: Writes[];
}

export const journalShape = (): Shape<Journal> => ({
  intents: arrayField(stringField()),
  pending: arrayField(objectField<Writes>()),
});
