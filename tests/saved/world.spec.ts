import { cpSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";
import { MIGRATIONS } from "../../src/data/migrations/list";
import { migrate } from "../../src/data/migrations/migrate";
import { edit, numbers, submit } from "../e2e/cast";
import { test } from "../package/scratch";
import { expect, forceFaces, messages, notifications, ready, sendChat } from "../support";
import { aged, savedWorld, systemsIn } from "./worlds";

const FORMAT_1_TYPES =
  "character npc party action skill talent career weapon armour gear partyCard test request report".split(" ");

const saved = savedWorld();
for (const { type, system } of systemsIn(saved)) migrate(MIGRATIONS, type, system);
const [scene] = saved.scenes;
const halszka = `Actor.${saved.actors[0]._id}`;
const sergeant = (({ _id, actorId }) => `Scene.${scene._id}.Token.${_id}.Actor.${actorId}`)(scene.tokens[2]);

/** All that the page holds, in the shape of a saved world. Effects are left out, since 14 stores them otherwise. */
const opened = (page) =>
  page.evaluate(async () => {
    const names = ["actors", "items", "messages", "scenes", "combats", "journal", "macros", "folders"];
    const plain = (documents) => documents.map((document) => document.toObject());
    const documents = plain(await game.packs.get("world.skrzynia").getDocuments());
    return { ...Object.fromEntries(names.map((name) => [name, plain(game[name].contents)])), packs: [{ documents }] };
  });

const withoutEffects = (data) =>
  JSON.parse(JSON.stringify(data, (key, value) => (key === "effects" && value[0]?._id ? undefined : value)));

/** The numbers that the table saw when the world was saved. */
async function expectAsLeft(page) {
  expect(await numbers(page, halszka)).toMatchObject({
    life: 21,
    animusz: 1,
    fatigue: 1,
    stress: 1,
    fortune: 2,
    stance: "reckless",
    experience: 20,
    statuses: [],
  });
  expect(await numbers(page, sergeant)).toMatchObject({
    life: 8,
    animusz: 2,
    fatigue: 0,
    stress: 0,
    fortune: 0,
    stance: "conservative",
    experience: 0,
    statuses: ["guarded", "shaken"],
  });
  expect(await page.evaluate(() => game.actors.getName("<b>Żółć</b>").system.attributes.strength)).toBe(4 + 2);
}

test.describe("the saved world", () => {
  test.use({ seed: savedWorld() });

  test("opens whole, and play goes on", { tag: "@generations" }, async ({ table }) => {
    expect(new Set(systemsIn(saved).map(({ type }) => type))).toEqual(new Set(FORMAT_1_TYPES));

    const gm = await table.join("gm");
    const ola = await table.join("Ola", { lang: "pl" });
    const { packs, ...held } = await opened(gm);
    for (const [name, documents] of Object.entries(held))
      expect(documents, name).toMatchObject(withoutEffects(saved[name]));
    expect(packs[0].documents).toMatchObject(saved.packs[0].documents);
    await expectAsLeft(gm);
    const rolls = await gm.evaluate(() =>
      game.messages.map(({ rolls }) => rolls.map((roll) => [roll.constructor.name, roll.total])),
    );
    expect(rolls).toEqual(
      saved.messages.map(({ rolls }) => rolls.map((json) => JSON.parse(json)).map((roll) => [roll.class, roll.total])),
    );
    await expect(messages(gm)).toHaveCount(saved.messages.length);
    await expect(messages(gm).filter({ hasText: "Memory" })).toContainText("5 successes against MIS 5");
    await expect(messages(ola).filter({ hasText: "Coś pluska" })).not.toContainText("MIS 4");
    expect(systemsIn(table.server.world()), "opening changes nothing").toEqual(systemsIn(saved));

    await forceFaces(ola, [2]);
    await messages(ola).last().locator("[data-an-do=animusz]").first().click();
    await expect(messages(gm).last()).toContainText("3 successes against MIS 3");
    await ola.locator('#hotbar [data-slot="1"]').click();
    await expect(messages(gm).last()).toContainText("Strength");
    await gm.evaluate(async () => void (await (await game.combats.contents[0].nextRound()).nextRound()));
    await expect.poll(async () => (await numbers(gm, sergeant)).statuses).toEqual([]);

    // An exported hero, imported over a blank one.
    await gm.evaluate(async () => void (await game.combats.contents[0].delete()));
    await gm.waitForFunction((uuid) => !fromUuidSync(uuid).system.fight, halszka);
    const downloading = gm.waitForEvent("download");
    await gm.evaluate((uuid) => fromUuidSync(uuid).exportToJSON(), halszka);
    const json = readFileSync(await (await downloading).path(), "utf8");
    const copy = await gm.evaluate(
      async (json) => (await (await Actor.create({ name: "Blank", type: "character" })).importFromJSON(json)).uuid,
      json,
    );
    const [original, imported] = [halszka, copy].map((uuid) => {
      const { name, img, system, items, prototypeToken } = table.server
        .world()
        .actors.find(({ _id }) => uuid.endsWith(_id));
      return { name, img, system, items, prototypeToken };
    });
    // The copy also stores the defaults of fields that are newer than the world.
    expect(imported).toMatchObject(original);
  });

  test("keeps its waiting outcomes, and its Undo", async ({ table }) => {
    const gm = await table.join("gm");
    const press = (title, control) =>
      messages(gm).filter({ hasText: title }).last().locator(`[data-an-do=${control}]`).click();
    await press("Nie takie marsze bywały", "apply");
    await expect.poll(() => numbers(gm, halszka)).toMatchObject({ life: 21, fatigue: 0 });
    await press("Cios znad głowy", "undo");
    await expect.poll(() => numbers(gm, halszka)).toMatchObject({ life: 21, fatigue: 0, fortune: 3 });
    await expect.poll(() => numbers(gm, sergeant)).toMatchObject({ life: 23, statuses: ["guarded", "shaken"] });
    await press("Life −7", "undo");
    await expect.poll(() => numbers(gm, halszka)).toMatchObject({ life: 28 });
    await expect.poll(() => numbers(gm, sergeant)).toMatchObject({ statuses: ["shaken"] });
    // Its reports have no receipt to undo.
    await expect(gm.locator(".an-chat--report [data-an-do=undo]")).toHaveCount(0);
  });
});

test.describe("a world of another format", () => {
  test.use({ seed: aged(savedWorld()) });

  test("is migrated if older, and left alone if newer", { tag: "@generations" }, async ({ table, scratch }) => {
    test.slow();
    cpSync("dist", scratch, { recursive: true });
    const alias = { "./list": resolve("tests/saved/made-up-migrations.ts") };
    await build({ logLevel: "warn", resolve: { alias }, build: { outDir: scratch } });
    await table.restart({ systemDir: scratch });
    const stored = () => table.server.world();
    const format = () => stored().settings.find(({ key }) => key === "animusz.format")?.value;

    const ola = await table.join("Ola");
    await expectAsLeft(ola);
    expect(await submit(ola, { kind: "breath", actor: halszka })).toMatchObject({ ok: false, reason: "olderFormat" });

    table.expectError(/The disk is full/);
    const restore = table.server.intercept(({ documentName }) => {
      if (documentName === "ChatMessage") throw new Error("The disk is full");
    });
    const gm = await table.join("gm");
    await notifications(gm).filter({ hasText: "could not be updated: The disk is full" }).waitFor({ timeout: 60_000 });
    expect(format()).toBeUndefined();
    restore();
    await gm.reload();
    await ready(gm);
    await expect.poll(format, { timeout: 60_000 }).toBe("3");
    expect(systemsIn(stored())).toMatchObject(systemsIn(savedWorld()));
    expect(JSON.stringify(systemsIn(stored()))).not.toMatch(/"(hurt|harm|dmg|about)":/);
    expect(stored().packs[0].locked).toBe(true);
    await expectAsLeft(ola);
    await edit(ola, halszka, { "system.hurt": -1 });
    expect(stored().actors[0].system).toMatchObject({ wounds: 1 });
    expect(await submit(ola, { kind: "stance", actor: halszka, stance: "conservative" })).toMatchObject({ ok: true });

    // The release knows format 1 only. With the fight gone, its authority would have work to do.
    await table.restart({ systemDir: "dist" });
    await expect(notifications(ola).first()).toContainText("saved by a newer Animusz (format 3; this version knows 1)");
    await gm.evaluate(async () => void (await game.combats.contents[0].delete()));
    const before = stored();
    await gm.reload();
    await ready(gm);
    await sendChat(ola, "/test strength");
    await expect(notifications(ola).filter({ hasText: "newer Animusz" })).toHaveCount(2);
    expect(await submit(gm, { kind: "session" })).toMatchObject({ ok: false, reason: "newerFormat" });
    await edit(gm, halszka, { "system.wounds": 9 });
    await edit(gm, `Item.${saved.items[0]._id}`, { name: "Changed" });
    // A write of the GM's own, which any of the authority's would have come before.
    await sendChat(gm, "Time to update.");
    await expect(messages(ola).last()).toContainText("Time to update.");
    expect({ ...stored(), messages: stored().messages.slice(0, -1) }).toEqual(before);
  });
});
