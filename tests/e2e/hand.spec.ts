import type { Locator, Page } from "@playwright/test";
import { expect, forceFaces, messages, notifications, ready, setTheme, test } from "../support";
import { aimAt, dragToken, tokenOn, useTool } from "../support/map";
import { attributes, blow, card, edit, effect, item, line, makeActor, makeFight, makeHero, makeScene } from "./cast";
import { numbers, onFight } from "./cast";
import { countClicks, expectAccessible, sheetIn } from "./windows";

const BITE = { check: { attribute: "strength" }, mis: 1, reach: "engaged", success: [line(0, blow(0))] };
const SIXES = Array(200).fill(6);

function handOf(page: Page) {
  const { sheet: hand, ...controls } = sheetIn(page, "#animusz-hand");
  const [names, holder, peek] = [".an-mini__name", ".an-dock__who", ".an-dock__peek"].map((css) => hand.locator(css));
  return { hand, names, holder, peek, ...controls };
}

const setWorld = (gm: Page, key: string, value: unknown) =>
  gm.evaluate(async ([key, value]) => void (await game.settings.set("animusz", key, value)), [key, value]);

async function setScene(table, items = []) {
  const gm = await table.join("gm", { hand: true });
  const hero = await makeHero(gm, "Ada", await table.userId("player1"), items);
  const wolf = await makeActor(gm, {
    name: "Wolf",
    type: "npc",
    system: { attributes: attributes(2) },
    items: [card("Bite", "melee", BITE), item("talent", "Grit", { active: true, effects: [effect("fatigue", 1)] })],
  });
  const placed = await makeScene(
    gm,
    { Ada: hero, Grey: wolf, Black: wolf },
    { Ada: [4, 3], Grey: [5, 3], Black: [4, 2] },
  );
  return { gm, hero, placed, player: await table.join("player1", { hand: true }) };
}

const boxOf = async (shown: Locator) => (await shown.boundingBox())!;

test("a whole fight takes at most three clicks a turn, with no sheet open", { tag: "@thorough" }, async ({ table }) => {
  const stab = card("Stab", "melee", { ...BITE, success: [line(0, blow(4))] });
  const { gm, player, hero, placed } = await setScene(table, [stab]);
  await setWorld(gm, "autoApply", "all");
  const fight = await makeFight(
    gm,
    Object.values(placed).map(({ token }) => token),
  );
  await gm.evaluate(async () => {
    for (const one of game.combat.combatants)
      await one.update({ initiative: ["Grey", "Black", "Ada"].indexOf(one.name) });
  });
  await onFight(gm, fight, "startCombat");
  await expect(handOf(player).hand).toContainText("Round 1");
  // A token that the GM leaves selected must not hold the hand back.
  await tokenOn(gm, "Grey").click();
  for (const page of [gm, player]) await Promise.all([forceFaces(page, SIXES), useTool(page, "target")]);

  const life = async (name: string) => (await numbers(gm, placed[name].actor)).life;
  const turn = () => gm.evaluate(() => [game.combat.round, game.combat.combatant.name].join());
  const whole = await life("Ada");
  const clicks = [];
  for (let prey = "Grey"; prey; prey = (await life("Grey")) ? "Grey" : (await life("Black")) ? "Black" : "") {
    const now = await turn();
    const name = now.split(",")[1];
    const [page, attack, victim] = name === "Ada" ? [player, "Stab", prey] : [gm, "Bite", "Ada"];
    const { holder, card, button } = handOf(page);
    await expect(holder).toHaveText(name);
    const before = await life(victim);
    const count = await countClicks(page, async () => {
      if (await life(name)) {
        if (!(await tokenOn(page, victim).getAttribute("class"))!.includes("targeted"))
          await tokenOn(page, victim).click();
        await card(attack).click();
        await expect.poll(() => life(victim)).toBeLessThan(before);
      }
      await button("End turn").click();
      await expect.poll(turn).not.toBe(now);
    });
    await expect(page.locator(".application")).toHaveCount(0);
    clicks.push(count);
  }
  expect(clicks.length).toBeGreaterThanOrEqual(4);
  expect(Math.max(...clicks)).toBe(3);
  expect((await numbers(gm, hero)).life).toBeLessThan(whole);
});

