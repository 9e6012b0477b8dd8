// Lets contract specs make throwaway windows, with templates given as strings.
import { test as base } from "./index";
import type { Page } from "@playwright/test";

export * from "./index";

/**
 * Defines `probeClass(parts, options, Base)` in the page. A part is its template's text, or `{ html, ...config }`.
 * Foundry keeps templates as partials named by their paths, so a registered partial is never fetched.
 */
function installProbe() {
  const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
  globalThis.probeClass = (parts, options = {}, Base = ApplicationV2) => {
    const declare = ([id, part]) => {
      const { html, ...config } = typeof part === "string" ? { html: part } : part;
      const template = `probe/${foundry.utils.randomID()}.hbs`;
      Handlebars.registerPartial(template, Handlebars.compile(html));
      return [id, { template, ...config }];
    };
    return class Probe extends HandlebarsApplicationMixin(Base) {
      static DEFAULT_OPTIONS = { ...options, classes: ["probe"] };
      static PARTS = Object.fromEntries(Object.entries(parts).map(declare));
    };
  };
  globalThis.firstType = (documentName) => Object.keys(game.system.documentTypes[documentName])[0];
}

async function closeWindows() {
  const windows = [...foundry.applications.instances.values()].filter((app) => app.hasFrame);
  await Promise.all(windows.map((app) => app.close({ animate: false })));
  ui.notifications.clear();
}

const tabOf =
  (user: string) =>
  async ({ shared }, use: (page: Page) => Promise<void>) => {
    const page = await shared.tab(user);
    await page.evaluate(installProbe);
    await use(page);
    await page.evaluate(closeWindows);
  };

/** `gm` and `player` are tabs of the shared world. */
export const test = base.extend<{ gm: Page; player: Page }>({ gm: tabOf("gm"), player: tabOf("player1") });
