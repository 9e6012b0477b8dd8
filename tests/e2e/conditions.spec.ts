import { expect, forceFaces, messages, test } from "../support";
import { edit, makeFight, makeHero, makeScene, onFight, submit } from "./cast";

const open = (page, uuid) => page.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render(true)), uuid);
const statuses = (page, uuid) => page.evaluate((uuid) => [...fromUuidSync(uuid).statuses].sort(), uuid);

test("a GM's own condition is made from menus, given from the palette, hurts each round and is treated", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const ola = await table.join("Ola");
  const hero = await makeHero(gm, "Ada", await ola.evaluate(() => game.user.id));
  const [rot, other] = ["creeping-marsh-rot-of-the-leg", "creeping-marsh-rot-of-the-arm"];
  const item = await gm.evaluate(
    async (identifiers) => {
      const data = identifiers.map((identifier, at) => ({
        type: "condition",
        name: ["Marsh Rot", "Itch"][at],
        system: { identifier, lasts: "fight" },
      }));
      return (await Item.createDocuments(data))[0].uuid;
    },
    [rot, other],
  );

  await open(gm, item);
  const editor = gm.locator(".an-item-sheet");
  await editor.locator('[data-path="lasts"]').selectOption("treated");
  await editor.locator('[data-action="addEntry"][data-list="eachRound"]').click();
  await editor.locator('[data-path="eachRound.0"]').selectOption("damage");
  await editor.locator('[data-action="addEntry"][data-list="attributes"]').click();
  await editor.locator('[data-path="treatment.check"]').selectOption("memory");
  await expect
    .poll(() => ola.evaluate((uuid) => fromUuidSync(uuid).system.treatment.check.attribute, item))
    .toBe("memory");
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), item);

  for (const identifier of [rot, other])
    await gm.evaluate(
      async ([uuid, id]) => void (await fromUuidSync(uuid).toggleStatusEffect(id)),
      [hero, `condition-${identifier}`],
    );
  await expect.poll(() => statuses(ola, hero)).toEqual([`condition-${other}`, `condition-${rot}`]);
  const placed = await makeScene(gm, { Ada: hero });
  const fight = await makeFight(gm, [placed.Ada.token]);
  await onFight(gm, fight, "startCombat");
  await onFight(gm, fight, "nextRound");
  await expect(messages(ola).last()).toContainText(/Round 2: Marsh Rot.*Life −1/s);

  await edit(gm, hero, { "system.wounds": 99 });
  await expect(messages(ola).last()).toContainText("Down, and it leaves a mark");
  await open(ola, hero);
  await submit(gm, { kind: "undo", message: await messages(gm).last().getAttribute("data-message-id") });
  await edit(gm, hero, { "system.wounds": 0 });

  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), item);
  await ola.getByRole("button", { name: "Add a condition" }).click();
  await expect(ola.getByRole("menuitem", { name: "Poisoned" })).toBeVisible();
  await expect(ola.getByRole("menuitem", { name: "Itch" })).toHaveCount(0);
  await ola.keyboard.press("Escape");
  await ola.getByRole("button", { name: "Marsh Rot · until treated" }).click();
  await ola.getByRole("menuitem", { name: "Treat: Memory" }).click();
  await forceFaces(ola, [2, 2, 2, 2, 2]);
  await ola.locator(".an-pool").waitFor();
  await ola.locator(".an-pool").getByRole("button", { name: "Roll", exact: true }).click();
  await expect(messages(ola).last()).toContainText("Marsh Rot ends");
  await expect.poll(() => statuses(ola, hero)).toEqual([`condition-${other}`]);
});
