import { registerDocuments } from "./documents/register";
import { registerSettings } from "./foundry/settings";
import { loadPartials } from "./foundry/templates";

Hooks.once("init", () => {
  registerDocuments();
  registerSettings(() => undefined);
  void loadPartials();
});
