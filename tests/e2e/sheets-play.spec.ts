import type { Page } from "@playwright/test";
import { drag, expect, expectRefusedAgain, messages, notifications, target, test } from "../support";
import { card, edit, effect, item, itemId, line, makeActor, makeHero, makeScene, numbers } from "./cast";
import { button, choose, dropOn, figure, onlySheet, showTab } from "./windows";

const makeItem = (gm: Page, data: object): Promise<string> =>
  gm.evaluate(async (data) => (await Item.create({ ...data, ownership: { default: 2 } })).uuid, data);

test("a hand of cards is searched, sorted, turned, played and recharged", { tag: "@thorough" }, async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeHero(gm, "Ola", await table.userId("player1"));
  const feint = await makeItem(gm, item("action", "Feint"));
  const banner = await makeItem(gm, item("partyCard", "Banner"));
  const player = await table.join("player1");
  const sheet = await onlySheet(player, hero);
  const names = sheet.locator(".an-card__name");
  const said = (text: string) => expect(notifications(player).filter({ hasText: text })).toBeVisible();

  await dropOn(sheet, feint);
  await expect(names).toHaveText(["Cut", "Żółta strzała", "Rally", "Feint"]);
  await expectRefusedAgain(player, () => dropOn(sheet, feint), "Ola already has Feint.");
  await dropOn(sheet, banner);
  await said("Banner (Party card) goes on a party");
  await dropOn(sheet, hero);
  await said("Ola does not go on a character");
  await player.evaluate(() => ui.notifications.clear());

  await drag(button(sheet, "Play Feint"), button(sheet, "Play Cut"));
  await expect(names).toHaveText(["Feint", "Cut", "Żółta strzała", "Rally"]);
  await button(sheet, "More: Feint").press("Enter");
  await player.keyboard.press("ArrowDown");
  await player.keyboard.press("Enter");
  await expect(names).toHaveText(["Cut", "Feint", "Żółta strzała", "Rally"]);
  await expect(button(sheet, "More: Feint")).toBeFocused();

  await sheet.getByRole("searchbox").pressSequentially("zolta");
  await expect(names).toHaveText(["Żółta strzała"]);
  await expect(sheet.locator(".an-slot__reason")).toHaveText("Needs a wielded ranged weapon.");
  await button(sheet, "Ready").click();
  await button(sheet, "Show every card").click();
  await button(sheet, "Support").click();
  await expect(names).toHaveText(["Rally"]);
  await button(sheet, "Support").click();

  // Of five dice, three or more are even in 16 cases of 32, and four or more in 6.
  const chances = sheet.locator(".an-slot", { hasText: "Cut" }).locator(".an-odds b");
  await button(sheet, "Play Cut").hover();
  await expect(chances).toHaveText(["50%", "18.8%"]);
  await gm.evaluate(async () => void (await game.settings.set("animusz", "playersSeeOdds", false)));
  await expect(chances).toHaveCount(0);

  await button(sheet, "Other face: Cut").click();
  await expect(sheet.locator(".an-card--reckless")).toHaveCount(1);
  expect(await numbers(gm, hero)).toMatchObject({ stance: "conservative" });
  await button(sheet, "Reckless").click();
  await expect(sheet.locator(".an-card--reckless")).toHaveCount(4);

  await button(sheet, "Play Rally").click();
  await expect(messages(gm).last()).toContainText("Rally");
  await expect(button(sheet, "Play Rally. Rally recharges for 2 more rounds.")).toBeVisible();
  await button(sheet, "Spend 1 fortune to take a round off").click();
  await expect(sheet.locator(".an-token")).toHaveCount(1);
  await expect(figure(sheet, "Fortune")).toHaveValue("2");
  await button(sheet, "Add a condition").click();
  await choose(sheet, "Shaken");
  await expect(sheet.locator(".an-rail").getByRole("img", { name: "1 misfortune die" })).toHaveCount(10);
  await button(sheet, "Shaken · 1 round").click();
  await choose(sheet, "One round longer");
  await expect(button(sheet, "Shaken · 2 rounds")).toBeVisible();
  await button(sheet, "Catch breath").click();
  await expect(sheet.locator(".an-token, .an-rail .an-dice")).toHaveCount(0);

  await button(sheet, "Show as a list").click();
  await expect(sheet.locator(".an-slot.an-item")).toHaveCount(4);
  await showTab(sheet, "Skills");
  await button(sheet, "Roll Stealth").click();
  await expect(messages(gm).last()).toContainText("Stealth");

  const dataTransfer = await player.evaluateHandle(() => new DataTransfer());
  await sheet.locator(".an-rail [data-attribute=memory]").dispatchEvent("dragstart", { dataTransfer });
  const dragged = await dataTransfer.evaluate((transfer) => JSON.parse(transfer.getData("text/plain")));
  expect(dragged).toEqual({ type: "AnimuszCheck", actor: hero, attribute: "memory" });
});

