import { expect, messages, test } from "../support";
import { edit, item, itemId, makeHero, numbers, submit } from "./cast";

test("a small change takes one line, which the GM can undo, and a ledger follows an edit by hand", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const ola = await table.join("Ola");
  const hero = await makeHero(gm, "Jagna", await ola.evaluate(() => game.user.id));
  const rally = { id: await itemId(gm, hero, "Rally"), owner: hero };
  await edit(gm, hero, { "system.fortune": 2, "system.experience": 7 });
  await submit(gm, { kind: "setRecharge", actor: hero, item: rally.id, rounds: 2 });
  await submit(ola, { kind: "buyRecharge", actor: hero, item: rally });

  const line = messages(gm).last();
  await expect(line).toContainText("Jagna: Fortune −1, recharge −1 (Rally)");
  expect((await line.boundingBox()).height).toBeLessThan(60);
  await expect(messages(ola).last().getByRole("button", { name: "Undo" })).toHaveCount(0);
  await line.getByRole("button", { name: "Undo" }).click();
  await expect(messages(ola).last()).toContainText("Undone");
  await expect.poll(() => numbers(ola, hero)).toMatchObject({ fortune: 2 });

  await submit(gm, { kind: "experience", actors: [hero], amount: 6 });
  await edit(gm, hero, { "system.experience": 10 });
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).system.ledger.map(({ amount }) => amount), hero)).toEqual([
    7, 6, -3,
  ]);
});

test("an NPC in an unlocked compendium takes cards, and one in a locked compendium says why not", async ({ table }) => {
  const gm = await table.join("gm");
  const results = await gm.evaluate(
    async (data) => {
      const card = await Item.create(data);
      const { CompendiumCollection } = foundry.documents.collections;
      const pack = await CompendiumCollection.createCompendium({ label: "Beasts", name: "beasts", type: "Actor" });
      const { uuid } = await Actor.create({ name: "Wyrm", type: "npc" }, { pack: pack.collection });
      await pack.configure({ locked: true });
      const add = () => game.system.api.send({ kind: "addItems", actor: uuid, items: [card.uuid] });
      const locked = await add();
      await pack.configure({ locked: false });
      const [first, second] = [await add(), await add()];
      const held = (await fromUuid(uuid)).items.filter(({ name }) => name === card.name);
      return [locked.reason, first.ok, second.reason, held.length];
    },
    item("action", "Tail sweep"),
  );
  expect(results).toEqual(["inCompendium", true, "secondCopy", 1]);
});
