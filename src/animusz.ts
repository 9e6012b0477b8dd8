import { registerHelpers } from "./apps/base/helpers";
import { registerItemSheets } from "./apps/item/register";
import { registerDocuments } from "./documents/register";
import { registerSettings } from "./foundry/settings";
import { loadPartials } from "./foundry/templates";
import { startAuthority } from "./hooks/authority";

Hooks.once("init", () => {
  registerDocuments();
  registerSettings(() => undefined);
  registerHelpers();
  registerItemSheets();
  void loadPartials();
});

Hooks.once("ready", () => {
  startAuthority();
});
