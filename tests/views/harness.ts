// Views and templates without a browser. Import this before anything of src/, which needs Foundry's globals to load.
import { readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { afterEach, beforeEach, describe, expect, vi } from "vitest";
import { helpers } from "../../sandbox/client/applications/helpers";
import { CONST, fill, game } from "../../sandbox/client/core/globals";
import { Localization } from "../../sandbox/client/core/i18n";
import { Collection } from "../../sandbox/common/collection";
import { installDataGlobals } from "../../sandbox/common/data-globals";
import { loadContent } from "../../tools/build/content";
import { LANGUAGES, shippedStrings } from "../../tools/build/languages";

installDataGlobals();
Object.assign(globalThis, { game, CONST, Handlebars });

/** The shipped compendia, by language. */
export const content = loadContent();

/** Adds to `game` whatever else a view reads. Reading what nobody has given throws. */
export const give = (members) => fill(game, members);

Handlebars.registerHelper(helpers);
(await import("../../src/apps/base/helpers")).registerHelpers();

const compile = (name) => Handlebars.compile(readFileSync(`templates/${name}.hbs`, "utf8"), { strict: true });

for (const [folder, prefix] of Object.entries({ partials: "animusz", item: "animusz.item" })) {
  for (const name of readdirSync(`templates/${folder}`).map((file) => file.replace(/\.hbs$/, ""))) {
    Handlebars.registerPartial(`${prefix}.${name}`, compile(`${folder}/${name}`));
  }
}

const templates = {};

/**
 * Renders `templates/<name>.hbs` in strict mode, where printing a field that the view lacks throws.
 * So does a value that prints as rubbish, or a blank in a sentence that was not filled in.
 */
export function render(name, view) {
  const html = (templates[name] ??= compile(name))(view);
  expect(html.match(/.{0,60}(\[object |\bundefined\b|\bNaN\b|ANIMUSZ\.|{\w+}).{0,20}/)?.[0]).toBeUndefined();
  return html;
}

/** What markup reads as, with single spaces. Entities are left as they are. */
export const textOf = (html) =>
  html
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();

/** Declares tests once for each language. A text that the language lacks fails them: there is no fallback on English. */
export function inEachLanguage(declare) {
  describe.each(LANGUAGES)("in %s", (lang) => {
    const translations = shippedStrings(lang, content[lang].names);
    let errors;
    beforeEach(() => {
      const i18n = Object.assign(new Localization(), { lang, translations });
      give({ i18n, items: new Collection(), actors: new Collection() });
      errors = vi.spyOn(console, "error").mockImplementation(() => {});
    });
    afterEach(() => {
      const logged = new Set(errors.mock.calls.flat());
      errors.mockRestore();
      expect([...logged]).toEqual([]);
    });
    declare(lang);
  });
}
