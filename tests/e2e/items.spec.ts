import { expect, notifications, test } from "../support";
import { attributes, blow, card, effect, item, line, makeActor, makeScene } from "./cast";
import { onlySheet, sheetOf, systemOf } from "./windows";

const make = (page, data) => page.evaluate(async (data) => (await Item.create(data)).uuid, data);
const at = (sheet, path) => sheet.locator(`[data-path="${path}"]`);
const add = (sheet, list) => sheet.locator(`[data-action=addEntry][data-list="${list}"]`).click();

async function type(field, text) {
  await field.fill(text);
  await field.press("Tab");
}

test("a card is built from menus, previewed and copied", { tag: "@thorough" }, async ({ table }) => {
  const gm = await table.join("gm");
  await makeActor(gm, { name: "Ola", type: "character", system: { attributes: attributes(5) } });
  const uuid = await make(gm, item("action", "<b>Żółć</b>"));
  const sheet = await sheetOf(gm, uuid);
  const [green, red] = ["Green face", "Red face"].map((name) => sheet.getByRole("group", { name }));
  const stored = expect.configure({ timeout: 20_000 }).poll(() => systemOf(gm, uuid));
  await expect(green.locator(".an-card__name")).toHaveText("<b>Żółć</b>");

  await type(at(sheet, "traits"), "ciezka, Swift, Mine");
  await expect(sheet.locator(".an-tags .an-tag")).toHaveText(["Heavy", "Swift", "Mine"]);
  await type(at(sheet, "set"), "Stal");
  await at(sheet, "conservative.check").selectOption("strength");
  await add(sheet, "conservative.success");
  await at(sheet, "conservative.success.0.at").waitFor();
  await add(sheet, "conservative.success");
  await add(sheet, "conservative.success.1.effects");
  await at(sheet, "conservative.success.1.effects.1").selectOption("exposed");
  await expect(green.locator(".an-card .an-line").last()).toContainText(/Exposed for 1\sround/);
  // Five dice: 16 of 32 rolls have three evens or more, and one of those has five.
  await expect(green.locator(".an-face__pass")).toHaveText("50%");
  await expect(green.locator(".an-face__chance b")).toHaveText(["46.9%", "3.1%"]);

  await test.step("edits made before any is stored all hold", async () => {
    await sheet.evaluate((frame) => {
      const set = (path, value) =>
        Object.assign(frame.querySelector(`[data-path="conservative.${path}"]`), { value }).dispatchEvent(
          new Event("change", { bubbles: true }),
        );
      set("success.0.effects.0.amount", 1);
      set("success.1.effects.0.amount", 3);
      set("success.1.at", 3);
      frame.querySelector('[data-action=addEntry][data-list="conservative.success.0.effects"]').click();
    });
    const success = [line(0, blow(1), effect("fatigue", 1)), line(3, blow(3), effect("exposed", 1, "target"))];
    await stored.toMatchObject({ traits: ["heavy", "swift", "Mine"], set: "steel", conservative: { success } });
  });

  await test.step("a bad number is refused by name", async () => {
    for (const bad of ["", "-1", "1.5", "1000"]) {
      await type(at(sheet, "conservative.recharge"), bad);
      await expect(at(sheet, "conservative.recharge")).toHaveValue("0");
    }
    await expect(notifications(gm).first()).toContainText("Recharge: enter a whole number from 0 to 99");
    await gm.evaluate(() => ui.notifications.clear());
  });

  await green.getByRole("button", { name: "Copy to red" }).click();
  await at(sheet, "reckless.check").selectOption({ label: "Stealth" });
  await sheet.locator('[data-action=removeEntry][data-list="reckless.success"]').first().dblclick();
  await stored.toMatchObject({
    conservative: { check: { attribute: "strength" }, success: [{ at: 0 }, { at: 3 }] },
    reckless: { check: { attribute: "agility", skill: "stealth" }, success: [{ at: 3 }] },
  });
  // Untrained, four dice: 5 of 16.
  await expect(red.locator(".an-face__pass")).toHaveText("31.3%");

  await red.getByRole("button", { name: "Copy to green" }).click();
  await gm.locator(".an-dialog [data-action=yes]").click();
  await stored.toMatchObject({ conservative: { check: { skill: "stealth" }, success: [{ at: 3 }] } });

  await type(at(sheet, "conservative.difficulty.challenge"), "2");
  await stored.toMatchObject({ conservative: { difficulty: { challenge: 2 } } });
  await at(sheet, "conservative.check").selectOption({ label: "No test" });
  await stored.toMatchObject({ conservative: { check: { attribute: "" }, difficulty: { challenge: 0 } } });
});

