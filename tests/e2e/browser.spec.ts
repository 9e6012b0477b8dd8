import { expect, test } from "../support";
import { edit, makeHero, makeScene } from "./cast";

test("a player finds a bow without Polish letters, and buys it by keyboard", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeHero(gm, "Ola", await table.userId("player1"));
  await edit(gm, hero, { "system.money": 999 });
  const player = await table.join("player1", { lang: "pl" });
  await player.keyboard.press("l");
  const browser = player.locator(".an-browser");
  await expect(browser.getByRole("searchbox")).toBeFocused();
  await player.keyboard.type("mysliwski luk");
  await expect(browser.locator(".an-item")).toHaveCount(1);
  const price = parseInt(await browser.locator(".an-browser__price").innerText());
  await player.keyboard.press("ArrowDown");
  await player.keyboard.press("Enter");
  await expect(browser.locator(".an-footer")).toContainText(`Ola · ${999 - price} gr`);
  expect(await gm.evaluate((hero) => !!fromUuidSync(hero).items.getName("Łuk myśliwski"), hero)).toBe(true);
});

test("the GM places an opponent twice: one actor is imported, and its tokens stand apart", async ({ table }) => {
  const gm = await table.join("gm");
  await makeScene(gm, {});
  await gm.keyboard.press("l");
  const browser = gm.locator(".an-browser");
  await browser.getByRole("searchbox").fill("bog witch");
  for (const count of [1, 2]) {
    await browser.locator("[data-action=place]").click();
    await expect(gm.locator("#board .token")).toHaveCount(count);
  }
  const placed = await gm.evaluate(() => ({
    actors: game.actors.size,
    names: new Set(canvas.scene.tokens.map(({ name }) => name)).size,
    columns: new Set(canvas.scene.tokens.map(({ x }) => x)).size,
  }));
  expect(placed).toEqual({ actors: 1, names: 2, columns: 2 });
});
