import { readFileSync } from "node:fs";
import { examplesIn, namesInUse, promised } from "../saved/promises";
import { expect, forceFaces, messages, notifications, test } from "../support";
import { itemId, numbers, submit } from "./cast";

test.use({ seed: "build/demo-world.json" });

const PAGE = readFileSync("docs/macros.md", "utf8");
const EXAMPLES = examplesIn(PAGE);

/** The first column of the table under a heading. */
const listed = (heading) =>
  [
    ...PAGE.split(`# ${heading}\n`)[1]
      .split(/\n#|\| Option/)[0]
      .matchAll(/^\| `([\w.]+)/gm),
  ].map(([, name]) => name);

// Names may be added here, and never taken away: macros in people's worlds call them.
const NAMES = `test use play rollTest spendAnimusz rollGn answerTest react resultOf useAbility send submit
  openGmPanel openCreation openAdvancement openBrowser openTrade openForecast TestRoll rules.derive rules.score rules.odds`.split(
  /\s+/,
);
const UNPROMISED = ["rules.lineOdds", "rules.verdictOf"];

test("the API is as pinned and documented, and its examples work", { tag: "@thorough" }, async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("Player 1");
  const functions = await gm.evaluate(() => {
    const { rules, ...rest } = game.system.api;
    const all = [...Object.entries(rest), ...Object.entries(rules).map(([name, value]) => [`rules.${name}`, value])];
    return all.map(([name, value]) => (typeof value === "function" ? name : `${name} is no function`));
  });
  expect(functions).toEqual([...NAMES, ...UNPROMISED]);
  expect(listed("The API")).toEqual(NAMES);
  expect(listed("Hooks")).toEqual(["animusz.preTest", "animusz.test", "animusz.renderChatCard"]);

  // All that the first release offered is still there, and its examples are among those that are run below.
  const { examples, ...released } = promised();
  expect([...EXAMPLES.values()]).toEqual(expect.arrayContaining(Object.values(examples)));
  for (const [kind, names] of Object.entries(await namesInUse(gm))) {
    const present = new Set(names);
    // The four conditions are now keys of an object that takes any.
    const lost = released[kind].filter((name) => !present.has(name.replace(/(?<=\.conditions\.)\w+/, "*")));
    expect(lost, kind).toEqual([]);
  }

  const unrun = new Set(EXAMPLES.keys());
  const run = async (page, name, faces = []) => {
    expect(EXAMPLES.has(name), name).toBe(true);
    unrun.delete(name);
    await forceFaces(page, faces);
    const data = { name, type: "script", command: EXAMPLES.get(name) };
    await page.evaluate(async (data) => void (await (await Macro.create(data)).execute()), data);
  };
  const last = (page) =>
    page.evaluate(() => {
      const { id, system } = game.messages.contents.at(-1);
      return { id, ...system.test, result: game.system.api.resultOf(id) };
    });
  const actor = await player.evaluate(async () => {
    const { character } = game.user;
    await character.update({ "system.attributes": { memory: 3, perception: 2, intuition: 6 } });
    canvas.tokens.placeables.find(({ document }) => !document.actorLink).setTarget(true);
    return character.uuid;
  });

  await run(player, "Turn reckless and strike", Array(20).fill(2));
  expect(await last(player)).toMatchObject({ card: { name: "Strike", stance: "reckless" } });

  await run(player, "Spend Animusz on a failure", [2, 4, 3, 2]);
  const rescued = await last(player);
  expect(rescued.result).toEqual({
    settled: true,
    passed: true,
    successes: 3,
    margin: 0,
    boons: 0,
    banes: 0,
    gnDice: 0,
  });

  await run(gm, "Ask the party to keep watch");
  await messages(player).last().locator("[data-an-do=roll]").first().click();
  await expect(messages(player)).toHaveCount(4);
  expect(await last(player)).toMatchObject({ misHidden: true, result: null });

  await run(player, "A misfortune die on my own Perception");
  await run(player, "Remark on banes", [3, 3, 1]);
  await player.evaluate(() => game.system.api.test("perception"));
  expect((await last(player)).user.roll.faces).toMatchObject({ trait: [3, 3], misfortune: [1] });
  await expect(notifications(player)).toContainText(["Something stirs"]);

  await test.step("the hook sees the check of a request and of an answer too", async () => {
    const check = { attribute: "perception" };
    await submit(gm, { kind: "request", actors: [actor], check });
    await expect(messages(player)).toHaveCount(6);
    await messages(player).last().locator("[data-an-do=roll]").first().click();
    await expect(messages(player)).toHaveCount(7);
    expect((await last(player)).user.roll.faces.misfortune).toHaveLength(1);

    const { message } = await gm.evaluate(
      (options) => {
        const foe = canvas.tokens.placeables.find(({ document }) => !document.actorLink);
        return game.system.api.rollTest({ actor: foe.actor.uuid, ...options });
      },
      { check, opposedBy: check, targets: [actor] },
    );
    await expect(messages(player)).toHaveCount(8);
    await player.evaluate(([message, actor]) => game.system.api.answerTest(message, actor), [message, actor]);
    await expect.poll(async () => (await last(player)).targets[0].roll?.faces.misfortune).toHaveLength(1);
    await player.evaluate(() => ui.notifications.clear());
  });

  await test.step("a skill needs only its identifier, and a test needs an actor", async () => {
    await player.evaluate(() => game.system.api.use({ skill: "herbalism" }));
    expect((await last(player)).user.roll.check).toMatchObject({ attribute: "memory", skill: "herbalism" });
    const nobody = await player.evaluate(() => game.system.api.rollTest({ check: { attribute: "memory" } }));
    expect(nobody).toMatchObject({ ok: false, reason: "actorGone" });
  });

  await run(player, "Odds and bare dice", [2, 4, 1, 3, 5]);
  await expect(notifications(player)).toContainText(["Successes: 2. Three or more come up 50% of the time."]);
  await run(gm, "Nightfall");
  await expect(messages(player).last()).toContainText("In force: Darkness");
  expect([...unrun]).toEqual([]);

  const cancelled = await player.evaluate((actor) => {
    Hooks.once("animusz.preTest", () => false);
    return game.system.api.rollTest({ actor, check: { attribute: "memory" } });
  }, actor);
  expect(cancelled).toMatchObject({ ok: false, reason: "cancelled" });

  await test.step("a target reacts, and the windows open", async () => {
    await forceFaces(gm, [...Array(5).fill(2), ...Array(20).fill(3)]);
    const { message } = await gm.evaluate((actor) => {
      const foe = canvas.tokens.placeables.find(({ name }) => name === "Sergeant Rook").actor;
      return game.system.api.rollTest({ actor: foe.uuid, card: foe.items.getName("Strike").id, targets: [actor] });
    }, actor);
    const args = [message, actor, await itemId(gm, actor, "Dodge")];
    expect(await gm.evaluate((args) => game.system.api.react(...args), args)).toMatchObject({ ok: true });
    await player.evaluate(() => Promise.all([game.system.api.openBrowser("gear"), game.system.api.openTrade()]));
    await expect(player.locator(".application:is(.an-browser, .an-trade)")).toHaveCount(2);
    await gm.evaluate(() => game.system.api.openForecast());
    await gm.locator(".application.an-forecast [data-action=close]").click();
  });

  const { tracker, chest } = await gm.evaluate(async (actor) => {
    const meters = [{ identifier: "favour", name: "Favour", max: 5 }];
    await fromUuidSync(actor)
      .items.find(({ type }) => type === "career")
      .update({ system: { meters } });
    const tracker = await Actor.create({ name: "Clock", type: "tracker" });
    const chest = await Actor.create({ name: "Chest", type: "store", system: { money: 20 } });
    return { tracker: tracker.uuid, chest: chest.uuid };
  }, actor);
  const { party, strike, rope } = await gm.evaluate(() => ({
    party: game.actors.find(({ type }) => type === "party").uuid,
    strike: game.messages.contents[0].id,
    rope: game.packs.get("animusz.en-gear").index.contents[0].uuid,
  }));
  const intents = {
    apply: { message: strike },
    undo: { message: rescued.id },
    stance: { actor, stance: "conservative" },
    condition: { actor, condition: "shaken", rounds: 2 },
    breath: { actor },
    sleep: { actors: [actor], untilMorning: true },
    addItems: { actor, items: [rope] },
    request: { actors: [actor], check: { attribute: "memory" }, mis: 2, misHidden: false, blind: true, note: "Who?" },
    effects: { actors: [actor], effects: [{ kind: "stress", amount: 2 }] },
    circumstance: { off: "darkness" },
    meter: { actor, meter: "favour", value: 2 },
    tracker: { actor: tracker, delta: 2 },
    open: { actors: [chest], open: true },
    transfer: { actor: chest, to: actor, coins: 4 },
    split: { actor: chest, party, coins: 8 },
    session: {},
    fortune: { actors: [actor], amount: 1 },
    experience: { actors: [actor], amount: 5, note: "The bell" },
    tension: { party, delta: 2 },
  };
  expect(listed("Intents").sort()).toEqual(Object.keys(intents).sort());
  for (const [kind, fields] of Object.entries(intents))
    expect(await submit(gm, { kind, ...fields }), kind).toMatchObject({ ok: true });
  expect(await numbers(gm, actor)).toMatchObject({ stance: "conservative", experience: 5 });
  const stored = (uuid) => table.server.world().actors.find(({ _id }) => uuid.endsWith(_id)).system;
  expect([actor, tracker, chest].map(stored)).toMatchObject([
    { meters: { favour: 2 } },
    { progress: 2 },
    { open: true, money: 8 },
  ]);
  expect(await numbers(gm, party)).toMatchObject({ tension: 2 });
});
