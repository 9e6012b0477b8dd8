// The format of saved data that this version reads and writes.
import { setting } from "../../foundry/settings";
import { refusal } from "../../rules";
import type { RefusalReason } from "../../rules";
import { ACTOR_MODELS, ITEM_MODELS, MESSAGE_MODELS } from "../models";
import { MIGRATIONS } from "./list";
import { formatAfter, migrate } from "./migrate";
import type { Subtype, SystemData } from "./migrate";

export const FORMAT = formatAfter(MIGRATIONS);

/** The subtypes whose saved data this world has yet to have rewritten. */
export const outdatedTypes = (): string[] =>
  MIGRATIONS.flatMap(({ format, steps }) => (format > setting("format") ? Object.keys(steps) : []));

/** Why nothing may be written to this world now. In another format, a write would lose or shadow what is saved. */
export function formatRefusal(): RefusalReason | undefined {
  const saved = setting("format");
  if (saved === FORMAT) return undefined;
  return refusal(saved > FORMAT ? "newerFormat" : "olderFormat", { saved, known: FORMAT });
}

/** Foundry passes all data through `migrateData`: what it loads, imports and is asked to update. */
export function migrateOnLoad(): void {
  for (const [type, Model] of Object.entries({ ...ACTOR_MODELS, ...ITEM_MODELS, ...MESSAGE_MODELS })) {
    // `Object.entries` forgets the type of its keys.
    Object.assign(Model, { migrateData: (system: SystemData) => migrate(MIGRATIONS, type as Subtype, system) });
  }
}
