import { readFileSync } from "node:fs";
import { expect, messages, notifications, showSidebar, test } from "../support";
import { item, makeActor, makeHero, makeScene, numbers } from "./cast";
import {
  button,
  choose,
  closeWindows,
  detach,
  dropOn,
  enter,
  figure,
  onlySheet,
  openSheet,
  sheetIn,
  showTab,
  stored,
} from "./windows";

test("a detached sheet keeps its fields, menus, dialogs, links and chat cards", async ({ shared }) => {
  const gm = await shared.tab("gm");
  const hero = await makeHero(gm, "Detached", undefined, [item("gear", "Rope", { description: "[[/test memory]]" })]);
  const popup = await detach(await onlySheet(gm, hero));
  shared.watch(popup, "detached");
  const { sheet, dialog, stance } = sheetIn(popup, ".an-hero");

  await enter(figure(sheet, "Memory"), "7");
  await expect.poll(() => stored(gm, hero, "system.attributes.memory")).toBe(7);
  await enter(figure(sheet, "Memory"), "-1");
  await expect(figure(sheet, "Memory")).toHaveValue("7");
  await sheet.getByRole("searchbox").fill("rally");
  await expect(sheet.locator(".an-card__name")).toHaveText(["Rally"]);
  await stance("Conservative").click();
  await popup.keyboard.press("Tab");
  await expect(stance("Reckless")).toBeFocused();

  await test.step("dialogs and pickers open beside it", async () => {
    await button(sheet, "More: Rally").click();
    await choose(sheet, "Delete");
    await button(popup.locator(".an-dialog"), "Delete").click();
    await expect(sheet.locator(".an-card")).toHaveCount(0);
    await button(sheet, "Add a card").click();
    await expect(popup.locator(".an-browser").getByRole("searchbox")).toBeFocused();
    await popup.keyboard.type("lunge");
    await expect(popup.locator(".an-browser .an-item").filter({ hasNotText: "Lunge" })).toHaveCount(0);
    await expect(popup.getByRole("button", { name: "Add Lunge" })).toBeVisible();
    await popup.keyboard.press("Escape");
    await expect(popup.locator(".application")).toHaveCount(1);

    await showTab(sheet, "Gear");
    await button(sheet, "More: Rope").click();
    await choose(sheet, "Open");
    await expect(popup.locator(".an-item-sheet [data-an-link=roll]")).toBeVisible();
    await popup.keyboard.press("Escape");
    await dialog("Memory").click();
    await button(popup.locator(".an-pool"), "Roll").click();
    await expect(messages(gm).last()).toContainText("Memory");
  });

  await test.step("a chat card and a test link work there too", async () => {
    await gm.evaluate(async (uuid) => {
      const link = await ChatMessage.create({ content: "<p>[[/test strength]]</p>" });
      const { element } = fromUuidSync(uuid).sheet;
      const log = Object.assign(element.ownerDocument.createElement("ol"), { id: "popout", popover: "manual" });
      element.append(log);
      log.append(await game.messages.contents.at(-2).renderHTML(), await link.renderHTML());
      log.showPopover();
      await game.user.update({ character: fromUuidSync(uuid).id });
    }, hero);
    const popout = popup.locator("#popout");
    await popout.getByRole("button", { name: /^1 Animusz die/ }).click();
    await expect(messages(gm).nth(-2).locator(".an-die--animusz")).toHaveCount(1);
    await popout.locator("[data-an-link=roll]").click();
    await expect(messages(gm).last().locator(".an-chat")).toContainText("Strength");
  });

  await test.step("the workshop reads a file chosen there", async () => {
    await showSidebar(gm, "items");
    await gm.locator("[data-animusz=workshop]").click();
    const second = await detach(gm.locator("#animusz-workshop"));
    shared.watch(second, "detached workshop");
    await expect(second.locator("[data-action=chooseFile]")).toBeEnabled();
    await second.locator("input[type=file]").setInputFiles("tests/workshop/fixtures/bad-recharge.csv");
    await expect(second.locator(".an-workshop__faults")).toContainText("soon");
    await showSidebar(gm, "chat");
  });
  await closeWindows(gm);
  await gm.evaluate(async (uuid) => {
    await game.user.update({ character: null });
    await ChatMessage.deleteDocuments(game.messages.contents.slice(-3).map(({ id }) => id));
    await fromUuidSync(uuid).delete();
  }, hero);
});

