import { isTracker, worldTrackers } from "../../data/trackers";
import { startTabbing } from "../../foundry/focus";
import { SYSTEM_ID } from "../../foundry/system";
import { load } from "../load";
import type { TrackerBar } from "./bar";
import { TrackerSheet } from "./sheet";

let bar: TrackerBar | undefined;

/** A world without trackers never fetches the bar. */
async function refreshBar(): Promise<void> {
  const loaded = (bar || worldTrackers().length > 0) && (await load(import("./bar")));
  if (loaded) await (bar ??= new loaded.TrackerBar()).refresh();
}

/** With no tracker in sight, the key is left to others. */
function focusBar(): boolean {
  const first = bar?.element?.querySelector<HTMLElement>("button, [tabindex]");
  if (!first) return false;
  startTabbing();
  first.focus();
  return true;
}

export function registerTrackers(): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, TrackerSheet, {
    types: ["tracker"],
    makeDefault: true,
    label: "TYPES.Actor.tracker",
  });
  game.keybindings.register(SYSTEM_ID, "trackers", {
    name: "ANIMUSZ.Tracker.key",
    editable: [{ key: "KeyK" }],
    onDown: focusBar,
  });
  // Foundry redraws its directory for a new name or permission, and knows nothing of hiding.
  Hooks.on("updateActor", (_actor, changed) => {
    if (foundry.utils.hasProperty(changed, "system.display")) void ui.actors?.render();
  });
  Hooks.once("ready", () => void refreshBar());
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const)
    Hooks.on(hook, (actor: Actor.Implementation) => void (isTracker(actor) && refreshBar()));
}
