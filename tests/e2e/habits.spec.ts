import { chatLine, expect, messages, notifications, sendChat, target, test } from "../support";
import { closeWindows, openSheet } from "./windows";

test.use({ seed: "build/demo-world.json" });

const lastTest = (page) =>
  page.evaluate(() => {
    const { system, blind } = game.messages.contents.at(-1);
    const { user, card, mis, misHidden, opposedBy } = system.test;
    return { by: user.name, ...user.roll?.check, card: card?.name, mis, misHidden, blind, against: opposedBy.skill };
  });

const selectFoes = (page, count) =>
  page.evaluate((count) => {
    const foes = canvas.tokens.placeables.filter(({ document }) => !document.actorLink);
    const [band] = Object.values(Object.groupBy(foes, ({ actor }) => actor.id)).filter(({ length }) => length > 1);
    canvas.tokens.releaseAll();
    for (const foe of band.slice(0, count)) foe.control({ releaseOthers: false });
    return band.map(({ name, document }) => ({ name, uuid: document.uuid }));
  }, count);

async function warns(page, text, action) {
  await page.evaluate(() => ui.notifications.clear());
  await action();
  await expect(notifications(page).last()).toContainText(text);
}

test("test links and /test speak both languages", { tag: "@thorough" }, async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("Player 1", { lang: "pl" });
  const content = `<p>[[/test Strength mis=4]] [[/test znajomosc ludzi mis=5 ukryty]] [[/test stealth kontra czujność]]
    [[/test Zr]]{&lt;b&gt;Żółć&lt;/b&gt;} [[/test latanie mis=5 hidden]] [[/test Gra na lutni]]</p>`;
  await gm.evaluate(async (content) => {
    const lute = { name: "Gra na lutni", type: "skill", system: { identifier: "lute", attribute: "charisma" } };
    await game.users.getName("Player 1").character.createEmbeddedDocuments("Item", [lute]);
    const pages = [{ name: "Bród", type: "text", text: { content } }];
    await JournalEntry.create({ name: "Linki", pages, ownership: { default: 2 } });
  }, content);
  const open = async (page) => {
    await page.waitForFunction(() => game.journal.getName("Linki")?.sheet.render(true));
    return (action) => page.locator(`.journal-entry-page [data-an-link="${action}"]`);
  };
  const [gms, players] = [await open(gm), await open(player)];
  const posted = async (count, action) => {
    await action();
    for (const page of [gm, player]) await expect(messages(page)).toHaveCount(count);
  };

  await expect(players("roll")).toHaveText([
    ...["Siła (MIS 4)", "Znajomość ludzi", "Skradanie kontra Czujność", "<b>Żółć</b>", "latanie", /lut/],
  ]);
  await expect(players("ask")).toHaveCount(0);
  await expect(gms("roll").nth(1)).toHaveText("Insight (MIS 5, hidden)");

  await posted(1, () => players("roll").first().dblclick());
  expect(await lastTest(gm)).toMatchObject({ by: "Halszka Ironside", attribute: "strength", mis: 4, blind: false });
  await posted(2, () => players("roll").nth(1).press("Shift+Enter"));
  expect(await lastTest(gm)).toMatchObject({ skill: "insight", mis: 5, blind: true });
  await expect(messages(player).last()).not.toContainText("MIS");
  await warns(player, "o nazwie „latanie”", () => players("roll").nth(4).click());
  await posted(3, () => players("roll").last().click());
  expect(await lastTest(gm)).toMatchObject({ skill: "lute", name: "Gra na lutni" });

  await warns(gm, "Select a token", () => gms("roll").first().click());
  await posted(4, () => gms("ask").nth(1).click());
  await expect(messages(gm).last().locator(".an-asked li")).toHaveCount(4);
  await expect(messages(gm).last()).toContainText("MIS 5");
  await expect(messages(player).last()).not.toContainText("MIS 5");

  const foes = await selectFoes(gm, 2);
  await posted(6, () => gms("roll").nth(1).click());
  expect(await lastTest(gm)).toMatchObject({ by: foes[1].name, mis: 5, misHidden: true, blind: false });
  await posted(7, () => gms("ask").nth(2).click());
  await target(player, [foes[0].uuid]);
  await posted(8, () => messages(player).last().getByText("Skradanie kontra Czujność").click());
  expect(await lastTest(gm)).toMatchObject({ skill: "stealth", against: "awareness" });

  await posted(9, () => sendChat(player, "/TEST sila woli mis=2"));
  expect(await lastTest(gm)).toMatchObject({ attribute: "willpower", mis: 2 });
  expect(await chatLine(player)).toBe("");
  await warns(player, "a nie dużo", () => sendChat(player, "/test siła mis=dużo"));
  await expect.poll(() => chatLine(player)).toBe("/test siła mis=dużo");
  // So it stays when the text is sound, and the roll is refused later.
  await player.evaluate(() => void Hooks.once("animusz.preTest", () => false));
  await sendChat(player, "/test siła mis=4");
  await expect.poll(() => chatLine(player)).toBe("/test siła mis=4");
  await warns(player, "Podaj cechę", () => sendChat(player, "/test"));
  await posted(10, () => sendChat(player, "a /test siła"));
  await expect(messages(gm).last()).toContainText("a /test siła");
});

