// The sandbox's own interface, used with the mouse, on a tiny system.
import { chatLine, drag, expect, forceFaces, messages, notifications, ready, sendChat, target, test } from "../support";
import { aimAt, tokenOn } from "../support/map";

test.use({ systemDir: "tests/support/tiny-system" });

const NAME = "<b>Żółć</b>";
const named = (page, name: string) => page.getByRole("button", { name, exact: true });

test(
  "a GM makes an actor, equips it, and runs a fight that survives a restart",
  { tag: "@thorough" },
  async ({ table }) => {
    const gm = await table.join("gm");
    const player = await table.join("player1", { lang: "pl" });
    const sheet = gm.locator(".sheet");

    await test.step("create an actor and change its portrait", async () => {
      await named(gm, "Actors").click();
      await named(gm, "New actor").click();
      await gm.keyboard.type(`${NAME}\n`);
      await expect(sheet.locator(".window-title")).toHaveText(NAME);
      await gm.getByAltText("Portrait").click();
      await gm.getByLabel("Path to the image").fill("icons/svg/book.svg");
      await named(gm, "Confirm").click();
      await expect(gm.locator("#actors img")).toHaveAttribute("src", "icons/svg/book.svg");
    });

    await test.step("drag from a compendium to the sheet and the hotbar", async () => {
      await gm.evaluate(async () => {
        const { CompendiumCollection } = foundry.documents.collections;
        const pack = await CompendiumCollection.createCompendium({ name: "things", label: "Things", type: "Item" });
        await Item.create({ name: "Rope", type: "thing" }, { pack: pack.collection });
      });
      await named(gm, "Compendia").click();
      await named(gm, "Things").click();
      await drag(named(gm, "Rope"), sheet.getByAltText("Portrait"));
      await expect(sheet.locator("[data-item-id]")).toHaveText(["Rope"]);
      await gm.keyboard.press("Escape");
      await named(gm, "Actors").click();
      await drag(gm.locator("#actors .entry"), gm.locator('[data-slot="1"]'));
      await expect(gm.locator('[data-slot="1"]')).toHaveAccessibleName(NAME);
      await gm.keyboard.press("1");
      await expect(sheet).toBeVisible();
    });

    await test.step("move, resize and close the window", async () => {
      const before = (await sheet.boundingBox())!;
      await drag(sheet.locator(".window-title"), gm.locator("#banner"));
      await drag(sheet.locator(".window-resize-handle"), gm.locator('[data-slot="10"]'));
      const after = (await sheet.boundingBox())!;
      expect(after.y).toBeLessThan(before.y);
      expect(after.height).toBeGreaterThan(before.height);
      await named(gm, "Close window").click();
    });

    await test.step("give it an effect", async () => {
      await gm.evaluate(async () => {
        const data = { name: "Hale", img: "icons/svg/aura.svg", statuses: ["hale"], showIcon: 2 };
        const [effect] = await game.actors.contents[0].createEmbeddedDocuments("ActiveEffect", [data]);
        await effect.sheet.render({ force: true });
      });
      await named(gm, "Add a change").click();
      await gm.getByLabel("Attribute key").fill("system.life.max");
      await gm.getByLabel("Value").fill("2");
      await named(gm, "Save").click();
      await expect.poll(() => gm.evaluate(() => game.actors.contents[0].system.life.max)).toBe(7);
    });

    await test.step("place and target a token", async () => {
      await gm.evaluate(async () => void (await game.actors.contents[0].update({ "prototypeToken.displayBars": 40 })));
      await drag(gm.locator("#actors .entry"), gm.locator("#board"));
      await expect(gm.locator(".token meter")).toHaveAccessibleName("3 / 7");
      await expect(player.locator(".token").getByAltText("Hale")).toBeVisible();
      await aimAt(player, NAME);
      expect(await player.evaluate(() => game.user.targets.size)).toBe(1);
      await target(player, []);
      await expect(tokenOn(player, NAME)).not.toContainClass("targeted");
    });

    await test.step("fight", async () => {
      await tokenOn(gm, NAME).click();
      await named(gm, "Combat").click();
      await named(gm, "Add selected tokens").click();
      await forceFaces(gm, [5]);
      await named(gm, "Roll").click();
      await expect(gm.locator(".initiative")).toHaveText("5");
      await named(gm, "Start fight").click();
      await named(gm, "Next turn").click();
      await expect(player.locator("#combat h2")).toHaveText("Runda 2");
      await named(gm, "Defeated").click();
      await expect(player.locator(".combatant")).toContainClass("defeated");
    });

    await test.step("hand the actor to a player, and take it back", async () => {
      await named(gm, "Actors").click();
      for (const owned of [true, false]) {
        await gm.locator("#actors .entry").click({ button: "right" });
        await gm.getByLabel("player1").setChecked(owned);
        await named(gm, "Confirm").click();
        await expect.poll(() => player.evaluate(() => game.actors.contents[0].isOwner)).toBe(owned);
      }
    });

    await test.step("tokens are numbered if the prototype says so", async () => {
      await gm.evaluate(
        async () => void (await game.actors.contents[0].update({ "prototypeToken.appendNumber": true })),
      );
      for (const number of [1, 2]) {
        await drag(gm.locator("#actors .entry"), gm.locator("#board"));
        await expect(tokenOn(gm, `${NAME} (${number})`)).toBeVisible();
      }
    });

    await table.restart();
    await expect(messages(player).locator(".dice-total")).toHaveText(["5"]);
    await named(gm, "Combat").click();
    await named(gm, "End fight").click();
    await named(gm, "Yes").click();
    await expect(player.locator("#combat")).toContainText("Nie toczy się żadna walka.");
  },
);

test("settings, keys, the journal, a mistyped command and changing user", async ({ table }) => {
  await table.userId("player1");
  const page = await table.join("gm");

  await page.keyboard.press("s");
  await page.keyboard.press("Shift+S");
  await expect(notifications(page)).toHaveText(["Shouted"]);

  table.expectError(/\/nonsense is not a chat command/);
  await sendChat(page, "/nonsense 2");
  await expect(notifications(page).first()).toHaveText("/nonsense is not a chat command.");
  expect(await chatLine(page)).toBe("/nonsense 2");

  await page.evaluate(async () => {
    const entry = await JournalEntry.create({
      name: "Lore",
      pages: [{ name: "One", text: { content: "<p>Once</p>" } }],
    });
    await ChatMessage.create({ content: entry.link });
  });
  await messages(page).getByText("Lore").click();
  await expect(page.locator(".journal-page-content")).toHaveText("Once");

  await named(page, "Settings").click();
  await page.getByLabel("Loud").check();
  await expect.poll(() => page.evaluate(() => game.settings.get("tiny", "loud"))).toBe(true);
  await page.getByLabel("Theme").selectOption("light");
  await expect(page.locator("body")).toContainClass("theme-light");
  await page.getByLabel("Imitate").uncheck();
  await expect(page.locator(".journal-sheet .window-content")).toHaveCSS("padding", "0px");

  await named(page, "Log out").click();
  await page.getByLabel("User").fill("Nobody");
  await named(page, "Join").click();
  await expect(page.getByRole("alert")).toContainText("Nobody");
  await page.getByLabel("Language").selectOption("pl");
  await expect(page.locator("h1")).toHaveText("Dołącz do stołu");
  await named(page, "player1").click();
  await ready(page);
  expect(await page.evaluate(() => [game.user.name, game.i18n.lang])).toEqual(["player1", "pl"]);
  await expect(page.getByLabel("Loud")).toHaveCount(0);
});
