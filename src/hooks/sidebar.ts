import { openBrowser, openForecast, openGmPanel, openWorkshop } from "../apps/on-demand";
import { t } from "../text/translate";

/** Adds a button under a sidebar directory, once. It is Foundry's own kind of button, so it takes none of our styles. */
function addDirectoryButton(directory: HTMLElement, id: string, label: string, open: () => unknown): void {
  if (directory.querySelector(`[data-animusz="${id}"]`)) return;
  const button = Object.assign(directory.ownerDocument.createElement("button"), { type: "button", textContent: label });
  button.dataset.animusz = id;
  button.addEventListener("click", () => void open());
  (directory.querySelector(".directory-footer") ?? directory).append(button);
}

export function addSidebarButtons(): void {
  Hooks.on("renderActorDirectory", (_app, element) => {
    if (game.user.isGM) addDirectoryButton(element, "gm-panel", t("Gm.title"), openGmPanel);
    if (game.user.isGM) addDirectoryButton(element, "opponents", t("Browser.opponents"), () => openBrowser("npc"));
    if (game.user.isGM) addDirectoryButton(element, "forecast", t("Forecast.title"), openForecast);
  });
  Hooks.on("renderItemDirectory", (_app, element) => {
    addDirectoryButton(element, "browser", t("Browser.title"), openBrowser);
    if (game.user.isGM) addDirectoryButton(element, "workshop", t("Workshop.title"), openWorkshop);
  });
}
