// A table without tokens, and actors that are copied or re-equipped between plays.
import { expect, forceFaces, messages, setRollMode, test } from "../support";
import {
  card,
  edit,
  effect,
  item,
  itemId,
  line,
  makeActor,
  makeFight,
  makeScene,
  numbers,
  onFight,
  submit,
} from "./cast";
import { openSheet } from "./windows";

const HEAL = effect("heal", 2, "target");
const TRICK = item("talent", "Trick", { category: "tactics", active: true, recharge: 3, effects: [HEAL] });
const HERO = {
  type: "character",
  name: "Ada",
  system: { wounds: 9 },
  items: [
    item("career", "Soldier", { sockets: ["tactics", "focus"] }),
    TRICK,
    card("Mend", "support", { recharge: 4, success: [line(0, HEAL)] }),
    card("Jeer", "social", { check: { attribute: "charisma" }, opposedBy: { attribute: "willpower" } }),
  ],
};

const makeItem = (gm, data) =>
  gm.evaluate(async (data) => (await Item.create({ ...data, ownership: { default: 2 } })).uuid, data);
const copy = (gm, uuid) =>
  gm.evaluate(async (uuid) => (await Actor.create({ ...fromUuidSync(uuid).toObject(), name: "Copy" })).uuid, uuid);
const systemOf = (page, uuid) => page.evaluate((uuid) => fromUuidSync(uuid).toObject().system, uuid);

test("a card or talent with nobody targeted asks whom it is for", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const hero = await makeActor(gm, HERO, await table.userId("player1"));
  await makeActor(gm, { type: "npc", name: "Guard", ownership: { default: 1 } });
  await makeActor(gm, { type: "npc", name: "Unseen" });
  await submit(player, { kind: "socket", actor: hero, talent: await itemId(player, hero, "Trick") });
  const { sheet, card: play, button } = await openSheet(player, hero);
  const dialog = player.locator(".an-pool");
  const last = messages(player).last();

  await play("Mend").click();
  await dialog.getByRole("group", { name: "Target" }).getByRole("button", { name: "Ada" }).click();
  await dialog.getByRole("button", { name: "Use" }).click();
  await expect.poll(() => numbers(gm, hero)).toMatchObject({ life: 13 });

  // In self mode nobody could finish an opposed test, so it is whispered instead.
  await setRollMode(player, "self");
  await play("Jeer").click();
  const opponent = dialog.getByRole("group", { name: "Opponent" }).getByRole("button");
  await expect(opponent).toHaveText(["Guard"]);
  await opponent.click();
  await forceFaces(player, [2, 2, 2, 2, 2]);
  await forceFaces(gm, [3, 3, 3, 3, 3]);
  await dialog.getByRole("button", { name: "Roll" }).click();
  await expect(messages(gm).last()).toContainText("Ada wins");
  await expect(last).not.toContainText("no longer the effects");
  await submit(gm, { kind: "session" });
  await expect(messages(player).filter({ hasText: "Ada wins" })).toContainText("no longer the effects");

  await setRollMode(player, "public");
  await sheet.getByRole("tab", { name: "Talents" }).click();
  await button("Use Trick").first().click();
  await player.locator(".an-dialog select").selectOption({ label: "Ada" });
  await player.locator(".an-dialog").getByRole("button", { name: "Use" }).click();
  await expect.poll(() => numbers(gm, hero)).toMatchObject({ life: 15 });
});

test("new gear, a new career or party card, and copies of actors hold no surprises", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeActor(gm, HERO);
  const band = await makeActor(gm, {
    type: "party",
    name: "Band",
    items: [item("partyCard", "Old", { sockets: ["tactics"] })],
  });
  const give = async (actor, data) => submit(gm, { kind: "addItems", actor, items: [await makeItem(gm, data)] });

  await test.step("the first weapon or armour of its kind is put to use", async () => {
    const gear = [
      item("weapon", "Sword"),
      item("weapon", "Knife"),
      item("weapon", "Bow", { kind: "ranged" }),
      item("armour", "Mail"),
    ];
    for (const piece of gear) await give(hero, piece);
    const inUse = await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .items.filter(({ system }) => system.equipped)
          .map(({ name }) => name),
      hero,
    );
    expect(inUse).toEqual(["Sword", "Bow", "Mail"]);
  });

  await test.step("a new party card returns what was lent, and a copied party takes nobody", async () => {
    await submit(gm, { kind: "join", party: band, actor: hero });
    await submit(gm, { kind: "lend", actor: hero, talent: await itemId(gm, hero, "Trick") });
    expect((await systemOf(gm, band)).lent).toHaveLength(1);
    await give(band, item("partyCard", "New", { sockets: ["focus"] }));
    expect((await systemOf(gm, band)).lent).toEqual([]);
    expect((await systemOf(gm, await copy(gm, band))).members).toEqual([]);
  });

  await test.step("a hero copied in a fight does not recover from it", async () => {
    await edit(gm, hero, { "system.fatigue": 4 });
    const fight = await makeFight(gm, [(await makeScene(gm, { Ada: hero })).Ada.token]);
    await onFight(gm, fight, "startCombat");
    await expect.poll(() => systemOf(gm, hero)).toMatchObject({ fight });
    const twin = await copy(gm, hero);
    await onFight(gm, fight, "delete");
    await expect.poll(() => numbers(gm, hero)).toMatchObject({ fatigue: 0 });
    expect(await numbers(gm, twin)).toMatchObject({ fatigue: 4 });
  });

  await test.step("a card or an effect is copied to another character without a drag", async () => {
    const pupil = await makeActor(gm, { type: "character", name: "Pupil" });
    await gm.evaluate(
      async (uuid) => void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Curse" }])),
      hero,
    );
    const { sheet, button } = await openSheet(gm, hero);
    await button("More: Mend").click();
    for (const name of ["Copy to…", "Pupil"]) await sheet.getByRole("menuitem", { name }).click();
    await sheet.getByRole("tab", { name: "Effects" }).click();
    await button("Copy Curse to…").click();
    await sheet.getByRole("menuitem", { name: "Pupil" }).click();
    const held = (uuid) => [...fromUuidSync(uuid).items, ...fromUuidSync(uuid).effects].map(({ name }) => name);
    await expect.poll(() => gm.evaluate(held, pupil)).toEqual(["Mend", "Curse"]);
  });

  await test.step("5.2: talents go only after a confirmation, also when the old career was deleted", async () => {
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).items.getName("Soldier").delete()), hero);
    await makeItem(gm, item("career", "Aaa clerk", { sockets: ["focus", "focus"] }));
    const { sheet, button } = await openSheet(gm, hero);
    await sheet.getByRole("tab", { name: "Talents" }).click();
    await button("Choose a career").first().click();
    await gm.getByRole("button", { name: "Add Aaa clerk" }).click();
    await expect(gm.locator(".an-dialog .an-prose li")).toHaveText(["Trick"]);
  });
});
