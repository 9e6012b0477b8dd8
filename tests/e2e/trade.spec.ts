import { expect, messages, test } from "../support";
import { tokenOn } from "../support/map";
import { item, makeActor, makeScene } from "./cast";
import { button, closeWindows, onlySheet } from "./windows";

test("the GM opens a merchant, a player buys the last potion by keyboard, and the GM undoes it", async ({ table }) => {
  const gm = await table.join("gm");
  await makeActor(gm, { name: "Ola", type: "character", system: { money: 30 } }, await table.userId("player1"));
  const items = [item("gear", "Potion", { price: 25 })];
  const pedlar = await makeActor(gm, { name: "Pedlar", type: "store", system: { merchant: true }, items });
  await makeScene(gm, { Pedlar: pedlar }, { Pedlar: [8, 8] });
  await gm.evaluate(() => game.scenes.active.update({ tokenVision: false }));
  const player = await table.join("player1");
  const trade = player.locator(".an-trade");
  await player.keyboard.press("m");
  await expect(trade).toContainText("There is nobody to deal with.");

  await button(await onlySheet(gm, pedlar), "Open to players").click();
  await expect(trade).toContainText("Potion");
  await closeWindows(player);
  await tokenOn(player, "Pedlar").dblclick();
  await button(trade, "Buy: Potion, 25 p").press("Enter");
  await expect(trade.locator("[data-side=own]")).toContainText(/\b5 p.*Potion/s);
  await expect(trade.locator("[data-side=other]")).toContainText("none left");
  await expect(messages(gm).last()).toContainText("Ola buys: Potion");
  await button(messages(gm).last(), "Undo").click();
  await expect(trade.locator("[data-side=own]")).toContainText("30 p");
  await expect(trade).not.toContainText("none left");

  await test.step("the price follows the count while it is typed", async () => {
    await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .items.contents[0].update({ "system.quantity": 30 })
          .then(() => {}),
      await gm.evaluate(() => game.scenes.active.tokens.contents[0].actor.uuid),
    );
    const count = trade.locator("[data-side=other] [data-key=count]");
    await count.selectText();
    await count.press("1");
    await count.press("2");
    await expect(button(trade, "Buy: Potion, 300 p")).toBeVisible();
    await expect(count).toHaveValue("12");
  });
});
