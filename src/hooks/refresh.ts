// Redraws what Foundry does not know to be stale: values derived from rounds, the party, settings, targets and time.
import { LiveWindow } from "../apps/base/windows";
import { refreshCards } from "../chat/message";
import type { DerivedData } from "../data/actor/models";
import { characterOf } from "../data/snapshots";
import { derivedOf } from "../documents/actor";
import { setting } from "../foundry/settings";
import { isOpen } from "../foundry/windows";
import { same } from "../rules";
import { onTableChange } from "./table-changes";

const windows = (): foundry.applications.api.ApplicationV2.Any[] =>
  [...foundry.applications.instances.values()].filter(isOpen);

const refreshLiveWindows = foundry.utils.debounce(() => {
  for (const app of windows()) if (app instanceof LiveWindow) void app.render();
}, 30);

/** A sheet marks with `data-aimed` what it shows of the user's targets, such as the chance of a thrown pot. */
const refreshAimedSheets = foundry.utils.debounce(() => {
  for (const app of windows())
    if (app.element.querySelector("[data-aimed]:not(.tab:not(.active) *)")) void app.render();
}, 30);

/** A talent lent to the party, or a condition that runs out, can change derived values. */
function rederive(actor: Actor.Implementation): void {
  const character = characterOf(actor, true);
  const fresh: Partial<DerivedData> = character ? derivedOf(character) : {};
  const current = Object.entries(fresh).every(([key, value]) => same(Reflect.get(actor.system, key), value));
  // Lending also decides whether a talent's own Active Effects apply.
  if (current && !(character && actor.itemTypes.talent.some(({ effects }) => effects.size))) return;
  actor.reset();
  // Foundry redraws bars only after a write to their own actor.
  for (const token of actor.getActiveTokens()) token.renderFlags.set({ refreshBars: true });
}

export function refreshEverything(): void {
  if (!game.ready) return;
  for (const app of windows()) {
    const isDialog = app instanceof foundry.applications.api.DialogV2;
    if (app.options.classes.includes("animusz") && !isDialog) void app.render();
  }
  refreshCards();
}

/** Pools hold the circumstances of the scene that is in view or active, as the world's items now define them. */
function followCircumstances(): void {
  const refresh = (): void => (setting("circumstances").list.length ? refreshEverything() : refreshLiveWindows());
  Hooks.on("canvasReady", refresh);
  Hooks.on("updateScene", (_scene, changed) => void ("active" in changed && refresh()));
  for (const verb of ["create", "update", "delete"] as const)
    Hooks.on(`${verb}Item`, ({ type }: Item.Implementation) => void (type === "circumstance" && refresh()));
}

export function keepViewsFresh(): void {
  onTableChange((actors, origin) => {
    for (const actor of actors) {
      if (actor === origin) continue;
      rederive(actor);
      actor.render();
    }
    refreshLiveWindows();
    refreshCards(actors.map(({ uuid }) => uuid));
  });
  // Each of these can take away the actor of a token.
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, () => refreshCards());
  // An original's sheet counts its tokens.
  for (const hook of ["createToken", "deleteToken"] as const)
    Hooks.on(hook, ({ actorLink, baseActor }: TokenDocument.Implementation) => void (actorLink || baseActor?.render()));
  for (const hook of ["targetToken", "controlToken", "createToken", "updateToken", "deleteToken"] as const) {
    Hooks.on(hook, refreshLiveWindows);
    Hooks.on(hook, refreshAimedSheets);
  }
  followCircumstances();
  Hooks.on("updateWorldTime", () => {
    refreshLiveWindows();
    refreshCards([]);
  });
}
