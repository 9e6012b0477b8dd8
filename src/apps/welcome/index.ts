// The GM's welcome. Its window is loaded on demand, since most sessions never show it.
import { setting } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";

const openWelcome = async (): Promise<void> => (await import("./welcome")).showWelcome();

/** A settings menu must be a window's class, so this one stands in for the window that is not loaded yet. */
class WelcomeMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await openWelcome();
    return this;
  }
}

export function registerWelcome(): void {
  game.settings.registerMenu(SYSTEM_ID, "welcome", {
    name: "ANIMUSZ.Welcome.menu.name",
    label: "ANIMUSZ.Welcome.menu.label",
    hint: "ANIMUSZ.Welcome.menu.hint",
    icon: "fa-solid fa-door-open",
    type: WelcomeMenu,
    restricted: true,
  });
}

export async function welcomeOnce(): Promise<void> {
  if (setting("welcomed") || game.users.activeGM !== game.user) return;
  await openWelcome();
  await game.settings.set(SYSTEM_ID, "welcomed", true);
}