test("the hand keeps sixty cards usable, out of the way, and still while tokens move", async ({ table }) => {
  const many = Array.from({ length: 56 }, (_, index) => card(`Trick ${index + 1}`, "support", {}));
  const { gm, player, placed } = await setScene(table, [card("Stab", "melee", BITE), ...many]);
  const { hand, names, peek, card: play, button } = handOf(player);
  await expect(names).toHaveCount(60);
  const whole = await boxOf(hand);
  expect(whole.width * whole.height).toBeLessThanOrEqual(0.15 * 1366 * 768);
  await expect(handOf(gm).hand).toContainText("Select a token");

  // Ready cards come first, and pinned ones before them.
  await expect(names.last()).toHaveText("Żółta strzała");
  await play("Rally").click();
  await expect(names.nth(58)).toHaveText("Rally");
  await expect(hand.locator(".an-recharge__left")).toHaveText("2 rounds");
  await hand.getByRole("searchbox").fill("trick 56");
  await button("Pin Trick 56").click();
  await hand.getByRole("searchbox").press("Escape");
  await expect(names).toHaveCount(60);
  await player.keyboard.press("Escape");
  await expect(names.first()).toHaveText("Trick 56");

  // Five dice pass a MIS of 1 unless all are odd.
  await aimAt(player, "Grey");
  await expect(hand.locator(".an-dock__target")).toHaveText("Grey");
  await expect(play("Stab")).toContainText("96.9%");
  for (const [words, control] of Object.entries({
    Melee: play("Stab"),
    Pin: button("Pin Cut"),
    Fold: button("Fold the hand"),
  })) {
    await control.hover();
    await expect(peek).toContainText(words);
    const { y, height } = await boxOf(peek);
    expect(y + height).toBeLessThanOrEqual(whole.y);
  }
  await expect(hand.locator("[data-tooltip-text]")).toHaveCount(0);
  for (const theme of ["light", "dark"] as const) {
    await setTheme(player, theme);
    await expectAccessible(hand, { name: theme });
  }

  await player.evaluate(() => void Hooks.on("renderHandPanel", () => (window.drawn = (window.drawn ?? 0) + 1)));
  await dragToken(player, "Ada", [0, 1]);
  await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.getName("Ada").y)).toBe(400);
  await player.waitForTimeout(200);
  expect(await player.evaluate(() => window.drawn)).toBeUndefined();
  await dragToken(player, "Ada", [-3, 0]);
  await expect(play("Stab")).toHaveAccessibleName(/Play Stab\. .*Grey/);
  expect(await player.evaluate(() => window.drawn)).toBe(1);

  await expect(play("Cut")).toContainText("%");
  await setWorld(gm, "playersSeeOdds", false);
  await play("Cut").hover();
  await expect(peek).toContainText("Cut");
  await expect(hand).not.toContainText("%");

  await tokenOn(gm, "Black").click();
  await handOf(gm).button("Use Grit").click();
  await expect.poll(async () => (await numbers(gm, placed.Black.actor)).fatigue).toBe(1);
});

test("the hand works by keyboard with the canvas off and no dock, and folds, scales and goes", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeHero(gm, "Ada", await table.userId("player1"), [
    item("skill", "Swim", { identifier: "swim", attribute: "agility", value: 6 }),
  ]);
  const player = await table.join("player1", { hand: true });
  await player.evaluate(() => game.settings.set("core", "noCanvas", true).then(() => undefined));
  await player.reload();
  await ready(player);
  const { hand, names, peek, card: play, button, attribute, dialog } = handOf(player);
  const press = async (...keys: string[]) => {
    for (const key of keys) await player.keyboard.press(key);
  };

  await expect(names).toHaveCount(3);
  await press("h");
  await expect(play("Cut")).toBeFocused();
  await expect(peek.locator(".an-card")).toContainText("Cut");
  await press("ArrowRight", "Enter");
  await expect(messages(gm).last()).toContainText("Rally");
  await button("Test").press("Enter");
  await expect(attribute("Strength")).toBeFocused();
  await attribute("Swim").press("Enter");
  await expect(messages(gm).last()).toContainText("Swim");
  await expect(button("Test")).toBeFocused();
  await press("Enter");
  await dialog("Agility").press("Enter");
  await expect(player.locator(".an-pool")).toContainText("Agility");
  await press("Escape");
  await expect(player.locator(".an-pool")).toHaveCount(0);

  const { height } = await boxOf(hand);
  const choose = async (name: string) => {
    await button("Options of the hand").click();
    await hand.getByRole("menuitem", { name }).click();
  };
  await choose("Smaller");
  await expect.poll(async () => (await boxOf(hand)).height / height).toBeCloseTo(0.9, 1);
  await button("Fold the hand").click();
  await expect(names).toHaveCount(0);
  await choose("Switch the hand off");
  await expect(hand).toHaveCount(0);
  await expect(notifications(player).last()).toContainText("game settings");

  await player.evaluate(async () => {
    document.getElementById("ui-bottom").id = "elsewhere";
    await game.settings.set("animusz", "handShown", true);
  });
  await button("Unfold the hand").click();
  await expect(play("Cut")).toBeInViewport();
  await edit(gm, hero, { [`ownership.${await table.userId("player1")}`]: 0 });
  await expect(hand).toContainText("Select your token");
});
