// What an actor's tokens, items and exports must not get wrong.
import { readFileSync } from "node:fs";
import { expect, messages, test } from "../support/probe";
import { card, item, makeActor, makeFight, makeHero, makeScene, numbers, onFight, submit } from "./cast";
import { dropOn, onlySheet, openSheet, showTab } from "./windows";

test.afterEach(({ gm }) =>
  gm.evaluate(async () => {
    for (const documents of [game.combats, game.scenes]) for (const one of documents.contents) await one.delete();
  }),
);

test("a new actor's token sees, stays upright and is numbered", { tag: "@generations" }, async ({ gm }) => {
  const tokens = await gm.evaluate(async () => {
    const own = { lockRotation: false, sight: { range: 6 } };
    const made = await Actor.createDocuments([
      { name: "Hero", type: "character" },
      { name: "Wolf", type: "npc" },
      { name: "Scout", type: "character", prototypeToken: own },
      { name: "Blind", type: "character", prototypeToken: { sight: { enabled: false } } },
    ]);
    const shipped = async (pack) => (await game.packs.get(`animusz.en-${pack}`).getDocuments())[0];
    return [...made, await shipped("heroes"), await shipped("opponents")].map(({ prototypeToken: token }) => [
      token.sight.enabled,
      token.lockRotation,
      token.appendNumber,
    ]);
  });
  expect(tokens).toEqual([
    [true, true, false],
    [false, true, true],
    [true, false, false],
    [false, true, false],
    [true, true, false],
    [false, true, true],
  ]);
});

test("players know a linked actor by its token alone", async ({ gm, player, shared }) => {
  const hero = await makeHero(gm, "Ola", await shared.userId("player1"));
  const count = await makeActor(gm, {
    name: "Count Orlik",
    type: "npc",
    img: "systems/animusz/art/default/career.svg",
    prototypeToken: { actorLink: true, texture: { src: "systems/animusz/art/default/npc.svg" } },
  });
  await makeScene(gm, { Ola: hero, Stranger: count });
  const before = await gm.evaluate(() => game.messages.size);

  await gm.evaluate((actor) => game.system.api.rollTest({ actor, check: { attribute: "memory" } }), count);
  await submit(gm, { kind: "request", actors: [count], check: { attribute: "memory" } });
  const refusal = await player.evaluate(
    async ([actor, count]) => {
      CONFIG.Dice.randomUniform = () => 0.99;
      await game.system.api.rollTest({ actor, card: fromUuidSync(actor).items.getName("Cut").id, targets: [count] });
      CONFIG.Dice.randomUniform = Math.random;
      return JSON.stringify(await game.system.api.rollTest({ actor: count, check: { attribute: "memory" } }));
    },
    [hero, count],
  );
  await submit(gm, { kind: "apply", message: await gm.evaluate(() => game.messages.contents.at(-1).id) });
  await expect(messages(player).last().locator(".an-receipt").last()).toContainText("Stranger: Life");
  for (const index of [-3, -2, -1]) {
    const html = await messages(player).nth(index).innerHTML();
    expect(html).toContain("Stranger");
    expect(html).not.toMatch(/Orlik|career\.svg/);
  }
  expect(await gm.evaluate(() => game.messages.size)).toBe(before + 3);
  expect(refusal).toContain("Stranger");

  // Foundry lists such previews among an actor's tokens.
  await player.evaluate(() => void canvas.scene.tokens.getName("Ola").clone());
  await player.evaluate((hero) => fromUuidSync(hero).update({ name: "Halina" }).then(Boolean), hero);
  const names = (hero) => [fromUuidSync(hero).prototypeToken.name, ...canvas.scene.tokens.map(({ name }) => name)];
  await expect.poll(() => gm.evaluate(names, hero)).toEqual(["Halina", "Halina", "Stranger"]);

  await gm.evaluate(async () => {
    const token = canvas.scene.tokens.getName("Halina");
    token.clone({ name: "Preview" }, { keepId: true });
    await token.delete();
  });
  const { message } = await gm.evaluate(
    (actor) => game.system.api.rollTest({ actor, check: { attribute: "memory" } }),
    hero,
  );
  expect(await gm.evaluate((id) => game.messages.get(id).alias, message)).toBe("Halina");
});

test("a module hears of an edit to a token's bar, and can refuse it", async ({ gm }) => {
  const seen = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Ward", type: "character" });
    const seen = [];
    Hooks.once(
      "modifyTokenAttribute",
      ({ attribute, value }, updates) => (seen.push(attribute, value, updates), false),
    );
    for (let edit = 0; edit < 2; edit++) seen.push((await actor.modifyTokenAttribute("life", -2, true)).system.wounds);
    return seen;
  });
  expect(seen).toEqual(["life", -2, { "system.wounds": 2 }, 0, 2]);
});