test("the wizard, advancement, the printer, the GM's panel and the other sheets work detached", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeActor(gm, { type: "character", name: "Blank" });
  const popup = await detach(await onlySheet(gm, hero));
  table.watch(popup, "detached");
  const sheet = popup.locator(".an-hero");
  const press = (within, action) => within.locator(`[data-action=${action}]`).first().click();

  const wizard = popup.locator(".an-creation");
  await press(sheet, "create");
  await wizard.getByLabel("Name", { exact: true }).fill("Ola");
  await press(wizard, "random");
  await press(wizard, "finish");
  await expect.poll(() => stored(gm, hero, "name")).toBe("Ola");

  const shop = popup.locator(".an-advancement");
  await press(sheet, "advance");
  await shop.locator("[role=tab][data-tab=ledger]").click();
  await shop.getByRole("spinbutton").fill("45");
  await press(shop, "award");
  await expect(shop.locator(".an-ledger")).toContainText("+45");
  await press(shop, "close");

  await press(sheet, "toggleControls");
  await sheet.getByRole("button", { name: "Print" }).click();
  await popup.getByLabel("Paper").selectOption("letter");
  const [file] = await Promise.all([gm.waitForEvent("download"), press(popup.locator(".an-workshop"), "print")]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/size: ?letter/i);

  async function detached(shown) {
    const page = await detach(shown);
    table.watch(page, "detached");
    return page.locator(".an-window");
  }

  const wolf = await makeActor(gm, { type: "npc", name: "Wolf" });
  const npc = await detached(await onlySheet(gm, wolf));
  await npc.getByLabel("Minion").check();
  await expect.poll(() => stored(gm, wolf, "system.minion")).toBe(true);
  await button(npc, "Roll Memory").click();
  await expect(messages(gm).last()).toContainText("Memory");

  const band = await makeActor(gm, { type: "party", name: "Band" });
  const party = await detached(await onlySheet(gm, band));
  await dropOn(party, hero);
  await expect(party.locator(".an-member__name")).toHaveText("Ola");
  await party.locator("[data-action=tension][data-by='1']").click();
  await expect.poll(() => stored(gm, band, "system.tension")).toBe(1);

  await closeWindows(gm);
  await gm.evaluate(() => game.system.api.openGmPanel());
  const panel = await detached(gm.locator(".an-window"));
  await panel.locator("[role=tab][data-tab=awards]").click();
  await panel.locator("[data-path=reason]").fill("For the wolf");
  await press(panel, "experience");
  await expect(messages(gm).last()).toContainText("For the wolf");
});

