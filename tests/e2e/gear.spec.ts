import { expect, expectRefusedAgain, messages, test } from "../support";
import { attributes, itemId, makeActor, numbers } from "./cast";
import { button, onlySheet, showTab } from "./windows";

test("gear is used from the sheet and the hotbar, hands are counted, and the GM puts a price on a use", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const items = await gm.evaluate(async () => {
    const wanted = ["bardiche", "pavise", "healing-draught", "bandages", "flask"];
    const shipped = await game.packs.get("animusz.en-gear").getDocuments();
    return shipped.flatMap((item) => (wanted.includes(item.system.identifier) ? item.toObject() : []));
  });
  const data = { name: "Ola", type: "character", system: { attributes: attributes(5), wounds: 6 }, items };
  const hero = await makeActor(gm, data, await table.userId("player1"));
  const player = await table.join("player1");
  const sheet = await onlySheet(player, hero);
  await showTab(sheet, "Gear");
  const { life } = await numbers(player, hero);

  // The second tick comes before the first is saved, as on a slow line.
  await sheet.evaluate((frame) => {
    for (const name of ["Pavise", "Bardiche"]) frame.querySelector(`[aria-label="Wielded: ${name}"]`).click();
  });
  const wielded = (uuid) =>
    fromUuidSync(uuid)
      .items.filter(({ type, system }) => type !== "gear" && system.equipped)
      .map(({ name }) => name);
  await expect.poll(() => player.evaluate(wielded, hero)).toEqual(["Bardiche"]);
  await expect(sheet.getByLabel("Wielded: Pavise")).not.toBeChecked();

  const draughts = sheet.locator(".an-item", { hasText: "Healing Draught" }).getByRole("spinbutton");
  await button(sheet, "Use Healing Draught").press("Enter");
  await expect(draughts).toHaveValue("0");
  await expect(messages(player).last()).toContainText("Healing Draught −1");
  await expect.poll(() => numbers(player, hero)).toMatchObject({ life: life + 4 });
  await expectRefusedAgain(
    player,
    () => button(sheet, "Use Healing Draught").click(),
    "Healing Draught: there is none left.",
  );
  await button(messages(gm).last(), "Undo").click();
  await expect(draughts).toHaveValue("1");
  await expect.poll(() => numbers(player, hero)).toMatchObject({ life });

  const editor = await onlySheet(gm, `${hero}.Item.${await itemId(gm, hero, "Flask of Spirits")}`);
  await editor.locator("[data-action=addEntry][data-list='use.costs']").click();
  await editor.locator("[data-action=addEntry][data-list='use.requires.checked']").click();
  await editor.locator("select[data-path='use.requires.checked.0']").selectOption("wounded");
  await editor.locator("select[data-path='use.costs.0']").selectOption("damage");
  await expect(sheet.locator(".an-item", { hasText: "Flask" })).toContainText("Cost: Life 1");

  await button(sheet, "More: Flask of Spirits").click();
  await player.getByRole("menuitem", { name: /hotbar/ }).click();
  await expect.poll(() => player.evaluate(() => game.macros.size)).toBe(1);
  await player.evaluate(() => game.macros.contents[0].execute());
  await expect(sheet.locator(".an-item", { hasText: "Flask" })).toContainText("charges 2/3");
  await expect.poll(() => numbers(player, hero)).toMatchObject({ life: life - 1, fatigue: 1 });

  await button(sheet, /^Use Bandages/).click({ modifiers: ["Shift"] });
  await expect(player.locator(".an-pool__costs")).toHaveText("Cost: Bandages ×1");
});
