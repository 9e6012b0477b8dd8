// Reach, areas and cards with no target, with shipped cards on a map.
import { expect, forceFaces, messages, target, test } from "../support";
import { attributes, edit, item, makeActor, makeScene, numbers } from "./cast";
import { openSheet } from "./windows";

test("a card minds its reach, shows its area and can be given a target afterwards", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const cards = await gm.evaluate(async () =>
    (await game.packs.get("animusz.en-actions").getDocuments())
      .filter(({ name }) => ["Strike", "Overhead Blow", "Burning Pitch"].includes(name))
      .map((card) => card.toObject()),
  );
  const items = [
    ...cards,
    item("gear", "Torch", { traits: ["flame"] }),
    item("weapon", "Axe", { damage: 4, equipped: true }),
  ];
  const ada = await makeActor(
    gm,
    { type: "character", name: "Ada", system: { attributes: attributes(5) }, items },
    await table.userId("player1"),
  );
  const wolf = await makeActor(gm, { type: "npc", name: "Wolf" });
  const { Ada, Alpha, Beta, Gamma, Lurker } = await makeScene(
    gm,
    { Ada: ada, Alpha: wolf, Beta: wolf, Gamma: wolf, Lurker: wolf },
    { Ada: [2, 2], Alpha: [3, 3], Beta: [6, 2], Gamma: [7, 2], Lurker: [6, 3] },
  );
  await edit(gm, Lurker.token, { hidden: true });
  await edit(gm, Lurker.actor, { "system.bonus.defence": 3 });
  await edit(gm, await gm.evaluate(() => canvas.scene.uuid), { tokenVision: false });
  const { card } = await openSheet(player, Ada.actor);
  const [dialog, last] = [player.locator(".an-pool"), messages(player).last()];
  const lives = () =>
    Promise.all([Alpha, Beta, Gamma, Lurker].map(async ({ actor }) => (await numbers(gm, actor)).life));
  const [full] = await lives();

  await test.step("out of reach is said at once, and only the GM may go on", async () => {
    await target(player, [Beta.token]);
    await card("Strike").click();
    await expect(player.getByText("Beta is out of reach: the target is near, and must be engaged.")).toBeVisible();
    await target(gm, [Beta.token]);
    await forceFaces(gm, [3, 3, 3, 3]);
    await (await openSheet(gm, ada)).card("Strike").click();
    await gm.getByRole("button", { name: "Use it anyway" }).click();
    await expect(last).toContainText("Beta (near)");
  });

  await test.step("an area is shown first, follows the tokens and leaves a hidden one out", async () => {
    await card("Burning Pitch").click();
    await expect(dialog).toContainText("The area catches: Gamma.");
    await edit(gm, Alpha.token, { x: 500 });
    await expect(dialog).toContainText("The area catches: Alpha and Gamma.");
    await expect(dialog).not.toContainText("Lurker");
    await forceFaces(player, [2, 2, 2, 3]);
    await dialog.getByRole("button", { name: "Roll" }).click();
    await last.getByRole("button", { name: "Apply" }).click();
    await expect.poll(lives).toEqual([full - 3, full - 3, full - 3, full]);
    expect(await gm.evaluate(() => JSON.stringify(game.messages.contents.at(-1)))).not.toMatch(
      new RegExp(`Lurker|${Lurker.token}`),
    );
  });

  await test.step("with no target it asks, and the chat card takes one later", async () => {
    await edit(gm, Alpha.token, { x: 300 });
    await target(player, []);
    await card("Overhead Blow").click();
    await expect(dialog.getByRole("group", { name: "Target" }).getByRole("button")).toHaveText(["Alpha engaged"]);
    await forceFaces(player, [2, 2, 2, 3]);
    await dialog.getByRole("button", { name: "Roll with no target" }).click();
    await last.getByRole("button", { name: "Choose a target" }).click();
    await player.locator(".an-dialog").getByRole("button", { name: "Use" }).click();
    await last.getByRole("button", { name: "Apply" }).click();
    await expect.poll(async () => (await lives())[0]).toBe(full - 9);
    await messages(gm).last().getByRole("button", { name: "Undo" }).click();
    await expect.poll(async () => (await lives())[0]).toBe(full - 3);
  });
});