test("an effect says why it does nothing, and one dropped on an item can be deleted there", async ({ gm }) => {
  const hero = await makeHero(gm, "Ola", undefined, [
    { ...item("armour", "Coat", { equipped: false }), effects: [{ name: "Warm" }] },
  ]);
  const [blessed, ...items] = await gm.evaluate(async (hero) => {
    const actor = fromUuidSync(hero);
    const effects = [{ name: "Blessed" }, { name: "Hasted", duration: { expired: true } }];
    const [blessed] = await actor.createEmbeddedDocuments("ActiveEffect", effects);
    return [blessed, actor.items.getName("Sword"), actor.items.getName("Cut")].map(({ uuid }) => uuid);
  }, hero);
  const rowOf = (sheet, name) => sheet.locator(".an-item").filter({ hasText: name });
  const sheet = await onlySheet(gm, hero);
  await showTab(sheet, "Effects");
  for (const [name, state] of Object.entries({ Blessed: /On\s*$/, Hasted: /Expired\s*$/, Warm: /Not in use\s*$/ }))
    await expect(rowOf(sheet, name)).toHaveText(state);

  for (const uuid of items) {
    const editor = await onlySheet(gm, uuid);
    await dropOn(editor, blessed);
    await expect(rowOf(editor, "Blessed")).toContainText("does not pass to the holder");
    await editor.getByRole("button", { name: /^Delete.*Blessed/ }).click();
    await gm.locator(".an-dialog [data-action=yes]").click();
    await expect(rowOf(editor, "Blessed")).toHaveCount(0);
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid).effects.size, uuid)).toBe(0);
  }
});

test("an item's effect lasts only while the item is in use", { tag: "@generations" }, async ({ gm }) => {
  const money = await gm.evaluate(async () => {
    const adding = (value) => {
      const change = { key: "system.money", value: String(value) };
      const modern = game.release.generation >= 14;
      const data = modern
        ? { system: { changes: [{ ...change, type: "add" }] } }
        : { changes: [{ ...change, mode: 2 }] };
      return [{ name: "Rich", ...data }];
    };
    const items = [
      { name: "Coat", type: "armour", system: { equipped: true }, effects: adding(1) },
      { name: "Axe", type: "weapon", system: { equipped: true }, effects: adding(10) },
      { name: "Charm", type: "gear", effects: adding(100) },
      { name: "Thrift", type: "talent", system: { category: "focus" }, effects: adding(1000) },
      { name: "Clerk", type: "career", system: { sockets: ["focus", "tactics"] } },
    ];
    const actor = await Actor.create({ name: "Miser", type: "character", items });
    const change = (name, system) => actor.items.getName(name).update({ system });
    const steps = [
      () => actor.update({ "system.sockets": [actor.items.getName("Thrift").id, ""] }),
      () => change("Coat", { equipped: false }),
      () => change("Axe", { equipped: false }),
      () => change("Charm", { quantity: 0 }),
      () => actor.update({ "system.sockets": ["", ""] }),
    ];
    const money = [actor.system.money];
    for (const step of steps) money.push((await step(), actor.system.money));
    return money;
  });
  expect(money).toEqual([111, 1111, 1110, 1100, 1000, 0]);
});

test("a hero exported mid-fight, in a party, keeps its numbers elsewhere", async ({ gm }) => {
  const hero = await makeHero(gm, "Traveller", undefined, [
    card("Wait", "support", { recharge: 3 }),
    item("career", "Guard", { sockets: ["focus", "tactics"] }),
    item("talent", "Hardy", { category: "tactics", bonuses: [{ stat: "life", amount: 4 }] }),
  ]);
  const band = item("partyCard", "Band", { sockets: ["tactics"] });
  await makeActor(gm, { type: "party", name: "Band", system: { members: [hero] }, items: [band] });
  const ids = await gm.evaluate(
    (hero) => ["Wait", "Hardy"].map((name) => fromUuidSync(hero).items.getName(name).id),
    hero,
  );
  await submit(gm, { kind: "lend", actor: hero, talent: ids[1] });
  const fight = await makeFight(gm, [(await makeScene(gm, { Traveller: hero })).Traveller.token]);
  await onFight(gm, fight, "startCombat");
  await gm.evaluate(([actor, card]) => game.system.api.rollTest({ actor, card }), [hero, ids[0]]);
  await submit(gm, { kind: "condition", actor: hero, condition: "shaken", rounds: 4 });
  await gm.evaluate(
    (hero) =>
      fromUuidSync(hero)
        .update({ system: { fatigue: 3, wounds: 2 } })
        .then(Boolean),
    hero,
  );
  for (let round = 1; round < 3; round++) await onFight(gm, fight, "nextRound");

  const shown = async (uuid) => {
    const { sheet, recharge } = await openSheet(gm, uuid);
    const left = await recharge("Wait").textContent();
    const condition = await sheet
      .getByText(/Shaken/)
      .first()
      .locator("..")
      .textContent();
    const { life, fatigue } = await numbers(gm, uuid);
    return { left, condition, life, fatigue };
  };
  const before = await shown(hero);
  expect(before).toMatchObject({ left: "2 rounds", condition: expect.stringContaining("through round 5") });
  const saved = gm.waitForEvent("download");
  await gm.evaluate((hero) => fromUuidSync(hero).exportToJSON(), hero);
  const json = readFileSync(await (await saved).path(), "utf8");
  await gm.evaluate((fight) => game.combats.get(fight).delete().then(Boolean), fight);

  const copy = await gm.evaluate(async (json) => {
    const actor = await Actor.create({ name: "Blank", type: "character" });
    return (await actor.importFromJSON(json)).uuid;
  }, json);
  // The authority has looked at the imported hero by the time that it takes another command.
  await submit(gm, { kind: "stance", actor: copy, stance: "reckless" });
  expect(await shown(copy)).toEqual({ ...before, condition: expect.stringContaining("3 rounds") });
});