test("a reader sees the two faces, and chances only if players may", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = { name: "Ola", type: "character", system: { attributes: attributes(5) } };
  await makeActor(gm, hero, await table.userId("player1"));
  const opposed = { check: { attribute: "charisma" }, opposedBy: { attribute: "willpower" } };
  const uuid = await make(gm, { ...card("Kpina", "social", opposed), ownership: { default: 2 } });
  const player = await table.join("player1", { lang: "pl" });
  const sheet = await sheetOf(player, uuid);
  await expect(sheet.locator(".an-card")).toHaveCount(2);
  await expect(sheet.locator("[data-path], [data-action=push]")).toHaveCount(0);

  await sheet.getByLabel("Szanse postaci").selectOption({ label: "Ola" });
  // Five dice against five: half of the 772 in 1024 that are no tie.
  await expect(sheet.locator(".an-face__pass")).toHaveText(["37,7%", "37,7%"]);
  await gm.evaluate(() => game.settings.set("animusz", "playersSeeOdds", false));
  await expect(sheet.locator(".an-face__odds, [data-chooses]")).toHaveCount(0);
});

test("every other type of item is edited on its sheet, and read in its compendium", async ({ table }) => {
  const gm = await table.join("gm", { lang: "pl" });
  async function edited(kind, steps, system) {
    const uuid = await make(gm, item(kind, kind));
    const sheet = await sheetOf(gm, uuid);
    await steps(sheet);
    await expect.poll(() => systemOf(gm, uuid)).toMatchObject(system);
    await sheet.locator("[data-action=close]").click();
  }

  const when = { attribute: "intelligence", trait: "rite" };
  await edited(
    "talent",
    async (sheet) => {
      await at(sheet, "active").check();
      for (const list of ["modifiers", "bonuses", "effects"]) await add(sheet, list);
      await at(sheet, "modifiers.0.kind").selectOption("boons");
      await type(at(sheet, "modifiers.0.successes"), "3");
      await at(sheet, "modifiers.0.when.attribute").selectOption("intelligence");
      await type(at(sheet, "modifiers.0.when.trait"), "Rite");
      await at(sheet, "effects.0").selectOption("heal");
    },
    { modifiers: [{ kind: "boons", successes: 3, when }], bonuses: [{ stat: "life" }], effects: [effect("heal", 1)] },
  );
  await edited(
    "career",
    async (sheet) => {
      await at(sheet, "sockets.1").selectOption("reputation");
      for (const label of ["Uniki", "Medycyna"]) await at(sheet, "skills").selectOption({ label });
      await sheet.getByRole("button", { name: "Usuń: Uniki" }).click();
      await at(sheet, "gear").selectOption("spear");
    },
    { sockets: ["focus", "reputation"], skills: ["medicine"], gear: ["spear"] },
  );
  await edited(
    "partyCard",
    async (sheet) => {
      for (const list of ["marks", "marks", "ability.effects", "sockets"]) await add(sheet, list);
    },
    { marks: [5, 9].map((mark) => line(mark, effect("stress", 1, "party"))), sockets: ["focus"] },
  );
  await edited("skill", (sheet) => at(sheet, "attribute").selectOption("memory"), { attribute: "memory" });
  await edited("weapon", (sheet) => sheet.getByLabel("Obrażenia: o jeden więcej").click({ clickCount: 3 }), {
    damage: 7,
  });
  await edited("armour", (sheet) => at(sheet, "shield").check(), { shield: true });
  await edited("gear", (sheet) => type(at(sheet, "quantity"), "12"), { quantity: 12 });

  for (const pack of ["talents", "parties", "careers", "gear"]) {
    const uuid = await gm.evaluate((pack) => game.packs.get(`animusz.pl-${pack}`).index.contents[0].uuid, pack);
    const sheet = await sheetOf(gm, uuid);
    await expect(sheet.locator(".an-form__section").first()).toBeVisible();
    await expect(
      sheet.locator(".window-content :is(input, select, button):enabled:not([data-action=push])"),
    ).toHaveCount(0);
  }
});

