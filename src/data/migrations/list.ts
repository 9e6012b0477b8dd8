import type { Migration } from "./migrate";

/** Every change to the saved data since format 1, oldest first. docs/releasing.md says how to add one. */
export const MIGRATIONS: readonly Migration[] = [
  // It only adds: conditions, meters, trackers, circumstances, reactions, bosses, mobs, stores, money and ranks.
  { format: 2, steps: {} },
];
