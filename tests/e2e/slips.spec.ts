// Slips of the hand: each does what was meant, once, or asks.
import { expect, forceFaces, messages, notifications, target, test } from "../support";
import {
  card,
  effect,
  item,
  itemId,
  line,
  makeActor,
  makeFight,
  makeHero,
  makeScene,
  numbers,
  onFight,
  submit,
} from "./cast";
import { button, choose, closeWindows, dropOn, figure, openSheet, showTab, stored } from "./windows";

const JEER = card("Jeer", "social", {
  check: { attribute: "charisma" },
  opposedBy: { attribute: "willpower" },
  success: [line(0, effect("stress", 2, "target"))],
});

/** Returns once every command that this tab has begun is done. */
const idle = (page, actor) => submit(page, { kind: "condition", actor, condition: "shaken", rounds: null });

/** A double click as slow as a person's: whatever the first half began is over before the second. */
async function slowDoubleClick(control, between) {
  const { mouse } = control.page();
  await control.click();
  await between();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

async function holdEnter(control, between) {
  const { keyboard } = control.page();
  await control.focus();
  await keyboard.down("Enter");
  await between();
  for (let repeat = 0; repeat < 3; repeat++) await keyboard.down("Enter");
  await keyboard.up("Enter");
}

test("a double click or a held key acts once", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeHero(gm, "Ada");
  const party = await makeActor(gm, { type: "party", name: "Band" });
  await gm.evaluate((hero) => game.user.update({ character: fromUuidSync(hero).id }).then(Boolean), hero);
  const dialog = gm.locator(".an-dialog");
  const once = async (press, control) => {
    const count = (await gm.evaluate(() => game.messages.size)) + 1;
    await press(control, async () => {
      await expect(messages(gm)).toHaveCount(count);
      await idle(gm, hero);
    });
    await idle(gm, hero);
    await idle(gm, hero);
    expect(await gm.evaluate(() => game.messages.size)).toBe(count);
  };

  await test.step("a card, the hotbar and a link", async () => {
    const sheet = await openSheet(gm, hero);
    await once(holdEnter, sheet.card("Cut"));
    await sheet.dialog("Strength").click();
    await button(gm.locator(".an-pool"), "Put on the hotbar").click();
    await closeWindows(gm);
    for (const press of [slowDoubleClick, holdEnter]) await once(press, button(gm.locator("#hotbar"), "Strength"));
    await gm.evaluate(() => ChatMessage.create({ content: "[[/test memory]]" }).then(Boolean));
    await once(holdEnter, gm.locator("#chat [data-an-link=roll]"));
  });

  await test.step("an award is given once, while tension takes quick clicks", async () => {
    await gm.evaluate(() => game.system.api.openGmPanel());
    const panel = gm.locator(".an-gm");
    await showTab(panel, "Awards");
    const { fortune } = await numbers(gm, hero);
    await button(panel, "Award fortune").dblclick();
    await panel.locator("[data-action=tension][data-delta='1']").dblclick();
    await expect.poll(() => numbers(gm, party)).toMatchObject({ tension: 2 });
    expect(await numbers(gm, hero)).toMatchObject({ fortune: fortune + 1 });
    await closeWindows(gm);
  });

  await test.step("sleep asks once, and the second half of a click on Cancel plays no card beneath", async () => {
    const sheet = await openSheet(gm, hero);
    await sheet.button("Sleep").click();
    await sheet.button("Sleep").dispatchEvent("click");
    await expect(dialog).toContainText("A night's sleep for Ada?");
    await button(dialog, "Cancel").click();
    await expect(dialog).toHaveCount(0);
    const count = await messages(gm).count();
    await sheet.card("Cut").dispatchEvent("click", { detail: 2 });
    await idle(gm, hero);
    await idle(gm, hero);
    expect([await stored(gm, hero, "system.sleeps"), await messages(gm).count()]).toEqual([0, count]);
    await closeWindows(gm);
  });

  await test.step("the wizard keeps picks through a change of career, and Next stops at the summary", async () => {
    const blank = await makeActor(gm, { type: "character", name: "New" });
    await gm.evaluate((blank) => game.system.api.openCreation(fromUuidSync(blank)), blank);
    const wizard = gm.locator(".an-creation");
    const pick = async (step, id) => {
      await showTab(wizard, step);
      await wizard.locator(`.an-tile[data-key="${id}"]`).click();
    };
    const picks = wizard.locator(".an-creation__picks li");
    await pick("Career", "sellsword");
    await pick("Talents", "heavy-hand");
    await pick("Career", "field-surgeon");
    await expect(picks).toHaveCount(0);
    await pick("Career", "sellsword");
    await expect(picks).toHaveText(["Heavy Hand"]);

    await showTab(wizard, "Skills");
    const finish = button(wizard, "Create the hero");
    await slowDoubleClick(button(wizard, "Next"), () => expect(finish).toBeVisible());
    await idle(gm, hero);
    expect(await stored(gm, blank, "items")).toEqual([]);
    await expect(finish).toBeVisible();
  });
});

