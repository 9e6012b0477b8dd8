import { expect, forceFaces, messages, notifications, ready, sendChat, target, test } from "../support";
import { attributes, blow, card, edit, effect, item, line, makeActor, makeScene, numbers } from "./cast";

const NAME = "<b>Żółć</b>";
const HERO = {
  type: "character",
  name: NAME,
  system: { attributes: attributes(5, { memory: 2 }) },
  items: [
    item("career", "Any", { identifier: "any" }),
    item("talent", "Focus", {
      category: "unique",
      career: "any",
      active: true,
      recharge: 2,
      modifiers: [{ kind: "trait", amount: 2 }],
    }),
    card(NAME, "melee", {
      check: { attribute: "strength" },
      requires: { text: NAME },
      rules: NAME,
      success: [line(0, blow(0), effect("fortune", 1), effect("tension", 1, "party"))],
    }),
    card("Volley", "ranged", { check: { attribute: "dexterity" }, requires: { weapon: "ranged" } }),
  ],
};

const play = (page, actor: string, what: object, dialog = false) =>
  page.evaluate(
    ([uuid, what, dialog]) => {
      const actor = fromUuidSync(uuid);
      void game.system.api.play(actor, { ...what, card: actor.items.getName(what.card)?.id }, { dialog });
    },
    [actor, what, dialog],
  );
const configure = (gm, key: string, value) =>
  gm.evaluate(async ([key, value]) => void (await game.settings.set("animusz", key, value)), [key, value]);

test(
  "the roll class counts successes, survives a reload, and leaves /r alone",
  { tag: ["@generations", "@foundry"] },
  async ({ table }) => {
    const gm = await table.join("gm");
    const hero = await makeActor(gm, HERO);
    await forceFaces(gm, [2, 6, 3, 4, 4, 4, 4, 4, 4, 4, 4, 3]);
    const id = await gm.evaluate(async (actor) => {
      const { rollTest, spendAnimusz, rollGn } = game.system.api;
      const { message } = await rollTest({ actor, check: { attribute: "memory" } });
      await spendAnimusz(message, 1);
      await rollGn(message);
      return message;
    }, hero);
    await forceFaces(gm, [5, 6]);
    await sendChat(gm, "/r 2d6");
    await expect(messages(gm).last()).toContainText("11");

    await gm.reload();
    await ready(gm);
    const rolls = await gm.evaluate(
      (id) => game.messages.get(id).rolls.map((roll) => [roll.constructor.name, roll.total, roll.kinds, roll.gnEarned]),
      id,
    );
    expect(rolls).toEqual([
      ["TestRoll", 2, ["trait"], true],
      ["TestRoll", 0, ["animusz"], false],
      ["TestRoll", 8, ["gn"], false],
    ]);
    expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls[0].constructor.name)).toBe("Roll");
  },
);

