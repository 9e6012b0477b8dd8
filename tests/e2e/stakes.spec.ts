import { expect, forceFaces, messages, notifications, sendChat, showSidebar, test } from "../support";
import { tokenOn } from "../support/map";
import { attributes, makeActor, makeScene, numbers } from "./cast";

async function seat(table) {
  const [gm, player] = [await table.join("gm"), await table.join("Player 1", { lang: "pl" })];
  const hero = (name) => ({ type: "character", name, system: { attributes: attributes(3, { intuition: 6 }) } });
  const ada = await makeActor(gm, hero("Ada"), await player.evaluate(() => game.user.id));
  const bor = await makeActor(gm, hero("Bor"));
  for (const page of [gm, player]) await showSidebar(page, "chat");
  await gm.evaluate(() => game.system.api.openGmPanel());
  return { gm, player, ada, bor, panel: gm.locator(".an-gm") };
}

const shown = (page) => messages(page).filter({ visible: true });

test("a request with stakes is built from menus, and answered on its one card", async ({ table }) => {
  const { gm, player, ada, bor, panel } = await seat(table);
  await panel.locator('[data-list="stakes.fail"]').click();
  await panel.locator('[data-path="stakes.fail.0"]').selectOption("damage");
  await panel.locator('[data-path="stakes.fail.0.amount"]').fill("2");
  await panel.locator('[data-list="stakes.pass"]').click();
  await panel.locator('[data-path="stakes.pass.0"]').selectOption("fortune");
  await panel.locator('[data-path="stakes.dice.fortune"]').fill("1");
  await panel.getByRole("button", { name: "Ask the chosen heroes" }).click();
  const row = (page, actor) => shown(page).last().locator(`.an-asked > [data-key="${actor}"]`);
  const { life, fortune } = await numbers(gm, ada);

  await forceFaces(player, [2, 4, 3, 3, 2]);
  await row(player, ada).locator("[data-an-do=roll]").first().click();
  await expect(row(player, ada).locator(".an-asked__line")).toHaveText("Życie −2");
  await row(player, ada).locator(".an-chat__animusz summary").click();
  await row(player, ada).locator('[data-dice="1"]').click();
  await expect(row(gm, ada).locator("summary").first()).toContainText("Success (3)");
  await expect.poll(() => numbers(gm, ada)).toMatchObject({ life, fortune: fortune + 1 });
  await row(gm, ada).locator("summary").first().click();
  await expect(row(gm, ada).locator(".an-tray").first()).toBeVisible();
  await row(gm, ada).locator("[data-an-do=undo]").click();
  await expect(row(player, ada).locator("[data-an-do=roll]").first()).toBeVisible();
  for (const page of [gm, player]) await expect(shown(page)).toHaveCount(1);

  await test.step("from a link, with a hidden MIS: only the GM sees what waits", async () => {
    await sendChat(gm, '[[/test memory mis=4 hidden porażka="stres +2"]] [[/test memory fail="gloom 2"]]');
    await shown(player).last().locator(".an-test-link--broken a").click();
    await expect(notifications(player).last()).toContainText("„gloom 2” nie jest znanym efektem");
    await shown(gm).last().locator("[data-an-link=ask]").click();
    for (const [page, actor, faces] of [
      [player, ada, [2, 2, 4]],
      [gm, bor, [3, 3, 3]],
    ]) {
      await forceFaces(page, faces);
      await expect(shown(page)).toHaveCount(3);
      await row(page, actor).locator("[data-an-do=roll]").first().click();
    }
    await expect(row(gm, bor)).toContainText("Apply waiting: stress +2");
    await expect(row(gm, ada).locator("[data-an-do=gn]")).toBeVisible();
    await expect(row(player, ada)).not.toContainText(/GN|stres|Porażka/);
    await shown(gm).last().getByRole("button", { name: "Apply all" }).click();
    for (const actor of [ada, bor]) await expect.poll(() => numbers(gm, actor)).toMatchObject({ stress: 2 });
  });

  await gm.evaluate(() => game.messages.contents.findLast(({ type }) => type === "request").delete());
  await expect(shown(player), "without their request, the answers show themselves").toHaveCount(4);
});

test("circumstances follow the scene, and effects the selected tokens", { tag: "@thorough" }, async ({ table }) => {
  const { gm, player, ada, bor, panel } = await seat(table);
  const darkness = panel.getByRole("button", { name: "Darkness" });
  const sources = async (page, actor) => {
    const { message } = await page.evaluate(
      (actor) => game.system.api.rollTest({ actor, check: { attribute: "perception" } }),
      actor,
    );
    return messages(page)
      .and(page.locator(`[data-message-id="${message}"]`))
      .locator(".an-sources");
  };
  await darkness.click();
  await expect(shown(player).last()).toContainText("Od teraz: Ciemność");
  await expect(darkness).toHaveAttribute("aria-pressed", "true");
  await expect(await sources(player, ada)).toContainText("Ciemność");

  await makeScene(gm, { Ada: ada, Bor: bor }, { Ada: [1, 1], Bor: [1, 2] });
  await expect(darkness).toHaveAttribute("aria-pressed", "false");
  await expect(await sources(player, ada)).not.toContainText("Ciemność");

  await test.step("the GM's own, on a scene that only the player is looking at", async () => {
    await panel.getByRole("button", { name: "New circumstance" }).click();
    const name = gm.locator('.an-item-sheet [name="name"]');
    await name.fill("Smoke");
    await name.press("Tab");
    await gm.waitForFunction(() => game.items.getName("Smoke"));
    await gm.evaluate(async () => void (await game.items.getName("Smoke").sheet.close()));
    await panel.getByRole("button", { name: "Smoke" }).click();
    await expect(shown(player).last()).toContainText("Smoke");
    await gm.evaluate(async () => void (await (await Scene.create({ name: "Inn" })).activate()));
    await player.waitForFunction(() => game.scenes.active.name === "Inn");
    const view = (page, name) => page.evaluate(async (name) => void (await game.scenes.getName(name).view()), name);
    for (const page of [gm, player]) await view(page, "Inn");
    await expect(panel).toContainText("Circumstances: Inn");
    await expect(await sources(player, ada)).not.toContainText("Smoke");
    await view(player, "Crossroads");
    await expect(await sources(player, ada)).toContainText("Smoke");
    await view(gm, "Crossroads");
  });

  await panel.getByRole("tab", { name: "Effects" }).click();
  await tokenOn(gm, "Bor").click();
  await panel.getByRole("button", { name: "Put on the selected tokens (1)" }).click();
  await expect.poll(() => numbers(gm, bor)).toMatchObject({ stress: 1 });
  await sendChat(gm, "[[/effect fatigue +2; shaken 1]]");
  await shown(gm).last().locator("[data-an-link=put]").click();
  await expect.poll(() => numbers(gm, bor)).toMatchObject({ fatigue: 2, statuses: ["shaken"] });
  await shown(gm).last().locator("[data-an-do=undo]").click();
  await expect.poll(() => numbers(gm, bor)).toMatchObject({ fatigue: 0, stress: 1, statuses: [] });
});