test("a GM's own items say how they stand in the lists, and are shared in one click", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const skill = await make(gm, item("skill", "Juggling", { identifier: "juggling", attribute: "charisma" }));
  await make(gm, item("weapon", "Torch", { identifier: "torch-of-mine" }));
  await make(gm, item("talent", "Flame", { category: "unique", career: "dancer" }));
  await make(gm, item("gear", "Secret"));
  const career = item("career", "Dancer", { identifier: "dancer", skills: ["juggling"], gear: ["torch-of-mine"] });
  const sheet = await onlySheet(gm, await make(gm, career));
  const share = sheet.getByRole("button", { name: "Share with players" });
  await share.click();
  await expect(share).toHaveCount(0);
  const seen = () =>
    game.items
      .filter(({ visible }) => visible)
      .map(({ name }) => name)
      .sort();
  await expect.poll(() => player.evaluate(seen)).toEqual(["Dancer", "Flame", "Juggling", "Torch"]);

  await make(gm, item("action", "Whirl", { identifier: "whirl" }));
  const face = { check: { attribute: "dexterity", skill: "juggling" }, success: [line(0, blow(0)), line(0, blow(2))] };
  const editor = await onlySheet(gm, await make(gm, card("Toss", "melee", face)));
  for (const [identifier, warning] of [
    ["whirl", "“Whirl” has this identifier too"],
    ["strike", "takes the place of “Strike”"],
  ]) {
    await type(at(editor, "identifier"), identifier);
    await expect(editor).toContainText(warning);
  }
  const offered = at(editor, "conservative.check").locator("option", { hasText: "Juggling" });
  await expect(offered).toHaveText(["Juggling", "Juggling (Dexterity)"]);
  await expect(editor.locator(".an-card--conservative")).toContainText("Weapon damage; weapon damage +2");

  await test.step("what refers to a skill follows it, or is named", async () => {
    const items = [
      item("skill", "Juggling", { identifier: "juggling", attribute: "charisma" }),
      card("Cascade", "social", { check: { attribute: "charisma", skill: "juggling" } }),
    ];
    const ledger = [{ id: "a", kind: "skill", subject: "juggling", amount: -1 }];
    const hero = await makeActor(
      gm,
      { name: "Ola", type: "character", items, system: { ledger } },
      await table.userId("player1"),
    );
    const { Clown } = await makeScene(gm, { Clown: await makeActor(gm, { name: "Clown", type: "npc", items }) });
    await player.evaluate(async (hero) => {
      const command = `game.system.api.use(${JSON.stringify({ actor: hero, skill: "juggling", attribute: "charisma" })});`;
      await Macro.create({ name: "Juggle", type: "script", command });
    }, hero);
    await expect.poll(() => gm.evaluate(() => game.macros.size)).toBe(1);

    const skillSheet = await onlySheet(gm, skill);
    await type(at(skillSheet, "identifier"), "melee");
    await expect(notifications(gm).filter({ hasText: "still refer to “juggling”" })).toContainText("Cascade (Ola)");
    await type(at(skillSheet, "identifier"), "juggling");
    await type(at(skillSheet, "identifier"), "tricks");
    await at(skillSheet, "attribute").selectOption("agility");
    const references = ([hero, token]) => ({
      held: [hero, token].flatMap((uuid) =>
        fromUuidSync(uuid).items.map(({ system }) => system.reckless?.check.attribute ?? system.identifier),
      ),
      tokenCopies: fromUuidSync(token).token.toObject().delta.items?.length ?? 0,
      bought: fromUuidSync(hero).system.ledger[0].subject,
      career: game.items.getName("Dancer").system.skills,
      toss: game.items.getName("Toss").system.conservative.check,
      macro: game.macros.contents[0].command,
    });
    await expect
      .poll(() => player.evaluate(references, [hero, Clown.actor]))
      .toEqual({
        held: ["tricks", "agility", "tricks", "agility"],
        tokenCopies: 0,
        bought: "tricks",
        career: ["tricks"],
        toss: { attribute: "dexterity", skill: "tricks" },
        macro: expect.stringContaining('"skill":"tricks","attribute":"agility"'),
      });

    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), skill);
    await expect(notifications(gm).filter({ hasText: "is deleted" })).toContainText("Dancer, Toss, Cascade (Ola)");
    const toss = await onlySheet(
      player,
      await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Cascade").uuid, hero),
    );
    await expect(toss.locator(".an-card__check").first()).toHaveText("Juggling");
  });

  await test.step("a tracker's mark and a bearer follow a condition", async () => {
    const marks = [{ at: 1, effects: [{ kind: "condition", subject: "hex", amount: 1 }] }];
    await makeActor(gm, { name: "Moon", type: "tracker", system: { marks } });
    await gm.evaluate(async () => {
      const hex = await Item.create({ name: "Hex", type: "condition", system: { identifier: "hex" } });
      await game.system.api.submit({ kind: "condition", actor: game.actors.getName("Ola").uuid, condition: "hex" });
      await hex.update({ "system.identifier": "curse" });
    });
    await expect(notifications(gm).filter({ hasText: "Moon" })).toContainText("Ola");
    const named = await gm.evaluate(() => [
      game.actors.getName("Moon").system.marks[0].effects[0].subject,
      ...Object.entries(game.actors.getName("Ola").system.conditions).flatMap(([key, held]) => (held ? key : [])),
    ]);
    expect(named).toEqual(["curse", "curse"]);
  });
});