test("keys and the mouse do what a Foundry user expects", { tag: "@thorough" }, async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeHero(gm, "Ola");
  const { Ola } = await makeScene(gm, { Ola: hero, Wolf: await makeActor(gm, { type: "npc", name: "Wolf" }) });
  await gm.evaluate((uuid) => void fromUuidSync(uuid).object.control(), Ola.token);
  const { sheet, stance, dialog, slot } = await openSheet(gm, hero);
  const pool = gm.locator(".an-pool");
  const { keyboard } = gm;

  await test.step("after a click, hotkeys reach Foundry", async () => {
    await stance("Reckless").click();
    await expect(stance("Reckless")).toHaveAttribute("aria-pressed", "true");
    await keyboard.press("x");
    await expect.poll(() => numbers(gm, hero)).toMatchObject({ stance: "conservative" });
    await showTab(sheet, "Cards");
    await keyboard.press("ArrowRight");
    await expect(sheet.getByRole("tab", { name: "Cards" })).toBeFocused();
  });

  await test.step("Enter rolls from anywhere in the pool dialog, and Escape closes it alone", async () => {
    await dialog("Memory").click();
    await pool.waitFor();
    await keyboard.press("Escape");
    await expect(pool).toHaveCount(0);
    await dialog("Memory").click();
    await pool.locator("[data-path=mis]").fill("0");
    await keyboard.press("Enter");
    await expect(notifications(gm).filter({ hasText: "(MIS): enter" })).toBeVisible();
    await pool.locator("[data-path=mis]").fill("7");
    await keyboard.press("Enter");
    await expect(messages(gm)).toContainText(["against MIS 7"]);
    await dialog("Strength").click();
    await pool.locator("[data-mis='2']").click();
    await keyboard.press("Enter");
    await expect(messages(gm)).toContainText(["against MIS 7", "against MIS 2"]);
  });

  await test.step("Tab moves through windows and chat cards, and leaves the tokens alone", async () => {
    await dialog("Memory").click();
    for (const first of [button(pool, "Put on the hotbar"), messages(gm).last().locator(".an-chat summary").first()]) {
      await first.press("Tab");
      await expect(first).not.toBeFocused();
    }
    expect(await gm.evaluate(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["Ola"]);
    await pool.locator("[data-action=close]").click();
  });

  await test.step("the focus enters a sheet opened by keyboard, and outlives its button", async () => {
    await button(sheet, "More: Rally").press("Enter");
    await keyboard.press("Enter");
    await expect(gm.locator(".an-item-sheet :focus")).toHaveCount(1);
    await keyboard.press("Escape");
    await expect(button(sheet, "More: Rally")).toBeFocused();
    await keyboard.press("Enter");
    await keyboard.press("End");
    await keyboard.press("Enter");
    await button(gm.locator(".an-dialog"), "Delete").press("Enter");
    await expect(slot("Rally")).toHaveCount(0);
    await expect(sheet.locator(".an-hand")).toBeFocused();
  });

  await test.step("a hotkey's window takes the focus too, and Escape spares the sheet under one of core's", async () => {
    await sheet.locator(".window-title").click();
    await gm.evaluate((uuid) => {
      const open = () => fromUuidSync(uuid).items.getName("Cut").sheet.render(true);
      addEventListener("keydown", open, { once: true });
    }, hero);
    await keyboard.press("c");
    await expect(gm.locator(".an-item-sheet :focus")).toHaveCount(1);
    await keyboard.press("Escape");
    await gm.evaluate(async () => void (await (await JournalEntry.create({ name: "Notes" })).sheet.render(true)));
    await expect(gm.locator(".application")).toHaveCount(2);
    await keyboard.press("Escape");
    await expect(gm.locator(".application")).toHaveClass([/an-hero/]);
  });

  await test.step("a right click opens an item's menu", async () => {
    await button(sheet, "More: Cut").click();
    const entries = await sheet.getByRole("menuitem").allTextContents();
    await keyboard.press("Escape");
    await slot("Cut").click({ button: "right" });
    await expect(sheet.getByRole("menuitem")).toHaveText(entries);
    await choose(sheet, "Move later");
    await expect(sheet.locator(".an-card__name").last()).toHaveText("Cut");
  });

  await test.step("a dropped folder brings what fits", async () => {
    const [kit, heroes] = await gm.evaluate(
      async ([hero, loose, nested]) => {
        const kit = await Folder.create({ name: "Kit", type: "Item" });
        const inner = await Folder.create({ name: "Inner", type: "Item", folder: kit.id });
        const heroes = await Folder.create({ name: "Heroes", type: "Actor" });
        await Item.createDocuments([
          ...loose.map((data) => ({ ...data, folder: kit.id })),
          { ...nested, folder: inner.id },
        ]);
        await fromUuidSync(hero).update({ folder: heroes.id });
        return [kit.uuid, heroes.uuid];
      },
      [hero, [item("action", "Feint"), item("career", "Scribe")], item("action", "Parry")] as const,
    );
    await dropOn(sheet, kit);
    await expect(sheet.locator(".an-card__name")).toHaveText(["Żółta strzała", "Cut", "Feint", "Parry"]);
    await dropOn(sheet, kit);
    await expect(notifications(gm).filter({ hasText: /Feint, Parry,? and Scribe/ })).toBeVisible();
    const shipped = await gm.evaluate(() => {
      const { index, folders } = game.packs.get("animusz.en-actions");
      return folders.get(index.getName("Lunge").folder).uuid;
    });
    await dropOn(sheet, shipped);
    await expect(slot("Lunge")).toHaveCount(1);
    await dropOn(sheet, heroes);
    await expect(notifications(gm).filter({ hasText: "Heroes does not go on a character" })).toBeVisible();
    const party = await onlySheet(gm, await makeActor(gm, { type: "party", name: "Band" }));
    await dropOn(party, heroes);
    await expect(party).toContainText("Ola");
  });

  await test.step("a dropped card is scrolled to and outlined, or named if the search hides it", async () => {
    const [last, hidden] = await gm.evaluate(
      async (cards) => (await Item.createDocuments(cards)).map(({ uuid }) => uuid),
      [item("action", "Zenith"), item("action", "Hidden")],
    );
    await onlySheet(gm, hero);
    await showTab(sheet, "Gear");
    await dropOn(sheet, last);
    await expect(slot("Zenith")).toHaveCSS("outline-style", "solid");
    await expect(slot("Zenith")).toBeInViewport({ ratio: 0.99 });
    await expect(slot("Żółta strzała")).not.toBeInViewport();
    await sheet.getByRole("searchbox").fill("cut");
    await dropOn(sheet, hidden);
    await expect(notifications(gm).filter({ hasText: "not shown just now: Hidden" })).toBeVisible();
  });

  await test.step("a text editor shows its button, and has room once open", async () => {
    await gm.evaluate(() => ui.notifications.clear());
    for (const uuid of await gm.evaluate(() => [game.actors.getName("Band").uuid, game.items.getName("Scribe").uuid])) {
      const editor = (await onlySheet(gm, uuid)).locator("prose-mirror");
      await editor.evaluate((shown) => shown.closest("details")?.setAttribute("open", ""));
      await gm.mouse.move(0, 0);
      await expect(editor.locator("button.toggle")).toBeVisible();
      await editor.locator("button.toggle").click();
      expect((await editor.locator(".editor-content").boundingBox())!.height).toBeGreaterThan(150);
    }
    await closeWindows(gm);
  });
});
