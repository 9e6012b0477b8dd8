import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MIGRATIONS } from "../../src/data/migrations/list";
import { formatAfter, migrate } from "../../src/data/migrations/migrate";
import { edit, numbers, submit } from "../e2e/cast";
import { test } from "../package/scratch";
import { expect, forceFaces, messages, notifications, ready, sendChat } from "../support";
import { expectWhole } from "./opened";
import { aged, savedWorld, systemsIn } from "./worlds";

const FORMAT_1_TYPES =
  "character npc party action skill talent career weapon armour gear partyCard test request report".split(" ");

const saved = savedWorld();
for (const { type, system } of systemsIn(saved)) migrate(MIGRATIONS, type, system);
const [scene] = saved.scenes;
const halszka = `Actor.${saved.actors[0]._id}`;
const sergeant = (({ _id, actorId }) => `Scene.${scene._id}.Token.${_id}.Actor.${actorId}`)(scene.tokens[2]);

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
    await expectWhole(gm, saved);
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
    expect(await ola.evaluate(() => game.settings.get("animusz", "format"))).toBe(formatAfter(MIGRATIONS));
    await expect(notifications(gm)).toHaveCount(0);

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
  test.use({
    seed: aged(savedWorld()),
    // The built system, with the made-up migrations in place of its own.
    systemDir: async ({ scratch }, use) => {
      cpSync("dist", scratch, { recursive: true });
      const madeUp = readFileSync("tests/saved/made-up-migrations.ts", "utf8").replace(
        "export const MIGRATIONS =",
        "return",
      );
      const parts = readFileSync("dist/parts/system.js", "utf8").split(/(?=\[\{format:2,steps:)/);
      expect(parts).toHaveLength(2);
      writeFileSync(join(scratch, "parts/system.js"), parts.join(`(() => {${madeUp}})() ?? `));
      await use(scratch);
    },
  });

  test("is migrated if older, and left alone if newer", { tag: "@thorough" }, async ({ table }) => {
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

    // With the fight gone, the authority would have work to do.
    await gm.evaluate(async () => void (await game.settings.set("animusz", "format", 4)));
    await gm.evaluate(async () => void (await game.combats.contents[0].delete()));
    const before = stored();
    await gm.reload();
    await ready(gm);
    await expect(notifications(gm).first()).toContainText("saved by a newer Animusz (format 4; this version knows 3)");
    await sendChat(ola, "/test strength");
    await expect(notifications(ola).filter({ hasText: "newer Animusz" })).toHaveCount(1);
    expect(await submit(gm, { kind: "session" })).toMatchObject({ ok: false, reason: "newerFormat" });
    await edit(gm, halszka, { "system.wounds": 9 });
    await edit(gm, `Item.${saved.items[0]._id}`, { name: "Changed" });
    // A write of the GM's own, which any of the authority's would have come before.
    await sendChat(gm, "Time to update.");
    await expect(messages(ola).last()).toContainText("Time to update.");
    expect({ ...stored(), messages: stored().messages.slice(0, -1) }).toEqual(before);
  });
});
