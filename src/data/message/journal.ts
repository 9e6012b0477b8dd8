import type { Change } from "../../rules";
import { arrayField, objectField, stringField } from "../fields";
import type { Shape } from "../fields";

/** An item's data as `toObject` gives it, or a part of it. */
export type ItemData = { _id: string } & Record<string, unknown>;

/** Changes to one actor's items. Each names its item by id and gives absolute values, so repeating it changes nothing. */
export interface ItemWrites {
  actor: string;
  create?: ItemData[];
  update?: ItemData[];
  remove?: string[];
}

/** All that one command writes besides its message. */
export interface Writes {
  intent: string;
  changes: Change[];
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
