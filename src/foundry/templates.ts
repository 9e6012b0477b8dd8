import { SYSTEM_ID, systemPath } from "./system";

export const templatePath = (name: string): string => systemPath(`templates/${name}.hbs`);

let partials: Promise<unknown> | undefined;

/** Registers `templates/partials/x.hbs` as `animusz.x`. Foundry does not wait for `init`, so every render awaits this. */
export const loadPartials = (): Promise<unknown> =>
  (partials ??= foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(PARTIALS.map((name) => [`${SYSTEM_ID}.${name}`, templatePath(`partials/${name}`)])),
  ));

export async function renderTemplate(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

let edition = 0;

/** Goes up with each hot reload. A window that skips drawing what is unchanged must compare this too. */
export const templateEdition = (): number => edition;

export const noteHotReload = (): void => void edition++;
