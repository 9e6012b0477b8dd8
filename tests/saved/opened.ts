import { expect, type Page } from "@playwright/test";

const COLLECTIONS = ["actors", "items", "messages", "scenes", "combats", "journal", "macros", "folders"];

/** Active Effects and a scene's background are left out, since 14 stores them otherwise. */
const comparable = (data) =>
  JSON.parse(
    JSON.stringify(data, (key, value) =>
      (key === "effects" && value[0]?._id) || key === "background" ? undefined : value,
    ),
  );

/** A GM's page holds every value of a saved world. */
export async function expectWhole(gm: Page, saved) {
  const json = await gm.evaluate(async (names) => {
    const plain = (documents) => documents.map((document) => document.toObject());
    const own = game.packs.filter(({ metadata }) => metadata.packageType === "world");
    const packs = await Promise.all(own.map(async (pack) => plain(await pack.getDocuments())));
    return JSON.stringify({ ...Object.fromEntries(names.map((name) => [name, plain(game[name].contents)])), packs });
  }, COLLECTIONS);
  const held = JSON.parse(json);
  for (const name of COLLECTIONS) expect(held[name], name).toMatchObject(comparable(saved[name]));
  expect(held.packs).toMatchObject(saved.packs.map(({ documents }) => documents));
}
