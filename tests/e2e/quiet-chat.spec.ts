import { expect, forceFaces, messages, showSidebar, test } from "../support";
import { itemId, makeActor, makeFight, makeHero, makeScene, numbers } from "./cast";

test("initiative is one message, the GM applies all that waits, and settled cards fold", async ({ table }) => {
  const [gm, ola] = [await table.join("gm"), await table.join("player1")];
  const hero = await makeHero(gm, "Ola", await table.userId("player1"));
  const wolf = await makeActor(gm, { type: "npc", name: "Wolf" });
  const placed = await makeScene(gm, { Ola: hero, Wolf: wolf, Lurker: wolf });
  const fight = await makeFight(
    gm,
    Object.values(placed).map(({ token }) => token),
  );
  await gm.evaluate(
    (id) => game.combats.get(id).combatants.getName("Lurker").update({ hidden: true }).then(Boolean),
    fight,
  );
  for (const page of [ola, gm]) {
    await showSidebar(page, "chat");
    await page.evaluate((id) => game.combats.get(id).rollAll().then(Boolean), fight);
  }
  await expect(messages(ola).locator(".an-order li")).toHaveCount(2);
  expect(await ola.evaluate(() => game.messages.map((one) => JSON.stringify(one).includes("Lurker")))).toEqual([false]);

  const cut = { actor: hero, card: await itemId(gm, hero, "Cut"), targets: [placed.Wolf.actor] };
  const { life } = await numbers(gm, placed.Wolf.actor);
  await forceFaces(ola, Array(10).fill(2));
  for (let count = 0; count < 2; count++) await ola.evaluate((cut) => game.system.api.rollTest(cut), cut);
  await expect(ola.locator("[data-an-do=applyAll]")).toHaveCount(0);
  await messages(gm).getByRole("button", { name: "Apply all that waits (2)" }).click();
  await expect(messages(gm).locator("[data-an-do^=apply]")).toHaveCount(0);
  await expect.poll(() => numbers(gm, placed.Wolf.actor)).toMatchObject({ life: life - 8 });

  const [first, last] = [messages(ola).nth(1), messages(ola).last()];
  await expect(first.locator(".an-summary__outcome")).toContainText("Wolf: Life −4");
  await expect(first.locator(".an-tray")).toBeHidden();
  await expect(first.locator("[data-an-do=animusz]")).toBeVisible();
  await expect(last.locator(".an-tray")).toBeVisible();
  await first.locator(".an-summary").press("Enter");
  await expect(first.locator(".an-tray")).toBeVisible();
});
