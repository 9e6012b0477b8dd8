import { expect, messages, notifications, ready, test } from "../support";
import { edit } from "./cast";

const NAME = "<b>Żółć</b>";

/** A GM who reads English, and a player who reads Polish and owns one hero. */
async function seat(table, heroOf) {
  const gm = await table.join("gm");
  const owner = await table.userId("player1");
  const data = { ...(await gm.evaluate(heroOf)), ownership: { [owner]: 3 } };
  const id = await gm.evaluate(async (data) => (await Actor.create(data)).id, data);
  const player = await table.join("player1", { lang: "pl" });
  const stored = () => gm.evaluate((id) => game.actors.get(id).toObject(), id);
  const open = async (page, action) => {
    await page.evaluate(
      (id) =>
        game.actors
          .get(id)
          .sheet.render(true)
          .then(() => {}),
      id,
    );
    await page.locator(`.an-hero [data-action="${action}"]`).click();
  };
  const submit = (intent) =>
    player.evaluate((intent) => game.system.api.submit(intent), { actor: `Actor.${id}`, ...intent });
  return { gm, player, id, stored, open, submit };
}

const held = ({ items }, type) => items.filter((item) => item.type === type);
const identifiers = (hero, type) => held(hero, type).map(({ system }) => system.identifier);
const key = (root, id) => root.locator(`[data-key="${id}"]`);
const dialogButton = (page, action) => page.locator(`.an-dialog button[data-action="${action}"]`);

async function openTab(root, id) {
  await root.locator(`[role=tab][data-tab="${id}"]`).click();
  await expect(root.locator(`.tab[data-tab="${id}"]`)).toBeVisible();
}