test("what is rolled is what was shown and chosen", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const hero = await makeHero(gm, "Ada", await table.userId("player1"), [JEER]);
  const { Alpha, Ada } = await makeScene(gm, {
    Ada: hero,
    Alpha: await makeActor(gm, { type: "npc", name: "Wolf", items: [JEER] }),
  });
  const sheet = await openSheet(player, hero);
  const [pool, dialog] = [player.locator(".an-pool"), player.locator(".an-dialog")];
  const headline = pool.locator(".an-pool__odds div").first();
  const lastTest = () => player.evaluate(() => game.messages.contents.at(-1)?.system.toObject().test);

  await test.step("a refused MIS goes back to what it was, and a macro keeps what was chosen", async () => {
    await sheet.dialog("Strength").click();
    const mis = figure(pool, "Successes needed (MIS)");
    await mis.selectText();
    await mis.press("2");
    await expect(headline).toHaveText(/Pass\s*81.3%/);
    await mis.press("5");
    await mis.blur();
    await expect(notifications(player).last()).toContainText("enter a whole number");
    await expect(mis).toHaveValue("3");
    await expect(headline).toHaveText(/Pass\s*50%/);

    await pool.locator('[data-mis="4"]').click();
    await figure(pool, "Misfortune dice").fill("2");
    await button(pool, "Put on the hotbar").click();
    await button(player.locator("#hotbar"), "Strength (MIS 4, custom pool)").dispatchEvent("click");
    await expect.poll(lastTest).toMatchObject({ mis: 4, user: { roll: { faces: { misfortune: { length: 2 } } } } });
  });

  await test.step("the dialog's headline is never a boon, and a card for oneself names no enemy", async () => {
    await target(player, [Alpha.token]);
    await sheet.dialog("Rally").dispatchEvent("click");
    await expect(button(pool, "Use")).toBeVisible();
    await expect(pool.filter({ hasText: "Ada: Rally" })).not.toContainText("Alpha");
    await sheet.dialog("Jeer").dispatchEvent("click");
    await expect(headline).toHaveText(/Win\s*\?\s*Your opponent's dice are hidden/);
    await closeWindows(player);
  });

  await test.step("a card turned to its other face plays that face, after a change of stance", async () => {
    await openSheet(player, hero);
    await sheet.slot("Cut").locator("[data-hand=peek]").click();
    await expect(sheet.slot("Cut").locator(".an-card--reckless")).toBeVisible();
    await forceFaces(player, Array(9).fill(3));
    await sheet.card("Cut").click();
    await button(dialog, "Change stance and play").click();
    await expect.poll(lastTest).toMatchObject({ mis: 4, card: { name: "Cut", stance: "reckless" } });
    await closeWindows(player);
  });

  await test.step("an unanswered card shows the chance to hold, and is named however its fight ends", async () => {
    const fight = await makeFight(gm, [Ada.token, Alpha.token]);
    await onFight(gm, fight, "startCombat");
    await forceFaces(gm, [2, 2, 2, 2, 3, 3, 3, 3]);
    const options = { actor: Alpha.actor, card: await itemId(gm, Alpha.actor, "Jeer"), targets: [hero] };
    await gm.evaluate((options) => game.system.api.rollTest(options), options);
    await messages(player)
      .last()
      .locator("[data-an-do=answer]")
      .first()
      .click({ modifiers: ["Shift"] });
    await expect(headline).toHaveText(/Hold\s*18.8%/);

    await gm.evaluate((fight) => void game.combats.get(fight).endCombat(), fight);
    await expect(gm.locator(".an-dialog .an-prose li").last()).toHaveText("Alpha: Jeer (no answer yet: Ada)");
    await button(gm.locator(".an-dialog"), "Cancel").click();
    await idle(gm, hero);
    expect(await gm.evaluate(() => game.combats.size)).toBe(1);
    await onFight(gm, fight, "delete");
    await expect(notifications(gm).last()).toContainText("can no longer be applied: Alpha: Jeer");
  });
});

