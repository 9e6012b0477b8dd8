// The system on the sandbox's documents, with the saved world and the shipped compendia, but no page and no server.
// A window prepares its views as it does in a browser, and gives its markup as text.
import "./no-page";
import "../../sandbox/client/documents";
import { readFileSync } from "node:fs";
import { beforeEach, describe, vi } from "vitest";
import { applications } from "../../sandbox/client/applications";
import { createCanvas } from "../../sandbox/client/core/canvas";
import { createConfig } from "../../sandbox/client/core/config";
import { createGame, loadDocuments } from "../../sandbox/client/core/game";
import { canvas, CONFIG, fill, game, Hooks, ui } from "../../sandbox/client/core/globals";
import { installGlobals } from "../../sandbox/client/core/namespace";
import { connection } from "../../sandbox/client/data/connection";
import { LANGUAGES, shippedStrings } from "../../tools/build/languages";
import { shippedContent } from "../support/content";
import { checked, failOnLoggedErrors } from "./strict";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

export const content = shippedContent();
const manifest = read("system.json");
const world = read("tests/saved/fixtures/format-1.json");
const strings = Object.fromEntries(LANGUAGES.map((lang) => [lang, shippedStrings(lang, content[lang].names)]));

for (const pack of manifest.packs) {
  const [lang, name] = pack.name.split("-");
  const metadata = { ...pack, id: `animusz.${pack.name}`, packageType: "system", packageName: "animusz" };
  world.packs.push({ metadata, locked: true, documents: [...content[lang][name].values()], folders: [] });
}
connection.socket.emitWithAck = async (_event, id) =>
  JSON.stringify(world.packs.find(({ metadata }) => metadata.id === id).documents);

const [GM, PLAYER] = world.users.map(({ _id }) => _id);
fill(CONFIG, createConfig());
fill(canvas, createCanvas({}));
createGame({ manifest, world }, GM);
fill(game, { keybindings: { register: () => {} } });
const complain = (_key, { format }) => console.error(format.text);
fill(ui, { combat: {}, notifications: { warn: complain, error: complain } });
installGlobals();
// Any file but a language is served empty.
vi.stubGlobal("fetch", async (path) => {
  const lang = /lang\/(\w+)\.json$/.exec(path)?.[1];
  return lang ? Response.json(strings[lang]) : new Response("");
});
applications.ux.TextEditor.enrichHTML = async (html) => html;

await import("../../src/animusz");
Hooks.callAll("init");
loadDocuments({ world });
canvas.draw(game.scenes.contents[0]);

/** The markup of all of a window's parts, with one of its tabs open. */
export async function draw(app, tab?) {
  if (tab) app.tabGroups.main = tab;
  const options = { isFirstRender: true };
  app._configureRenderOptions(options);
  const context = await app._prepareContext(options);
  // Foundry gives a class to the open tab alone.
  for (const each of Object.values(context.tabs ?? {})) each.cssClass ??= "";
  let html = "";
  for (const [id, { template }] of Object.entries(app._configureRenderParts(options))) {
    html += await applications.handlebars.renderTemplate(template, await app._preparePartContext(id, context, options));
  }
  return checked(html);
}

/** The markup of a window with each of its tabs open in turn. */
export async function drawTabs(app) {
  const tabs = {};
  for (const id of Object.keys(app._prepareTabs("main"))) tabs[id] = await draw(app, id);
  return tabs;
}

const renders = vi.spyOn(applications.api.ApplicationV2.prototype, "render").mockResolvedValue(undefined);

/** The window that a function opens. */
export async function opened(open) {
  renders.mockClear();
  await open();
  await vi.waitUntil(() => renders.mock.contexts.length);
  return renders.mock.contexts[0];
}

/** Declares tests for the GM and for a player, in each language and with no fallback on English. */
export function forEachViewer(declare) {
  const viewers = LANGUAGES.flatMap((lang) => [GM, PLAYER].map((userId) => ({ lang, userId, isGm: userId === GM })));
  describe.each(viewers)("in $lang, GM: $isGm", ({ lang, userId, isGm }) => {
    failOnLoggedErrors();
    beforeEach(() => {
      fill(game, { userId });
      Object.assign(game.i18n, { lang, translations: strings[lang] });
    });
    declare({ lang, isGm });
  });
}
