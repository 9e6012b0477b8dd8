import { SYSTEM_ID } from "../foundry/system";

/** Foundry's hot reload renews a template under its path alone, while partials are used by name. */
export function reloadPartials(): void {
  Hooks.on("hotReload", ({ packageId, path, content }) => {
    if (packageId !== SYSTEM_ID) return;
    // A card with a stamp would not be drawn again.
    for (const app of foundry.applications.instances.values()) {
      for (const card of app.element?.querySelectorAll("[data-stamp]") ?? []) card.removeAttribute("data-stamp");
    }
    const [, folder, name] = /templates[\\/](partials|item)[\\/](.+)\.hbs$/.exec(path) ?? [];
    const prefix = folder === "item" ? `${SYSTEM_ID}.item` : SYSTEM_ID;
    if (name) Handlebars.registerPartial(`${prefix}.${name}`, Handlebars.compile(content));
  });
}
