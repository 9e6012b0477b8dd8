// Migrates a world of an older format, and keeps a world of any other format from being written to.
import { authority } from "../commands/send";
import { FORMAT, formatRefusal, outdatedTypes } from "../data/migrations/format";
import { setting } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { causeOf } from "../rules";
import { notify } from "../text/notify";
import { refusalText } from "../text/terms";
import { t } from "../text/translate";

/** Says why not, if writing is not allowed. */
function mayWrite(permanent = false): boolean {
  const found = formatRefusal();
  if (found) notify("warn", refusalText(found), { permanent });
  return !found;
}

/** The new format is noted last, so that an interrupted run is simply made again. With nothing to rewrite, it is silent. */
async function upgrade(): Promise<void> {
  const rewrites = outdatedTypes().length > 0;
  try {
    if (rewrites) {
      notify("info", t("Migration.started"));
      await (await import("../data/migrations/world")).migrateWorld();
    }
    await game.settings.set(SYSTEM_ID, "format", FORMAT);
    if (rewrites) notify("info", t("Migration.done"));
    authority.actorsChanged();
  } catch (error) {
    notify("error", t("Migration.failed", { cause: causeOf(error) }), { permanent: true });
  }
}

/** Resolves to whether the world can be played. */
export async function guardSavedData(): Promise<boolean> {
  for (const name of ["Actor", "Item", "ActiveEffect"] as const) {
    Hooks.on(`preCreate${name}`, () => mayWrite());
    Hooks.on(`preUpdate${name}`, () => mayWrite());
  }
  Hooks.on("preUpdateChatMessage", ({ type }) => type === "base" || mayWrite());

  const saved = setting("format");
  if (saved < FORMAT && game.users.activeGM === game.user) await upgrade();
  else mayWrite(saved > FORMAT);
  return !formatRefusal();
}