test("nothing else changes unasked: an original's tokens, or a talent in a socket", async ({ table }) => {
  const gm = await table.join("gm");
  const dialog = gm.locator(".an-dialog");
  const talents = ["Brawn", "Grit", "Guile"].map((name) => item("talent", name, { category: "tactics" }));
  const career = item("career", "Soldier", { sockets: ["tactics", "tactics"] });
  const hero = await makeHero(gm, "Ada", undefined, [career, ...talents, JEER]);

  await test.step("an NPC's original is marked, is no target, and asks which token acts", async () => {
    const wolf = await makeActor(gm, { type: "npc", name: "Wolf", items: [card("Howl", "support", { recharge: 2 })] });
    const original = await openSheet(gm, wolf);
    await expect(original.card("Howl")).toBeVisible();
    await expect(original.sheet).not.toContainText("Original of");
    const { Alpha, Beta } = await makeScene(gm, { Alpha: wolf, Beta: wolf });
    await expect(original.sheet).toContainText("Original of 2 tokens");
    await original.card("Howl").click();
    await dialog.getByLabel("Who acts?").selectOption("Beta");
    await button(dialog, "Go on").click();
    await expect(messages(gm).last()).toContainText("Howl");
    const recharging = async (uuid) => Object.keys(await stored(gm, uuid, "system.recharge")).length;
    await expect.poll(() => Promise.all([wolf, Alpha.actor, Beta.actor].map(recharging))).toEqual([0, 0, 1]);

    await original.stance("Reckless").click();
    await dialog.getByLabel("Who acts?").selectOption("Alpha");
    await button(dialog, "Go on").click();
    await expect(gm.locator(".an-npc", { hasText: "Token: Alpha" })).toBeVisible();
    const stances = () => Promise.all([wolf, Alpha.actor, Beta.actor].map((uuid) => stored(gm, uuid, "system.stance")));
    await expect.poll(stances).toEqual(["conservative", "reckless", "conservative"]);
    await closeWindows(gm);

    await (await openSheet(gm, hero)).card("Jeer").click();
    await expect(gm.locator(".an-pool [data-action=aim]")).toHaveText([/^Alpha/, /^Beta/]);
    await closeWindows(gm);
  });

  await test.step("a choice whose control has gone from the pool dialog no longer counts", async () => {
    const cat = await makeActor(gm, { type: "npc", name: "Cat" });
    await (await openSheet(gm, hero)).dialog("Strength").click();
    const pool = gm.locator(".an-pool");
    await pool.getByLabel("Hide the MIS").check();
    await pool.getByLabel("Opposed by").selectOption("agility");
    await pool.getByLabel("Opponent").getByRole("button", { name: "Cat" }).click();
    await gm.evaluate((cat) => fromUuidSync(cat).delete().then(Boolean), cat);
    await expect(pool.getByLabel("Opponent")).not.toContainText("Cat");
    await pool.getByLabel("Opponent").getByRole("button", { name: "Beta" }).click();
    await button(pool, "Roll").click();
    await expect(messages(gm).last()).toContainText("Agility");
    expect(await gm.evaluate(() => game.messages.contents.at(-1).system.test.misHidden)).toBe(false);
    await closeWindows(gm);
  });

  await test.step("full sockets ask which talent goes", async () => {
    const [brawn, grit, guile] = await Promise.all(talents.map(({ name }) => itemId(gm, hero, name)));
    const party = await makeActor(gm, {
      type: "party",
      name: "Band",
      items: [item("partyCard", "Oath", { sockets: ["tactics"] })],
    });
    await submit(gm, { kind: "join", party, actor: hero });
    for (const talent of [brawn, grit]) await submit(gm, { kind: "socket", actor: hero, talent });
    const { sheet } = await openSheet(gm, hero);
    await showTab(sheet, "Talents");
    await sheet.locator(`[data-item-id="${guile}"] [data-action=itemMenu]`).click();
    await choose(sheet, "Put in a socket");
    await dialog.getByLabel("In place of").selectOption("Grit");
    await button(dialog, "Replace").click();
    await expect.poll(() => stored(gm, hero, "system.sockets")).toEqual([brawn, guile]);
    await closeWindows(gm);

    await submit(gm, { kind: "lend", actor: hero, talent: grit });
    await dropOn((await openSheet(gm, party)).sheet.locator(".an-member"), `${hero}.Item.${brawn}`);
    await expect(dialog.locator("option")).toHaveText(["Grit"]);
    await button(dialog, "Replace").click();
    await expect.poll(() => stored(gm, party, "system.lent")).toEqual([{ id: brawn, owner: hero }]);
  });
});