test("a player makes a hero in their own language", { tag: "@thorough" }, async ({ table }) => {
  const { gm, player, stored, open, submit } = await seat(table, () => ({ name: "Nowy", type: "character" }));
  const blank = await stored();
  const wizard = player.locator(".an-creation");
  const press = (action) => wizard.locator(`.an-footer :is([data-action="${action}"], [data-key="${action}"])`).click();
  const value = (id, to) => wizard.locator(`input[data-id="${id}"][value="${to}"]`);
  const pick = (id) => wizard.locator(`.an-tile[data-key="${id}"]`).click();
  const life = key(wizard, "life").locator("dd");
  await open(player, "create");

  await test.step("choices move the budgets and the derived values", async () => {
    await wizard.getByLabel("Imię").fill(NAME);
    await pick("sellsword");
    await expect(key(wizard, "armour").locator("dd")).toHaveText(/^[1-3]$/);
    await press("next");
    await value("strength", 8).click();
    await expect(key(wizard, "attributePoints")).toContainText("58 / 55");
    await expect(life).toHaveText("23");
    await expect(value("agility", 8)).toBeDisabled();

    await openTab(wizard, "review");
    await wizard.locator('[data-action="finish"]').click({ force: true });
    await expect(notifications(player).last()).toContainText("Wydano o 3 punkty cech za dużo.");
    await openTab(wizard, "attributes");
    await value("memory", 3).click();
    await value("education", 4).click();
    await press("next");
    await pick("heavy-hand");
    await press("next");
    await pick("overhead-blow");
    await wizard.getByRole("button", { name: "Czerwona strona" }).click();
    await expect(key(wizard, "overhead-blow").locator(".an-card--reckless")).toBeVisible();
    await press("next");
    await value("melee", 10).click();
    await value("athletics", 10).click();
    await value("command", 7).click();
    await expect(key(wizard, "skillPoints")).toContainText("9 / 10");
    await expect(key(wizard, "characterPoints")).toContainText("3 / 5");
    await press("back");
    await expect(key(wizard, "overhead-blow").getByRole("button")).toHaveAttribute("aria-pressed", "true");
  });

  await test.step("a reload and a look at a random hero lose nothing, and write nothing", async () => {
    await player.reload();
    await ready(player);
    await open(player, "create");
    await expect(wizard.locator('.tab[data-tab="cards"]')).toBeVisible();
    await expect(wizard.getByLabel("Imię")).toHaveValue(NAME);
    await press("random");
    await expect(key(wizard, "characterPoints")).toContainText("5 / 5");
    await expect(wizard.locator(".an-notice")).toHaveCount(0);
    await press("restore");
    await expect(wizard).toContainText("Zostały 2 punkty postaci.");
    expect(await stored()).toEqual(blank);
  });

  await test.step("the authority checks the hero again", async () => {
    const attributes = { ...blank.system.attributes, strength: 8 };
    const blueprint = { career: "", attributes, skills: [], cards: [], talents: [] };
    expect(await submit({ kind: "createHero", name: NAME, blueprint, items: [] })).toMatchObject({
      reason: "careerMissing",
    });
  });

  await test.step("the end writes everything, ready for play", async () => {
    await press("finish");
    await expect(wizard).toHaveCount(0);
    const hero = await stored();
    expect(hero).toMatchObject({ name: NAME, system: { attributes: { strength: 8, memory: 3, education: 4 } } });
    expect(held(hero, "career")).toMatchObject([{ name: "Rębajło", img: hero.img }]);
    expect(Object.fromEntries(held(hero, "skill").map(({ system }) => [system.identifier, system.value]))).toEqual({
      melee: 10,
      athletics: 10,
      command: 7,
    });
    expect(held(hero, "action").filter(({ system }) => system.set !== "standard")).toMatchObject([
      { system: { identifier: "overhead-blow" } },
    ]);
    expect(held(hero, "action").length).toBeGreaterThan(8);
    expect(held(hero, "talent").map(({ system }) => system.category)).toEqual(["tactics", "unique"]);
    expect(hero.system.sockets).toEqual([held(hero, "talent")[0]._id, ""]);
    expect([...held(hero, "weapon"), ...held(hero, "armour")].map(({ system }) => system.equipped)).toEqual([
      true,
      true,
      true,
    ]);
    await expect(messages(gm).last()).toContainText(NAME);
  });

  await test.step("a made hero is replaced only after a confirmation", async () => {
    const { _id } = await stored();
    await gm.evaluate(async (id) => {
      const actor = game.actors.get(id);
      await game.system.api.submit({ kind: "condition", actor: actor.uuid, condition: "dying" });
      await actor.update({ "system.meters.favour": 2 });
    }, _id);
    await expect.poll(async () => (await stored()).effects.length).toBe(1);
    const made = await stored();
    await open(player, "create");
    await press("random");
    await press("finish");
    await expect(player.locator(".an-dialog")).toContainText("Rębajło");
    await dialogButton(player, "no").click();
    expect(await stored()).toEqual(made);

    await press("finish");
    await dialogButton(player, "yes").waitFor();
    await gm.evaluate(
      (id) =>
        game.actors
          .get(id)
          .createEmbeddedDocuments("Item", [{ name: "Ring", type: "gear" }])
          .then(() => {}),
      made._id,
    );
    await dialogButton(player, "yes").click();
    await expect(notifications(player).filter({ hasText: "nie było zgody" })).toHaveCount(1);

    await press("finish");
    await expect(player.locator(".an-dialog")).toContainText("Ring");
    await dialogButton(player, "yes").click();
    await expect(wizard).toHaveCount(0);
    const remade = await stored();
    expect(remade.items.filter(({ _id }) => made.items.some((old) => old._id === _id))).toEqual([]);
    expect(held(remade, "career")).toHaveLength(1);
    expect(remade.system).toMatchObject({ conditions: { dying: null }, meters: { favour: 0 } });
  });
});

