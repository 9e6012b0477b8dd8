import { expect, notifications, test } from "../support";
import { edit, item, makeActor, makeHero, submit } from "./cast";
import { button, choose, enter, figure, onlySheet, showTab, stored } from "./windows";

test(
  "a sheet refuses bad input, keeps markup as text and never stores what an effect changed",
  { tag: "@thorough" },
  async ({ table }) => {
    const gm = await table.join("gm");
    const marked = "<b>Żółć</b>";
    const hero = await makeHero(gm, marked, undefined, [item("action", marked), item("gear", marked)]);
    const sheet = await onlySheet(gm, hero);
    const strength = figure(sheet, "Strength");

    for (const bad of ["", "-1", "2.5", "1e30", "21"]) {
      await gm.evaluate(() => ui.notifications.clear());
      await enter(strength, bad);
      await expect(notifications(gm)).toHaveText(["Strength: enter a whole number from 0 to 20. It stays at 5."]);
      await expect(strength).toHaveValue("5");
    }
    await enter(sheet.getByRole("textbox", { name: "Name" }), " ");
    await expect(notifications(gm).filter({ hasText: `Name cannot be empty. It stays “${marked}”.` })).toBeVisible();
    await gm.evaluate(() => ui.notifications.clear());

    // Life shows what remains and stores what is lost; quick clicks all count.
    await enter(figure(sheet, "Life"), "17");
    await expect.poll(() => stored(gm, hero, "system.wounds")).toBe(3);
    await button(sheet, "Fatigue: one more").evaluate((more: HTMLElement) => [1, 2, 3].forEach(() => more.click()));
    await expect.poll(() => stored(gm, hero, "system.fatigue")).toBe(3);

    await expect(sheet.locator(".an-card__name").last()).toHaveText(marked);
    await button(sheet, `More: ${marked}`).click();
    await choose(sheet, "Delete");
    await expect(gm.locator(".an-dialog")).toContainText(`Delete ${marked} from ${marked}?`);
    await button(gm.locator(".an-dialog"), "Delete").click();
    await expect(sheet.locator(".an-card")).toHaveCount(3);

    await gm.evaluate(async (uuid) => {
      const change = { key: "system.attributes.strength", value: "2" };
      const changes =
        game.release.generation >= 14
          ? { system: { changes: [{ ...change, type: "add" }] } }
          : { changes: [{ ...change, mode: 2 }] };
      await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Bear's draught", ...changes }]);
    }, hero);
    await expect(sheet.locator("[data-key=strength] .an-modified")).toHaveText("7");
    await expect(sheet.getByRole("note", { name: "Life: Str 7 + Agi 5 + Tou 5 + 5 = 22" })).toBeVisible();
    await enter(figure(sheet, "Agility"), "6");
    await sheet.evaluate((form) => form.dispatchEvent(new Event("submit", { cancelable: true })));
    await expect.poll(() => stored(gm, hero, "system.attributes")).toMatchObject({ strength: 5, agility: 6 });
    await showTab(sheet, "Effects");
    await expect(sheet.getByRole("tabpanel")).toContainText("Strength +2");
    await button(sheet, "On: Bear's draught").click();
    await expect(sheet.locator(".an-rail .an-modified")).toHaveCount(0);

    await showTab(sheet, "Adjust");
    await enter(figure(sheet.getByRole("tabpanel"), "Defence"), "2");
    await enter(figure(sheet, "Rally"), "4");
    await expect(sheet.getByRole("note", { name: "Defence: 2 (effects and adjustments) = 2" })).toBeVisible();
    await showTab(sheet, "Cards");
    await expect(sheet.getByRole("img", { name: "Recharges for 4 more rounds" })).toBeVisible();
  },
);

