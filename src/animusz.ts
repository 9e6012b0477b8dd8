import { API } from "./api";
import { registerHelpers } from "./apps/base/helpers";
import { registerItemSheets } from "./apps/item/register";
import { AnimuszMessage } from "./chat/message";
import { registerDocuments } from "./documents/register";
import { registerSettings } from "./foundry/settings";
import { loadPartials } from "./foundry/templates";
import { startAuthority } from "./hooks/authority";
import { ignoreDoubleClicks } from "./hooks/double-click";
import { keepViewsFresh, refreshEverything } from "./hooks/refresh";
import { addSidebarButtons } from "./hooks/sidebar";

Hooks.once("init", () => {
  registerDocuments();
  Object.assign(CONFIG.ChatMessage, { documentClass: AnimuszMessage });
  registerSettings(refreshEverything);
  addSidebarButtons();
  registerHelpers();
  Object.assign(game.system, { api: API });
  registerItemSheets();
  void loadPartials();
});

Hooks.once("ready", () => {
  startAuthority();
  keepViewsFresh();
  ignoreDoubleClicks();
});