test("a player spends experience, takes it back and changes career", { tag: "@thorough" }, async ({ table }) => {
  const { gm, player, stored, open, submit } = await seat(table, async () => {
    const heroes = await game.packs.get("animusz.en-heroes").getDocuments();
    return heroes.find(({ name }) => name.startsWith("Halszka")).toObject();
  });
  const before = await stored();
  const shop = player.locator(".an-advancement");
  const button = (id) => key(shop, id).locator(".an-pick");
  const entry = (text) => shop.locator(".an-ledger > li").filter({ hasText: text });
  const expectExperience = (left) => expect(key(shop, "experience").locator("dd")).toHaveText(String(left));
  const buy = async (id, left) => {
    await button(id).click();
    await expectExperience(left);
  };
  await open(player, "advance");

  await test.step("a refusal says why, and the GM's award shows at once", async () => {
    await expect(button("melee")).toHaveText("Kup za 8 PD");
    await button("melee").click({ force: true });
    await expect(notifications(player).last()).toContainText("To kosztuje 8 PD, a masz 0.");
    await open(gm, "advance");
    const own = gm.locator(".an-advancement");
    await own.locator('[role=tab][data-tab="ledger"]').click();
    await own.getByRole("spinbutton").fill("56");
    await own.getByLabel("What for").fill(NAME);
    await own.getByRole("button", { name: "Award" }).click();
    await expectExperience(56);
  });

  await test.step("each kind of purchase costs its price", async () => {
    await button("melee").dblclick();
    await expectExperience(48);
    await buy("melee", 28);
    await buy("lore", 25);
    await openTab(shop, "attributes");
    await buy("dexterity", 15);
    await expect(messages(gm).last()).toContainText("Dexterity 5");
    await expect(messages(player).last()).toContainText("Zręczność 5");
    await openTab(shop, "cards");
    await buy("lunge", 12);
    await expect(key(shop, "lunge")).toHaveCount(0);
    await openTab(shop, "talents");
    await shop.locator(".an-pick").first().click();
    await expectExperience(9);
    expect(await submit({ kind: "advance", subject: "memory", price: 1 })).toMatchObject({ reason: "priceChanged" });
    expect(await submit({ kind: "advance", subject: "education", price: 10 })).toMatchObject({
      reason: "unknownOption",
    });

    const hero = await stored();
    expect(hero.system.attributes.dexterity).toBe(5);
    expect(held(hero, "skill").map(({ system }) => [system.identifier, system.value])).toEqual(
      expect.arrayContaining([
        ["melee", 11],
        ["lore", 3],
      ]),
    );
    expect(identifiers(hero, "action")).toContain("lunge");
  });

  await test.step("the ledger refunds the latest step first", async () => {
    await openTab(shop, "ledger");
    await expect(entry(NAME)).toContainText("+56");
    await expect(entry("Melee 10")).toContainText("Najpierw zwróć podniesienie do 11.");
    for (const [text, left] of [
      ["Melee 11", 29],
      ["Melee 10", 37],
      ["Umiejętność", 40],
      ["Zręczność 5", 50],
      ["Karta", 53],
    ]) {
      await entry(text).first().getByRole("button").click();
      await expectExperience(left);
    }
    await expect(messages(player).filter({ hasText: "Zręczność 5" })).toHaveCount(2);
    const hero = await stored();
    expect(hero.system.attributes).toEqual(before.system.attributes);
    for (const type of ["skill", "action"])
      expect(held(hero, type).map(({ system }) => system)).toEqual(held(before, type).map(({ system }) => system));
  });

  await test.step("a new career costs 10 and refunds the bought talent that it drops", async () => {
    await openTab(shop, "career");
    await button("piper").click();
    await expect(player.locator(".an-dialog")).toContainText("Odzyskasz 3 PD.");
    await dialogButton(player, "yes").click();
    await expectExperience(46);
    const hero = await stored();
    expect([identifiers(hero, "career"), identifiers(hero, "talent"), hero.system.sockets]).toEqual([
      ["piper"],
      [],
      ["", ""],
    ]);
    await expect(messages(gm).last()).toContainText("Dudziarz");
  });

  await test.step("a career is finished once enough has been bought in it", async () => {
    const finish = shop.locator("[data-action=finish]");
    await expect(finish).toBeDisabled();
    const hero = await stored();
    const [subject] = held(hero, "career")[0].system.skills;
    const bought = ["skill", "skill", "skill", "card", "card", "talent"].map((kind, index) => ({
      ...{ id: `bought${index}`, kind, amount: -1, subject, name: "", value: 0, refunded: false },
    }));
    await edit(gm, `Actor.${hero._id}`, { "system.ledger": [...hero.system.ledger, ...bought] });
    await finish.click();
    await expectExperience(56);
    await expect(finish).toHaveCount(0);
    await expect(messages(gm).last()).toContainText("finishes a career");
  });

  await gm.evaluate(
    (id) =>
      game.actors
        .get(id)
        .delete()
        .then(() => {}),
    before._id,
  );
  await expect(shop).toHaveCount(0);
});
