import type { FieldWrite, ItemWrites } from "../../rules";
import { arrayField, objectField, stringField } from "../fields";
import type { Shape } from "../fields";

/** All that one command writes besides its message. */
export interface Writes {
  intent: string;
  changes: FieldWrite[];
  items?: ItemWrites[];
  /** A plain update of one actor, made in the same write as its changes. */
  actorUpdate?: { actor: string; data: Record<string, unknown> };
  /** The count of game sessions, and the world time, to move on to. */
  session?: number;
  time?: number;
}

/** What lets any of the system's messages record a command exactly once. */
export interface Journal {
  /** The commands that this message has taken. */
  intents: string[];
  /** Writes that are promised and may not all be made yet. Whoever is the authority next completes them. */
  pending: Writes[];
}

export const journalShape = (): Shape<Journal> => ({
  intents: arrayField(stringField()),
  pending: arrayField(objectField<Writes>()),
});