test("a player joins a party, sockets and lends talents, and hands over gear, without a drag", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeHero(gm, "Ola", await table.userId("player1"), [
    item("career", "Scout", { sockets: ["focus", "tactics"] }),
    item("talent", "Hardy", { category: "tactics", bonuses: [{ stat: "life", amount: 3 }] }),
  ]);
  await makeItem(gm, item("weapon", "Poker"));
  const friend = await makeHero(gm, "Jan");
  const ability = { name: "March", effects: [effect("fatigue", -1)] };
  const marks = [line(1, effect("stress", 2, "party"))];
  const party = await makeActor(gm, { name: "Band", type: "party" });
  const gmSheet = await onlySheet(gm, party);
  await dropOn(gmSheet, await makeItem(gm, item("partyCard", "Oath", { sockets: ["tactics"], ability, marks })));
  await dropOn(gmSheet, friend);
  const player = await table.join("player1");

  let sheet = await onlySheet(player, party);
  await expect(sheet.locator(".an-member")).toHaveText("Jan");
  await button(sheet, "Add a hero").click();
  await choose(sheet, "Ola");
  await expect(sheet.locator(".an-member__counter[data-key=life]")).toHaveText([/20 \/ 20/, /20 \/ 20/]);
  await button(sheet, "Choose").click();
  await choose(sheet, "Hardy (Ola)");
  await expect(gmSheet.locator(".an-member__counter[data-key=life]")).toHaveText([/23 \/ 23/, /23 \/ 23/]);
  await button(gmSheet, "Tension: one more").click();
  await expect(sheet.locator(".an-member__counter[data-key=stress] b")).toHaveText(["2", "2"]);
  await edit(gm, hero, { "system.fatigue": 2 });
  await button(sheet, "Use March").click();
  await expect(sheet.getByText("Used", { exact: true })).toBeVisible();

  sheet = await onlySheet(player, hero);
  await expect(figure(sheet, "Fatigue")).toHaveValue("1");
  await showTab(sheet, "Talents");
  await button(sheet, "More: Hardy").click();
  await choose(sheet, "Take back from the party");
  await expect(sheet.locator('[data-socket="1"]')).toContainText("Hardy");
  await expect(figure(sheet, "Life")).toHaveValue("23");
  await player.evaluate((actor) => game.system.api.send({ kind: "unsocket", actor, socket: 1 }), hero);
  await expect(figure(sheet, "Life")).toHaveValue("20");
  const hardy = `${hero}.Item.${await itemId(gm, hero, "Hardy")}`;
  await dropOn(sheet.locator('[data-socket="0"]'), hardy);
  await expect(
    notifications(player).filter({ hasText: "Hardy needs a socket of the category Tactics." }),
  ).toBeVisible();
  await button(sheet.locator('[data-socket="1"]'), "Choose").click();
  await choose(sheet, "Hardy");
  await expect(figure(sheet, "Life")).toHaveValue("23");

  await showTab(sheet, "Gear");
  await button(sheet, "More: Sword").click();
  await choose(sheet, "Give to Jan");
  await expect(sheet.getByText("Drop weapons here.")).toBeVisible();
  await button(sheet, "Add a weapon").click();
  await button(player.locator(".an-browser"), "Add Poker").click();
  await expect(sheet.getByRole("checkbox", { name: "Wielded: Poker" })).toBeAttached();

  const npc = await onlySheet(gm, await makeActor(gm, { name: "Thug", type: "npc" }));
  await button(npc, "Add the standard cards").click();
  await expect(button(npc, "Play Strike")).toBeVisible();
  await npc.getByRole("checkbox", { name: "Minion" }).check();
  await expect(figure(npc, "Life")).toHaveValue("10");
});

test("an opposed card shows a chance against one target, and none against two", async ({ table }) => {
  const gm = await table.join("gm");
  const contest = { check: { attribute: "strength" }, opposedBy: { attribute: "strength" } };
  const hero = await makeHero(gm, "Ola", undefined, [card("Shove", "special", contest)]);
  const foe = await makeActor(gm, { name: "Thug", type: "npc" });
  const { One, Two } = await makeScene(gm, { One: foe, Two: foe });
  const sheet = await onlySheet(gm, hero);
  const chance = sheet.locator(".an-slot", { hasText: "Shove" }).locator(".an-odds b").first();

  // Five dice beat five in 386 cases of 1,024.
  for (const [targets, shown] of [
    [[One.token], "37.7%"],
    [[One.token, Two.token], "opposed"],
  ]) {
    await target(gm, targets);
    await button(sheet, "Play Cut").hover();
    await button(sheet, "Play Shove").hover();
    await expect(chance).toHaveText(shown);
  }
});
