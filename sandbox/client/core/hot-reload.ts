// Takes in a changed file of the system as Foundry's hot reload does: a hook, then styles, templates or strings.
import Handlebars from "handlebars";
import type { ChangedFile } from "../../common/protocol";
import { instances } from "../applications/api/application";
import { connection } from "../data/connection";
import { game, Hooks } from "./globals";
import { loadStyles } from "./system-files";

async function takeIn(file: ChangedFile): Promise<void> {
  const { extension, path, content } = file;
  // Foundry leaves this reload to the user.
  if (extension === "js") return location.reload();
  if (!Hooks.call("hotReload", file)) return;
  if (extension === "css") return loadStyles(game.system, `?${Date.now()}`);
  if (extension === "json") await game.i18n.initialize();
  else Handlebars.registerPartial(path, Handlebars.compile(content));
  for (const app of instances.values()) void app.render();
}

export function followSystemFiles(): void {
  connection.socket.on("hotReload", takeIn);
}
