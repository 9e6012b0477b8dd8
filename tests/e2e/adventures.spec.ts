import { expect, notifications, showSidebar, test } from "../support";

test("an adventure imports from its compendium, and a second import adds only what is missing", async ({ table }) => {
  const gm = await table.join("gm");
  const importIt = async () => {
    await gm.locator(".compendium-directory").getByRole("button", { name: "The Long Shift" }).click();
    const done = gm.evaluate(() => new Promise((resolve) => Hooks.once("importAdventure", () => resolve(true))));
    await gm.getByRole("button", { name: "Import the adventure" }).click();
    await done;
  };
  const stock = () =>
    gm.evaluate(() =>
      [game.actors, game.scenes, game.journal, game.folders].map((all) => all.map(({ id }) => id).sort()),
    );
  const roof = await gm.evaluate(async () => {
    return (await Actor.create({ name: "Mine", type: "tracker", system: { identifier: "roof" } })).uuid;
  });
  await showSidebar(gm, "compendium");
  await gm.locator('[data-pack="animusz.en-campaign"] button').click();
  await importIt();
  const first = await stock();

  await gm.evaluate(async () => {
    await game.actors.getName("Basilisk").update({ name: "Cockerel" });
    await game.scenes.getName("The Foundry").tokens.getName("Slag Man (1)").delete();
    await game.scenes.getName("The Old Gallery").delete();
  });
  await importIt();
  expect(await stock()).toEqual(first);
  const kept = await gm.evaluate(() => [
    !!game.actors.getName("Cockerel"),
    !!game.scenes.getName("The Foundry").tokens.getName("Slag Man (1)"),
    game.actors.filter(({ system }) => system.identifier === "roof").length,
  ]);
  expect(kept).toEqual([true, false, 1]);

  await gm.evaluate(() => void game.journal.getName("The Long Shift").sheet.render(true));
  await expect(gm.locator(`.journal-sheet .content-link[data-uuid="${roof}"]`)).toHaveText("Roof");
  await expect(gm.locator(".an-test-link--broken, .content-link.broken")).toHaveCount(0);

  // Nobody is selected, and the party's reward still finds it, once.
  await gm.evaluate(async () => {
    const heroes = await Actor.createDocuments(["A", "B", "C"].map((name) => ({ name, type: "character" })));
    for (const party of game.actors.filter(({ type }) => type === "party")) await party.delete();
    await Actor.create({ name: "Band", type: "party", system: { members: heroes.map(({ uuid }) => uuid) } });
  });
  await gm.locator('[data-test="tension +2"] a').click();
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Band").system.tension)).toBe(2);
});

test("an import says so when the world's older copy of the text stands in for the new one", async ({ table }) => {
  const gm = await table.join("gm");
  const importIt = () =>
    gm.evaluate(async () => {
      const pack = game.packs.get("animusz.en-campaign");
      const { _id } = pack.index.find(({ name }) => name === "The Long Shift");
      if (!game.journal.has(_id)) await JournalEntry.create({ _id, name: "My notes" }, { keepId: true });
      await (await pack.getDocument(_id)).import();
      await game.scenes.getName("The Old Gallery").delete();
    });
  await importIt();
  await importIt();
  await expect(notifications(gm).filter({ hasText: "“My notes” was already in the world" })).toHaveCount(1);
});