test("the pool dialog, requirements and the world's settings", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const hero = await makeActor(gm, HERO, await table.userId("player1"));
  const foe = await makeActor(gm, { type: "npc", name: NAME });
  const placed = await makeScene(gm, { [NAME]: foe, Other: foe });
  const dialog = player.locator(".an-pool");
  const chance = dialog.locator(".an-pool__odds dd").first();
  const last = messages(player).last();

  await test.step("odds follow each choice, and each die has a source", async () => {
    await play(player, hero, { check: { attribute: "agility" } }, true);
    await expect(dialog.locator(".window-title")).toHaveText(`${NAME}: Agility`);
    await expect(dialog.locator(".an-pool__odds dd")).toHaveText(["50%", "65.6%", "34.4%", "34.4%"]);
    await dialog.getByRole("button", { name: "4 hard" }).click();
    // 6 of 32, then 22 of 64, then 163 of 256.
    await expect(chance).toHaveText("18.8%");
    await dialog.getByRole("spinbutton", { name: "Fortune points spent" }).fill("1");
    await expect(chance).toHaveText("34.4%");
    await dialog.getByLabel("Declare Focus").check();
    await expect(chance).toHaveText("63.7%");
    await expect(dialog.locator(".an-sources li")).toHaveText([
      /5\s*Agility/,
      /\+1\s*Fortune points spent/,
      /\+2\s*Focus/,
    ]);

    const misfortune = dialog.getByRole("spinbutton", { name: "Misfortune dice" });
    for (const bad of ["", "-1", "1.5", "1e9"]) {
      await misfortune.fill(bad);
      await misfortune.press("Tab");
      await expect(misfortune).toHaveValue("0");
    }
    await expect(notifications(player).last()).toContainText("whole number from 0 to 100");
    await misfortune.fill("100");
    await expect(dialog).toContainText("The pool was trimmed to 100 dice.");
    await dialog.getByRole("button", { name: "Roll" }).click();
    await expect(last.locator(".an-tray .an-die--misfortune")).toHaveCount(92);
    await expect(last).toContainText("trimmed");
    await expect(last).toContainText("Fortune −1, recharge 2");
    await expect(dialog).toHaveCount(0);
  });

  await test.step("a requirement blocks a player, and the GM can override it", async () => {
    await play(player, hero, { card: "Volley" });
    await expect(notifications(player).last()).toHaveText("Needs a wielded ranged weapon.");
    await play(gm, hero, { card: "Volley" });
    await gm.getByRole("button", { name: "Use it anyway" }).click();
    await expect(last).toContainText("Volley");
  });

  await test.step("with every outcome automatic, one card hits two targets; markup stays text", async () => {
    await configure(gm, "autoApply", "all");
    await configure(gm, "playersMayUndo", true);
    await target(player, [placed[NAME].token, placed.Other.token]);
    await forceFaces(player, [2, 2, 2, 3, 3]);
    await play(player, hero, { card: NAME });
    await expect(player.locator(".an-dialog .an-prose li")).toHaveText(NAME);
    await player.getByRole("button", { name: "Yes" }).click();
    await expect(last.locator(".an-chat__title")).toHaveText(NAME);
    await expect(last.locator(".an-changes li")).toHaveText([
      `${NAME}: Life −2`,
      "Other: Life −2",
      `${NAME}: Fortune +1`,
      "tension +1",
    ]);
    await expect(last).toContainText("Skipped");
    await expect(last.locator("b b, p b b, .message-sender b")).toHaveCount(0);
    await last.getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => numbers(gm, placed.Other.actor)).toMatchObject({ life: 20 });
    await expect.poll(() => numbers(gm, hero)).toMatchObject({ fortune: 2 });
  });

  await test.step("the default MIS, GN rolled at once, no outcome automatic, and no odds for players", async () => {
    await configure(gm, "defaultMis", 4);
    await configure(gm, "gnMode", "rolled");
    await configure(gm, "autoApply", "none");
    await configure(gm, "playersSeeOdds", false);
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.fatigue": 0 })), hero);
    await expect.poll(() => player.evaluate(() => game.settings.get("animusz", "playersSeeOdds"))).toBe(false);
    await forceFaces(player, [2, 2, 3]);
    await play(player, hero, { check: { attribute: "memory" } });
    // GN 8, and 2 successes missing.
    await expect(last.locator(".an-die--gn")).toHaveCount(10);
    await expect(last.getByRole("button", { name: /Animusz/ })).toHaveText("1 Animusz die");
    await expect(
      messages(gm)
        .last()
        .getByRole("button", { name: /Animusz/ }),
    ).toContainText("too little to pass");

    await forceFaces(player, [1, 3, 3, 3, 3]);
    await play(player, hero, { check: { attribute: "agility" } });
    await expect(last).toContainText("Waiting to be applied");
    expect(await numbers(player, hero)).toMatchObject({ fatigue: 0 });
    await last.getByRole("button", { name: "Apply" }).click();
    await expect.poll(() => numbers(player, hero)).toMatchObject({ fatigue: 1 });
  });

  await test.step("an opposed test from the dialog needs no token; a new day closes it", async () => {
    await edit(gm, await gm.evaluate(() => canvas.scene.uuid), { tokenVision: false });
    await target(player, []);
    await play(player, hero, { check: { attribute: "memory" } }, true);
    await expect(dialog.locator(".an-pool__odds")).toHaveCount(0);
    await dialog.getByLabel("Opposed by").selectOption("strength");
    await expect(dialog.getByRole("button", { name: "Roll" })).toBeDisabled();
    await dialog.getByLabel("Opponent").getByRole("button", { name: "Other" }).click();
    await forceFaces(player, [2, 4]);
    await forceFaces(gm, [2, 4, 3, 3, 3]);
    await dialog.getByRole("button", { name: "Roll" }).click();
    await expect(last).toContainText("A tie");
    await expect(last.getByRole("button", { name: /Animusz/ })).toHaveCount(1);
    await gm.evaluate(() => game.time.advance(24 * 60 * 60));
    await expect(last.getByRole("button", { name: /Animusz/ })).toHaveCount(0);
  });
});

test(
  "derived values follow Active Effects of every phase, within bounds",
  { tag: ["@generations", "@variants"] },
  async ({ table }) => {
    const gm = await table.join("gm");
    const derived = await gm.evaluate(async () => {
      const hero = await Actor.create({ type: "character", name: "Hero" });
      const change = (key, value, phase) => ({ key: `system.attributes.${key}`, value, phase });
      const changes = [
        change("strength", "2", "initial"),
        change("intuition", "40", "final"),
        change("perception", "-9", "initial"),
      ];
      const data =
        game.release.generation >= 14
          ? { system: { changes: changes.map((one) => ({ ...one, type: "add" })) } }
          : { changes: changes.map(({ key, value }) => ({ key, value, mode: 2 })) };
      await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Potion", ...data }]);
      const { life, animusz, gn, initiative, attributes } = hero.system;
      return {
        life: life.max,
        animusz: animusz.max,
        gn,
        initiative,
        intuition: attributes.intuition,
        linked: hero.prototypeToken.actorLink,
      };
    });
    expect(derived).toEqual({ life: 22, animusz: 6, gn: 0, initiative: 2, intuition: 20, linked: true });
  },
);
