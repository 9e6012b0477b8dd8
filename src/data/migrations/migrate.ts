// Brings plain saved data up to the present format.
import type { ACTOR_MODELS, ItemType, MESSAGE_MODELS } from "../models";

export type Subtype = keyof typeof ACTOR_MODELS | ItemType | keyof typeof MESSAGE_MODELS;

export type SystemData = Record<string, unknown>;

export interface Migration {
  /** The format that it leads to: 2 for the first, and one more for each after. */
  format: number;
  /**
   * Changes a document's `system` in place. It is run on old data, on new data and on any part of either, as in an
   * update or a token's delta, so it acts only on the old keys that it finds. An old key overrides the new one.
   */
  steps: Partial<Record<Subtype, (system: SystemData) => void>>;
}

/** The format of the first release, and of any world that does not name another. */
const FIRST_FORMAT = 1;

export function formatAfter(migrations: readonly Migration[]): number {
  const stray = migrations.find(({ format }, index) => format !== FIRST_FORMAT + index + 1);
  if (stray) throw new Error(`The migration to format ${stray.format} is out of order.`);
  return FIRST_FORMAT + migrations.length;
}

/** A document carries no format of its own, since it may come from a file or a compendium, so every step is tried. */
export function migrate(migrations: readonly Migration[], type: Subtype, system: SystemData): SystemData {
  for (const { steps } of migrations) steps[type]?.(system);
  return system;
}
