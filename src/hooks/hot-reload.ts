import { SYSTEM_ID } from "../foundry/system";

/** Foundry's hot reload renews a template under its path alone, while partials are used by name. */
export function reloadPartials(): void {
  Hooks.on("hotReload", ({ packageId, path, content }) => {
    const name = /templates[\\/]partials[\\/](.+)\.hbs$/.exec(path)?.[1];
    if (name && packageId === SYSTEM_ID)
      Handlebars.registerPartial(`${SYSTEM_ID}.${name}`, Handlebars.compile(content));
  });
}
