// What it takes to borrow a world on a server that the tests did not start.
import type { Page } from "@playwright/test";

export const OUTSIDE_URL = process.env.FOUNDRY_URL?.replace(/\/(join|game)?\/?$/, "");
export const OUTSIDE_GM = { name: process.env.FOUNDRY_GM ?? "Gamemaster", password: process.env.FOUNDRY_PASSWORD };
export const SCRATCH_MARK = "[scratch]";

/** Reads the join page only: merely joining as a GM would let the system migrate the world. */
export async function refuseUnlessScratch(page: Page) {
  await page.goto(`${OUTSIDE_URL}/join`);
  await page.locator('button[name="join"]').waitFor();
  const titles = [await page.title(), ...(await page.locator("h1").allTextContents())];
  if (titles.some((title) => title.toLowerCase().includes(SCRATCH_MARK))) return;
  throw new Error(
    `Refusing to test in "${titles[0]}": tests create and delete documents. ` +
      `Use a world that you can spare, with ${SCRATCH_MARK} in its title.`,
  );
}

const COLLECTIONS = ["combats", "messages", "scenes", "actors", "items", "journal", "macros", "folders", "users"];

export const takeStock = (gm: Page) =>
  gm.evaluate(
    (collections) => ({
      users: Object.fromEntries(game.users.map((user) => [user.name, user.id])),
      documents: collections.map((name) => [name, game[name].map(({ id }) => id)]),
      packs: game.packs.map((pack) => pack.collection),
      settings: [...game.settings.settings.values()]
        .filter(({ namespace, scope }) => namespace === game.system.id && scope === "world")
        .map(({ key }) => [key, JSON.stringify(game.settings.get(game.system.id, key))]),
    }),
    COLLECTIONS,
  );

/** Deletes what was made since stock was taken, and puts the system's world settings back. */
export const restoreStock = (gm: Page, stock: Awaited<ReturnType<typeof takeStock>>) =>
  gm.evaluate(async ({ documents, packs, settings }) => {
    for (const [name, kept] of documents) {
      for (const made of game[name].filter(({ id }) => !kept.includes(id))) await made.delete();
    }
    for (const made of game.packs.filter((pack) => !packs.includes(pack.collection))) await made.deleteCompendium();
    for (const [key, json] of settings) {
      if (JSON.stringify(game.settings.get(game.system.id, key)) === json) continue;
      await game.settings.set(game.system.id, key, JSON.parse(json));
    }
  }, stock);
