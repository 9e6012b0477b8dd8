import { SYSTEM_ID } from "../foundry/system";
import { noteHotReload } from "../foundry/templates";

/** Foundry's hot reload renews a template under its path alone, while partials are used by name. */
export function reloadPartials(): void {
  Hooks.on("hotReload", ({ packageId, path, content }) => {
    if (packageId !== SYSTEM_ID) return;
    noteHotReload();
    const [, folder, name] = /templates[\\/](partials|item)[\\/](.+)\.hbs$/.exec(path) ?? [];
    const prefix = folder === "item" ? `${SYSTEM_ID}.item` : SYSTEM_ID;
    if (name) Handlebars.registerPartial(`${prefix}.${name}`, Handlebars.compile(content));
  });
}
