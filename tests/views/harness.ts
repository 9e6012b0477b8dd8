// For views of plain data. Import this before anything of src/, which needs Foundry's globals to load.
import Handlebars from "handlebars";
import { beforeEach, describe } from "vitest";
import { helpers } from "../../sandbox/client/applications/helpers";
import { CONST, fill, game } from "../../sandbox/client/core/globals";
import { Localization } from "../../sandbox/client/core/i18n";
import { Collection } from "../../sandbox/common/collection";
import { installDataGlobals } from "../../sandbox/common/data-globals";
import { LANGUAGES, shippedStrings } from "../../tools/build/languages";
import { shippedContent } from "../support/content";
import { failOnLoggedErrors } from "./strict";

export { render, textOf } from "./strict";

installDataGlobals();
Object.assign(globalThis, { game, CONST, Handlebars });

export const content = shippedContent();

/** Adds to `game` whatever else a view reads. Reading what nobody has given throws. */
export const give = (members) => fill(game, members);

Handlebars.registerHelper(helpers);
(await import("../../src/apps/base/helpers")).registerHelpers();

/** Declares tests once for each language. A text that the language lacks fails them: there is no fallback on English. */
export function inEachLanguage(declare) {
  describe.each(LANGUAGES)("in %s", (lang) => {
    const translations = shippedStrings(lang, content[lang].names);
    failOnLoggedErrors();
    beforeEach(() => {
      const i18n = Object.assign(new Localization(), { lang, translations });
      give({ i18n, items: new Collection(), actors: new Collection() });
    });
    declare(lang);
  });
}