test("another user's changes leave focus, typing, scroll, tab and editor alone", async ({ table }) => {
  const gm = await table.join("gm");
  const many = Array.from({ length: 20 }, (_, index) => item("action", `Card ${index}`));
  const hero = await makeHero(gm, "Ola", await table.userId("player1"), many);
  const player = await table.join("player1");
  const sheet = await onlySheet(player, hero);
  let stress = 0;
  const interrupt = async (changes = {}) => {
    await edit(gm, hero, { "system.stress": ++stress, ...changes });
    await expect(figure(sheet, "Stress")).toHaveValue(String(stress));
  };

  const name = sheet.getByRole("textbox", { name: "Name" });
  await name.fill("Oa the Bold");
  await name.evaluate((input: HTMLInputElement) => input.setSelectionRange(1, 1));
  await interrupt({ "system.experience": 4 });
  await player.keyboard.type("lg");
  await player.keyboard.press("Tab");
  await expect.poll(() => stored(gm, hero, "name")).toBe("Olga the Bold");

  const hand = sheet.locator(".an-cards > .an-body");
  await button(sheet, "Other face: Card 15").focus();
  const scrolled = await hand.evaluate(({ scrollTop }) => scrollTop);
  expect(scrolled).toBeGreaterThan(300);
  await interrupt({ "system.stance": "reckless" });
  await expect(sheet.locator(".an-card--reckless")).toHaveCount(23);
  await expect(button(sheet, "Other face: Card 15")).toBeFocused();
  expect(await hand.evaluate(({ scrollTop }) => scrollTop)).toBe(scrolled);

  // The tabs work by keyboard, and an unnamed field keeps what is half typed.
  await sheet.getByRole("tab", { name: "Cards" }).press("ArrowRight");
  await figure(sheet, "Climb").fill("9");
  await sheet.getByText("Untrained").evaluate((summary: HTMLElement) => summary.click());
  await interrupt({ "system.fatigue": 7 });
  await expect(sheet.locator("[data-item-id]").getByRole("img", { name: "2 misfortune dice" })).toBeVisible();
  await expect(figure(sheet, "Climb")).toHaveValue("9");
  await expect(figure(sheet, "Climb")).toBeFocused();
  await expect(sheet.locator("details[data-key=untrained]")).not.toHaveAttribute("open");

  await showTab(sheet, "Story");
  const biography = sheet.locator('prose-mirror[name="system.biography"]');
  await biography.locator("button.toggle").click();
  await player.keyboard.type("Born in");
  await interrupt({ "system.notes": "<p>Owes money</p>" });
  await expect(sheet).toContainText("Owes money");
  await player.keyboard.type(" spring");
  await player.keyboard.press("Control+s");
  await expect.poll(() => stored(gm, hero, "system.biography")).toContain("Born in spring");

  // Closing the window saves the field being typed in.
  await figure(sheet, "Memory").fill("8");
  await player.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), hero);
  await expect.poll(() => stored(gm, hero, "system.attributes.memory")).toBe(8);
});

test("an observer can look but not touch, and a limited user sees the portrait and the name", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeHero(gm, "Ola");
  await edit(gm, hero, { "ownership.default": 2 });
  const player = await table.join("player1");
  const sheet = await onlySheet(player, hero);

  await expect(figure(sheet, "Life")).toBeDisabled();
  await expect(button(sheet, "Play Cut")).toBeDisabled();
  await expect(sheet.getByRole("tab", { name: "Adjust" })).toHaveCount(0);
  await button(sheet, "Other face: Cut").click();
  await expect(sheet.locator(".an-card--reckless")).toContainText("MIS 4");
  await showTab(sheet, "Gear");
  await expect(figure(sheet, "Quantity: Sword")).toBeDisabled();

  await edit(gm, hero, { "ownership.default": 1 });
  await expect(sheet.locator(".window-content")).toHaveText("Ola");
  for (const type of ["npc", "party"]) {
    const other = await makeActor(gm, { name: "Stranger", type, ownership: { default: 1 } });
    await player.waitForFunction((uuid) => fromUuidSync(uuid), other);
    const content = (await onlySheet(player, other)).locator(".window-content");
    await expect(content).toHaveText("Stranger");
    await expect(content.locator("img")).toHaveCount(1);
    await expect(content.locator("input, button")).toHaveCount(0);
  }
});

test("the picker makes blank items, and a party takes effects", { tag: "@thorough" }, async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeHero(gm, "Ola", await table.userId("player1"));
  const party = await makeActor(gm, { name: "Band", type: "party" });
  const player = await table.join("player1");
  const picker = player.locator(".an-browser");
  const newest = () =>
    gm.evaluate(
      (hero) =>
        fromUuidSync(hero)
          .toObject()
          .items.sort((a, b) => b.sort - a.sort)[0],
      hero,
    );

  for (const [tab, add, make, typed, type] of [
    ["Cards", "Add a card", "New card", "", "action"],
    ["Skills", "Add a skill", "New skill", "", "skill"],
    ["Gear", "Add gear", "New item", "<b>Żółć</b>", "gear"],
  ]) {
    const sheet = await onlySheet(player, hero);
    await showTab(sheet, tab);
    await button(sheet, add).click();
    await picker.getByRole("searchbox").fill(typed);
    await button(picker, make).click();
    const name = typed || make;
    await expect(player.locator(".an-item-sheet .an-name")).toHaveValue(name);
    await expect(sheet.getByRole("tabpanel")).toContainText(name);
    const img = expect.stringContaining(`default/${type}.svg`);
    await expect.poll(newest).toMatchObject({ name, type, img, system: { identifier: expect.stringMatching(/\w/) } });
  }
  for (const [page, changes, reason] of [
    [player, { type: "career" }, "unknownOption"],
    [player, { name: " " }, "itemUnnamed"],
    [player, { actor: party }, "notOwner"],
    [gm, { actor: party, type: "skill" }, "notForParty"],
  ]) {
    const intent = { kind: "makeItem", actor: hero, type: "gear", name: "Rope", ...changes };
    expect(await submit(page, intent)).toMatchObject({ ok: false, reason });
  }

  const sheet = await onlySheet(gm, party);
  await sheet.locator("summary", { hasText: "Effects" }).click();
  await button(sheet, "New effect").click();
  await gm.locator(".active-effect-config [data-action=close]").click();
  await button(sheet, "On: New effect").click();
  await expect.poll(() => stored(gm, party, "effects")).toMatchObject([{ name: "New effect", disabled: true }]);
});
