import { expect, ready, showSidebar, test } from "../support";

test.use({
  seed: {
    users: [
      { name: "Gamemaster", role: 4 },
      { name: "Ola", role: 1 },
    ],
    settings: [],
  },
});

const stock = (page) =>
  page.evaluate(() => ({
    heroes: game.actors
      .filter(({ type }) => type === "character")
      .map(({ name }) => name)
      .sort(),
    parties: game.actors
      .filter(({ type }) => type === "party")
      .map(({ name, system, items }) => [name, system.members.filter((uuid) => fromUuidSync(uuid)).length, items.size]),
    scenes: game.scenes.size,
  }));

test("a new world welcomes its GM once, and imports nothing twice", { tag: "@generations" }, async ({ table }) => {
  const ola = await table.join("Ola");
  const gm = await table.join("gm", { lang: "pl" });
  const welcome = gm.locator(".an-welcome");
  await expect(welcome).toContainText("Witaj w Animuszu");
  await expect(ola.locator(".an-welcome")).toHaveCount(0);

  await welcome.getByRole("button", { name: "Dodaj wszystko" }).evaluate((button) => [button.click(), button.click()]);
  await expect(welcome.getByRole("button", { name: "Otwórz przygodę" })).toHaveCount(3);
  await welcome.getByRole("button", { name: "Otwórz przygodę" }).first().click();
  await expect(gm.locator(".journal-entry-page .an-test-link").first()).toBeVisible();
  await expect(gm.locator(".an-test-link--broken, .content-link.broken")).toHaveCount(0);
  const first = await stock(gm);
  expect(first).toEqual({
    heroes: expect.any(Array),
    parties: [["Najemnicy", 4, 1]],
    scenes: 9,
  });
  expect(first.heroes).toHaveLength(4);

  // In the other language, only the hero who has gone comes back, into the same party.
  await gm.evaluate(async () => {
    await game.actors.getName("Jarek Kuna").delete();
    await game.actors.getName("Halszka Żelazna").update({ name: "Halina" });
    await game.settings.set("core", "language", "en");
  });
  await gm.reload();
  await ready(gm);
  await showSidebar(gm, "settings");
  await expect(welcome).toHaveCount(0);
  await gm.getByRole("button", { name: "Open the welcome" }).click();
  await welcome.getByRole("button", { name: "Add the heroes" }).click();
  await expect.poll(async () => (await stock(gm)).parties).toEqual(first.parties);
  const { heroes } = await stock(gm);
  expect(heroes).toHaveLength(4);
  expect(heroes).toEqual(expect.arrayContaining(["Halina", "Jarek the Marten"]));
  await welcome.getByRole("button", { name: "Done" }).click();
  await expect(welcome).toHaveCount(0);
});
