import { API } from "./api";
import { registerActorSheets } from "./apps/actor/register";
import { registerHelpers } from "./apps/base/helpers";
import { registerItemSheets } from "./apps/item/register";
import { registerWelcome, welcomeOnce } from "./apps/welcome";
import { addTestCommand } from "./chat/command";
import { addTestLinks } from "./chat/links";
import { AnimuszMessage } from "./chat/message";
import { migrateOnLoad } from "./data/migrations/format";
import { registerDocuments } from "./documents/register";
import { registerSettings } from "./foundry/settings";
import { loadPartials } from "./foundry/templates";
import { startAuthority } from "./hooks/authority";
import { supportDiceSoNice } from "./hooks/dice-so-nice";
import { ignoreDoubleClicks } from "./hooks/double-click";
import { reloadPartials } from "./hooks/hot-reload";
import { acceptHotbarDrops } from "./hooks/hotbar";
import { registerKeys } from "./hooks/keys";
import { keepViewsFresh, refreshEverything } from "./hooks/refresh";
import { guardSavedData } from "./hooks/saved-data";
import { addSidebarButtons } from "./hooks/sidebar";

Hooks.once("init", () => {
  registerDocuments();
  migrateOnLoad();
  Object.assign(CONFIG.ChatMessage, { documentClass: AnimuszMessage });
  registerSettings(refreshEverything);
  addSidebarButtons();
  registerHelpers();
  registerActorSheets();
  Object.assign(game.system, { api: API });
  registerItemSheets();
  addTestLinks();
  addTestCommand();
  acceptHotbarDrops();
  registerKeys();
  registerWelcome();
  supportDiceSoNice();
  reloadPartials();
  void loadPartials();
});

Hooks.once("ready", () => {
  startAuthority();
  keepViewsFresh();
  ignoreDoubleClicks();
  void guardSavedData().then((playable) => (playable ? welcomeOnce() : undefined));
});
