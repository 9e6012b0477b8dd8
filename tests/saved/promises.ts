// What a build offers to macros, links and saved worlds. `fixtures/promises.json` is that of the first release.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

export const promised = () => JSON.parse(readFileSync("tests/saved/fixtures/promises.json", "utf8"));

/** The scripts of docs/macros.md, by their headings. */
export const examplesIn = (page: string) =>
  new Map(
    [...page.matchAll(/### (.+)\n\n(?:[^`#].*\n\n)?```js\n([^`]*(?:`[^`\n]*`[^`]*)*)```/g)].map(([, ...pair]) => pair),
  );

export const namesInUse = (page: Page): Promise<Record<string, string[]>> =>
  page.evaluate(async () => {
    const pathsOf = (field, path) => {
      if (field.fields) return Object.entries(field.fields).flatMap(([key, inner]) => pathsOf(inner, `${path}.${key}`));
      if (field.element) return pathsOf(field.element, `${path}.*`);
      const choices = typeof field.choices === "object" ? field.choices : [];
      return [path, ...(Array.isArray(choices) ? choices : Object.keys(choices ?? {})).map((one) => `${path}=${one}`)];
    };
    const documents = (await Promise.all(game.packs.map((pack) => pack.getDocuments()))).flat();
    const { rules, ...api } = game.system.api;
    return {
      api: [...Object.keys(api), ...Object.keys(rules).map((name) => `rules.${name}`)],
      settings: [...game.settings.settings.keys()].filter((key) => key.startsWith("animusz.")),
      statuses: Object.values(CONFIG.statusEffects).flatMap(({ id, name }) => (name.startsWith("ANIMUSZ.") ? id : [])),
      paths: ["Actor", "Item", "ChatMessage"].flatMap((name) =>
        Object.entries(CONFIG[name].dataModels).flatMap(([type, { schema }]) => pathsOf(schema, type)),
      ),
      uuids: documents
        .flatMap((document) => [document, ...(document.pages ?? []), ...(document.items ?? [])])
        .map(({ uuid, system }) => `${uuid} ${system?.identifier ?? ""}`.trim()),
    };
  });