test("the hotbar and the stance key act for the right character", { tag: "@thorough" }, async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("Player 1", { lang: "pl" });
  const slot = (page, number) => page.locator(`#hotbar [data-slot="${number}"]`);
  const drop = async (page, number, data) => {
    const dataTransfer = await page.evaluateHandle((json) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", json);
      return transfer;
    }, JSON.stringify(data));
    if (data.from)
      await page
        .locator(`.animusz.sheet ${data.from}[draggable=true]`)
        .first()
        .dispatchEvent("dragstart", { dataTransfer });
    await slot(page, number).dispatchEvent("drop", { dataTransfer });
    await page.waitForFunction((number) => game.user.hotbar[number], number);
  };
  const hero = await player.evaluate(async () => {
    const { character } = game.user;
    const held = (identifier) => character.items.find(({ system }) => system.identifier === identifier);
    const talent = character.items.find(({ system }) => system.category === "unique");
    const effects = [{ kind: "fatigue", on: "self", amount: 1 }];
    await talent.update({ name: "Drugi oddech", system: { active: true, recharge: 2, modifiers: [], effects } });
    return { uuid: character.uuid, items: [held("guard"), held("athletics"), talent].map(({ uuid }) => uuid) };
  });
  await openSheet(player, hero.uuid);
  for (const [index, uuid] of hero.items.entries()) {
    if (index) await player.locator(`[role=tab][data-tab="${index === 1 ? "skills" : "talents"}"]`).click();
    await drop(player, index + 1, { from: `[data-item-id="${uuid.split(".").at(-1)}"]` });
  }
  await drop(player, 4, { from: "[data-attribute=memory]:not([data-item-id])" });
  await closeWindows(player);
  await drop(player, 5, { type: "Item", uuid: hero.items[0] });
  expect(await player.evaluate(() => game.macros.size)).toBe(4);
  await expect(slot(player, 4)).toHaveAccessibleName("Pamięć");

  await player.evaluate(async ([card]) => {
    await game.user.character.update({ name: "Halina" });
    await fromUuidSync(card).update({ name: "Zasłona" });
  }, hero.items);
  const expected = [{ card: "Zasłona" }, { skill: "athletics" }, { card: "Drugi oddech" }, { attribute: "memory" }];
  for (const [index, facts] of expected.entries()) {
    await slot(player, index + 1).click();
    await expect(messages(gm)).toHaveCount(index + 1);
    expect(await lastTest(gm)).toMatchObject({ by: "Halina", ...facts });
  }
  await player.evaluate(([card]) => fromUuidSync(card).delete().then(Boolean), hero.items);
  await warns(player, "„guard”", () => slot(player, 1).click());

  const stance = () => gm.evaluate((uuid) => fromUuidSync(uuid).system.stance, hero.uuid);
  await warns(player, "Halina: postawa brawurowa", () => player.keyboard.press("x"));
  expect(await stance()).toBe("reckless");
  await warns(player, "Halina: postawa konserwatywna", () => player.keyboard.press("x"));
  expect(await stance()).toBe("conservative");
  await slot(player, 2).click({ modifiers: ["Shift"] });
  await expect(player.locator(".an-pool")).toContainText("Atletyka");

  // A macro made from one token of a band serves whichever of them are selected.
  const foes = await selectFoes(gm, 2);
  await drop(gm, 1, {
    type: "AnimuszCheck",
    actor: await gm.evaluate((uuid) => fromUuidSync(uuid).actor.uuid, foes[0].uuid),
    attribute: "agility",
  });
  await slot(gm, 1).click();
  await expect(messages(gm)).toHaveCount(6);
  expect(await lastTest(gm)).toMatchObject({ by: foes[1].name, attribute: "agility" });

  await closeWindows(player);
  await openSheet(player, hero.uuid);
  await player.locator('[role=tab][data-tab="skills"]').click();
  await drop(player, 6, { from: "[data-skill=medicine]" });
  await closeWindows(player);
  await expect(slot(player, 6)).toHaveAccessibleName("Medycyna");
  await slot(player, 6).click();
  await expect(messages(gm)).toHaveCount(7);
  expect(await lastTest(gm)).toMatchObject({ skill: "medicine" });
});
