// One evening with a GM and two players. Every expected number is worked out from the rules, in the comment beside it.
import { expect, forceFaces, messages, notifications, target, test } from "../support";
import {
  attributes,
  blow,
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
import { closeWindows, countClicks, openSheet } from "./windows";

const STRENGTH = { attribute: "strength" };
const CAREER = item("career", "Soldier", { sockets: ["tactics", "focus"] });

const BERA = {
  type: "character",
  name: "Bera",
  system: { attributes: attributes(5, { intuition: 6 }), fortune: 0 },
  items: [
    CAREER,
    item("weapon", "Sword", { damage: 5, equipped: true }),
    item("talent", "Scholar", {
      category: "focus",
      modifiers: [{ kind: "boons", amount: 1, successes: 3, when: { attribute: "intelligence" } }],
    }),
    card("Cut", "melee", { check: STRENGTH, requires: { weapon: "melee", target: true }, success: [line(0, blow(0))] }),
    card(
      "Smash",
      "melee",
      { check: STRENGTH, recharge: 2, success: [line(0, blow(5))] },
      {
        difficulty: { misfortune: 1 },
        success: [line(0, blow(3), effect("exposed", 1, "target")), line(2, blow(5), effect("exposed", 1, "target"))],
        banes: [line(1, effect("tension", 1, "party"))],
      },
    ),
  ],
};
const OLAF = {
  type: "character",
  name: "Olaf",
  system: { attributes: attributes(5, { toughness: 3 }), fortune: 7 },
  items: [
    CAREER,
    item("talent", "Drill", {
      category: "tactics",
      modifiers: [{ kind: "fortune", amount: 1, when: { cardType: "melee" } }],
    }),
    card("Taunt", "social", {
      check: { attribute: "charisma" },
      opposedBy: { attribute: "willpower" },
      recharge: 1,
      success: [line(0, effect("stress", 2, "target"), effect("shaken", 1, "target"))],
    }),
  ],
};
const THUG = {
  type: "npc",
  name: "Thug",
  system: { attributes: attributes(4) },
  items: [
    item("armour", "Jack", { armour: 1, defence: 1, equipped: true }),
    card("Punch", "melee", { check: STRENGTH, recharge: 1, success: [line(0, blow(1))] }),
  ],
};
const BAND = {
  type: "party",
  name: "Band",
  items: [
    item("partyCard", "Hirelings", {
      marks: [line(5, effect("stress", 1, "party"))],
      ability: { name: "Second wind", effects: [effect("fatigue", -1, "party")] },
      sockets: ["tactics"],
    }),
  ],
};

test(
  "an evening: a session, tests, a three-round fight, recovery and sleep",
  { tag: "@thorough" },
  async ({ table }) => {
    const gm = await table.join("gm");
    const [ola, jan] = [await table.join("player1"), await table.join("player2")];
    const bera = await makeActor(gm, BERA, await table.userId("player1"));
    const olaf = await makeActor(gm, OLAF, await table.userId("player2"));
    const [thug, band] = [await makeActor(gm, THUG), await makeActor(gm, BAND)];
    const placed = await makeScene(gm, { Bera: bera, Olaf: olaf, First: thug, Second: thug });
    const [first, second] = [placed.First.actor, placed.Second.actor];

    const has = async (uuid: string, wanted: object) => {
      for (const page of [gm, ola, jan]) await expect.poll(() => numbers(page, uuid)).toMatchObject(wanted);
    };
    const last = (page) => messages(page).last();
    const press = (page, name: string | RegExp) => last(page).getByRole("button", { name }).click();
    const panel = gm.locator(".an-gm");
    const openPanel = () => gm.evaluate(() => game.system.api.openGmPanel());
    const [beraSheet, olafSheet] = [await openSheet(ola, bera), await openSheet(jan, olaf)];

    await test.step("the session starts", async () => {
      expect(await submit(ola, { kind: "join", party: band, actor: bera })).toMatchObject({ ok: true });
      expect(await submit(jan, { kind: "join", party: band, actor: olaf })).toMatchObject({ ok: true });
      await submit(ola, { kind: "socket", actor: bera, talent: await itemId(ola, bera, "Scholar") });
      await submit(jan, { kind: "lend", actor: olaf, talent: await itemId(jan, olaf, "Drill") });

      await openPanel();
      await panel.getByRole("button", { name: "Start a new session" }).click();
      await gm.locator(".an-dialog").getByRole("button", { name: "Start a new session" }).click();
      await has(bera, { fortune: 3, life: 20, animusz: 2 });
      await has(olaf, { fortune: 3, life: 18, animusz: 1 });

      for (let step = 0; step < 4; step++) await panel.getByRole("button", { name: "Tension: one more" }).click();
      await panel.getByRole("button", { name: "Fortune pool: one more" }).click();
      await has(band, { tension: 4, fortune: 1 });
      await panel.getByRole("button", { name: "Fortune pool: one more" }).click();
      await has(band, { fortune: 0 });
      await has(bera, { fortune: 4 });
      await has(olaf, { fortune: 4 });
      await closeWindows(gm);
    });

    await test.step("tests of attributes", async () => {
      await forceFaces(ola, [2, 4, 2, 3, 5]);
      await beraSheet.attribute("Intelligence").click();
      await expect(last(gm)).toContainText("3 successes against MIS 3");
      await expect(last(gm)).toContainText("Scholar: 1 boon");

      await forceFaces(jan, [1, 3, 3, 2, 4]);
      await olafSheet.attribute("Strength").click();
      await expect(last(ola)).toContainText("Failure");
      await has(olaf, { fatigue: 1, stress: 0 });
    });

    const fight = await makeFight(
      gm,
      Object.values(placed).map(({ token }) => token),
    );

    await test.step("initiative", async () => {
      // Two successes each for Bera and First: the tie goes to Initiative 5 over 4.
      await forceFaces(gm, [2, 2, 3, 3, 3, 2, 3, 3, 3, 3, 6, 4, 1, 1, 2, 2, 2, 1]);
      const order = await gm.evaluate(async (id) => {
        const combat = game.combats.get(id);
        for (const name of ["Bera", "Olaf", "First", "Second"])
          await combat.rollInitiative([combat.combatants.getName(name).id]);
        await combat.startCombat();
        return combat.turns.map(({ name }) => name);
      }, fight);
      expect(order).toEqual(["Second", "Bera", "First", "Olaf"]);
    });

    await test.step("round 1: two clicks from card to outcome, then Animusz settles the difference", async () => {
      await beraSheet.stance("Reckless").click();
      await has(bera, { stance: "reckless", stress: 0 });
      await target(ola, [placed.First.token]);
      // Strength 5; Olaf's lent Drill; the card's misfortune die and First's defence. Five evens less one: margin 1.
      await forceFaces(ola, [2, 4, 2, 4, 1, 2, 2, 3]);
      const clicks = await countClicks(ola, async () => {
        await beraSheet.card("Smash").click();
        await press(ola, "Apply");
        // 5 + 3 − 1 armour, from 17.
        await has(first, { life: 10, statuses: ["exposed"] });
      });
      expect(clicks).toBe(2);
      await has(second, { life: 17, statuses: [] });
      await has(thug, { life: 17 });
      await has(band, { tension: 5 });
      await has(bera, { fatigue: 1, stress: 1 });
      await expect(last(jan)).toContainText("Tension reaches 5");

      await forceFaces(ola, [4]);
      await press(ola, /^Animusz/);
      await press(ola, /^1 Animusz die/);
      await has(first, { life: 8 });
      await has(bera, { animusz: 1, fatigue: 1, stress: 1 });
      await has(olaf, { stress: 1 });
      await has(band, { tension: 5 });
      await expect(last(gm)).toContainText("First: Life −9, Exposed");

      await expect((await openSheet(gm, first)).button("Exposed · through round 2")).toBeVisible();
      await closeWindows(gm);

      await beraSheet.stance("Conservative").click();
      await has(bera, { stance: "conservative", stress: 2 });

      const secondSheet = await openSheet(gm, second);
      await target(gm, [placed.Olaf.token]);
      await forceFaces(gm, [2, 2, 2, 3]);
      await secondSheet.card("Punch").click();
      await press(gm, "Apply");
      // Bare hands 2, and 1.
      await has(olaf, { life: 15 });
      await closeWindows(gm);
      const punch = (actor) =>
        gm.evaluate(
          (actor) => game.system.api.rollTest({ actor, card: fromUuidSync(actor).items.getName("Punch").id }),
          actor,
        );
      expect(await punch(second)).toMatchObject({ ok: false, reason: "recharging" });
      await forceFaces(gm, [3, 3, 3, 3]);
      expect(await punch(first)).toMatchObject({ ok: true });
    });

    await test.step("round 2: a blocked card, an opposed one, and three clicks with the dialog", async () => {
      const start = await gm.evaluate(() => game.time.worldTime);
      await onFight(gm, fight, "nextRound");
      expect(await gm.evaluate(() => game.time.worldTime)).toBe(start + 3);
      await expect(beraSheet.recharge("Smash")).toHaveText("2 rounds");

      await target(jan, [placed.Second.token]);
      await forceFaces(jan, [2, 2, 2, 3, 3]);
      await forceFaces(gm, [3, 3, 3, 2]);
      const opposedClicks = await countClicks(jan, async () => {
        await olafSheet.card("Taunt").click();
        await expect(last(jan)).toContainText("Olaf wins");
        await press(jan, "Apply");
        await has(second, { stress: 2, statuses: ["shaken"] });
      });
      expect(opposedClicks).toBe(2);

      // Strength 5; Drill, and First is still exposed; First's defence.
      await forceFaces(ola, [2, 2, 2, 3, 3, 3, 3, 2]);
      const clicks = await countClicks(ola, async () => {
        await beraSheet.dialog("Cut").click();
        await expect(ola.locator(".an-pool .an-sources li")).toHaveText([
          /5\s*Strength/,
          /Defence: First/,
          /Exposed: First/,
          /Drill/,
        ]);
        await ola.locator(".an-pool").getByRole("button", { name: "Roll" }).click();
        await expect(last(ola)).toContainText("Cut");
        await press(ola, "Apply");
        // 5 − 3: First has played a card since, so its green stance adds 2 to its armour.
        await has(first, { life: 6 });
      });
      expect(clicks).toBe(3);
    });

    await test.step("round 3: rewinding counts once, fortune buys a round, and Undo takes all back", async () => {
      await onFight(gm, fight, "nextRound");
      await has(first, { statuses: [] });
      await onFight(gm, fight, "previousRound");
      await has(first, { statuses: ["exposed"] });
      await onFight(gm, fight, "nextRound");
      await has(first, { statuses: [] });
      await expect(beraSheet.recharge("Smash")).toHaveText("1 round");
      await expect(olafSheet.recharge("Taunt")).toHaveText("1 round");

      await beraSheet.buyRound("Smash").click();
      await has(bera, { fortune: 3 });
      await beraSheet.dialog("Smash").click();
      await ola.locator(".an-pool").getByRole("button", { name: "Fortune points spent: one more" }).click();
      await forceFaces(ola, [2, 2, 2, 3, 3, 3, 3, 2]);
      await ola.locator(".an-pool").getByRole("button", { name: "Roll" }).click();
      await expect(last(ola)).toContainText("Smash");
      await press(ola, "Apply");
      // 7 damage on 6 Life.
      await has(first, { life: 0, statuses: ["down"] });
      await has(bera, { fortune: 2 });
      await expect(last(ola)).toContainText("First: Life −6");

      await expect(last(ola).getByRole("button", { name: "Undo" })).toHaveCount(0);
      await press(gm, "Undo");
      await has(first, { life: 6, statuses: [] });
      await has(bera, { fortune: 3 });
      await expect(beraSheet.recharge("Smash")).toHaveCount(0);
    });

    await test.step("the fight ends, and everyone recovers once", async () => {
      // Above twice Toughness 3.
      await edit(gm, olaf, { "system.fatigue": 7 });
      await has(olaf, { statuses: ["collapsed", "fatigued"] });
      await onFight(gm, fight, "delete");
      await has(olaf, { fatigue: 4, stress: 0, life: 15, statuses: ["fatigued"] });
      await has(bera, { fatigue: 0, stress: 0, animusz: 1 });
      await has(second, { stress: 0, statuses: [] });
      await expect(messages(jan).filter({ hasText: "The fight is over" })).toHaveCount(1);
      await expect(olafSheet.recharge("Taunt")).toHaveCount(0);
      await expect(messages(gm).filter({ hasText: "Olaf wins" }).getByRole("button", { name: "Undo" })).toHaveCount(0);

      const ability = (page, actor) => page.evaluate((uuid) => game.system.api.useAbility(fromUuidSync(uuid)), actor);
      await ability(jan, olaf);
      await has(olaf, { fatigue: 3, statuses: [] });
      await ability(ola, bera);
      await expect(notifications(ola).last()).toContainText("used its ability");
    });

    await test.step("experience and sleep", async () => {
      await openPanel();
      await panel.getByRole("tab", { name: "Awards" }).click();
      await panel.getByRole("button", { name: "Award experience" }).click();
      await has(bera, { experience: 6 });
      await panel.getByRole("tab", { name: "Sleep" }).click();
      await expect(panel.locator(".an-changes li")).toHaveText(["Bera: Animusz +1", "Olaf: Life +1, Fatigue −3"]);
      await panel.getByRole("button", { name: "Let the chosen heroes sleep" }).click();
      await gm.locator(".an-dialog").getByRole("button", { name: "Sleep" }).click();
      await has(bera, { animusz: 2, life: 20 });
      await has(olaf, { life: 16, fatigue: 0, experience: 6 });
      await expect
        .poll(() => ola.evaluate(() => game.time.components))
        .toMatchObject({ hour: 6, minute: 0, second: 0 });
      await expect(messages(ola).getByRole("button", { name: /Animusz/ })).toHaveCount(0);
    });
  },
);
