import { expect, forceFaces, messages, showSidebar, test } from "../support";
import { card, edit, effect, itemId, line, makeHero, numbers } from "./cast";

test("a player wards off an applied hit in one click, and the offer follows their stance", async ({ table }) => {
  const gm = await table.join("gm");
  const sidestep = { check: { attribute: "agility" }, recharge: 2, success: [line(0, effect("deflect", 3))] };
  const hero = await makeHero(gm, "Ada", await table.userId("player1"), [
    card("Sidestep", "reaction", sidestep, { mis: 5 }),
  ]);
  const actor = await makeHero(gm, "Brute");
  const player = await table.join("player1");
  await showSidebar(player, "chat");
  await gm.evaluate(async () => void (await game.settings.set("animusz", "autoApply", "all")));
  await forceFaces(gm, [2, 2, 2, 3, 3]);
  const attack = { actor, card: await itemId(gm, actor, "Cut"), targets: [hero] };
  await gm.evaluate((attack) => game.system.api.rollTest(attack), attack);

  const offer = messages(player).getByRole("button", { name: /Sidestep/ });
  await expect(offer).toContainText("50% to help");
  expect((await numbers(gm, hero)).life).toBeLessThan(20);
  await edit(player, hero, { "system.stance": "reckless" });
  await expect(offer).toContainText("3.1% to help");
  await forceFaces(player, [2, 2, 2, 2, 2]);
  await offer.click();
  await expect(messages(player)).toContainText("Warded off");
  await expect.poll(async () => (await numbers(gm, hero)).life).toBe(20);
});
