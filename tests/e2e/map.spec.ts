// The sandbox's map, and what the system adds to Foundry's HUD, ruler, tracker and tokens.
import { expect, forceFaces, messages, setRollMode, showSidebar, test } from "../support";
import { aimAt, dragToken, tokenOn, useTool } from "../support/map";
import {
  attributes,
  card,
  edit,
  effect,
  itemId,
  line,
  makeActor,
  makeFight,
  makeHero,
  makeScene,
  numbers,
  submit,
} from "./cast";

const HEX = card("Hex", "special", { success: [line(0, effect("damage", 3, "target"))] });

async function stage(table) {
  const gm = await table.join("gm");
  await gm.evaluate(async () => void (await game.settings.set("animusz", "autoApply", "all")));
  const hero = await makeHero(gm, "Ada", await table.userId("player1"), [HEX]);
  const count = await makeActor(gm, { name: "Count Orlok", type: "npc", system: { attributes: attributes(5) } });
  const placed = await makeScene(
    gm,
    { Ada: hero, Beggar: count, Lurker: count },
    { Ada: [5, 2], Beggar: [6, 2], Lurker: [8, 2] },
  );
  await edit(gm, placed.Lurker.token, { hidden: true });
  await makeFight(
    gm,
    Object.values(placed).map(({ token }) => token),
  );
  const hex = async (page) => {
    await forceFaces(page, Array(12).fill(2));
    const options = { actor: hero, card: await itemId(page, hero, "Hex"), targets: [placed.Beggar.actor], mis: 1 };
    return (await page.evaluate((options) => game.system.api.rollTest(options), options)).message;
  };
  return { gm, hero, hex, ...placed };
}

/** Everything that floats in a tab from now on. */
async function recordFloats(page) {
  await page.evaluate(() => {
    const { createScrollingText } = canvas.interface;
    globalThis.floats = [];
    canvas.interface.createScrollingText = (at, text, look) => {
      floats.push(`${at.x}: ${text}`);
      return createScrollingText(at, text, look);
    };
  });
  return () => page.evaluate(() => floats);
}

test("a fight is played from the map, which tells a player no secret", { tag: "@generations" }, async ({ table }) => {
  const { gm, hero, hex, Beggar, Lurker } = await stage(table);
  const player = await table.join("player1");
  const targets = () => player.evaluate(() => [...game.user.targets].map(({ name }) => name));

  await test.step("select, target and drag", async () => {
    await expect(player.locator("#board .token")).toHaveCount(2);
    await tokenOn(gm, "Beggar").click();
    await tokenOn(gm, "Lurker").click({ modifiers: ["Shift"] });
    await expect(gm.locator(".token.controlled")).toHaveCount(2);
    await aimAt(player, "Ada");
    await aimAt(player, "Beggar", "Shift+T");
    expect(await targets()).toEqual(["Ada", "Beggar"]);
    await useTool(player, "target");
    await tokenOn(player, "Ada").click();
    expect(await targets()).toEqual([]);
    await useTool(player, "select");
    await dragToken(player, "Ada", [0, 3], () => expect(player.locator(".waypoint-label")).toHaveText("6 m · near"));
    await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.getName("Ada").y)).toBe(500);
  });

  await test.step("the HUD switches stance and follows strain, and so do both trackers", async () => {
    await showSidebar(player, "combat");
    await tokenOn(player, "Ada").click({ button: "right" });
    const hud = player.locator("#token-hud");
    await hud.getByRole("button", { name: "Reckless" }).click();
    await expect(hud.getByRole("button", { pressed: true })).toHaveText("Reckless");
    await player.evaluate(async () => void (await ui.combat.renderPopout()));
    await edit(gm, hero, { "system.stress": 2, "system.wounds": 4 });
    await submit(gm, { kind: "condition", actor: Beggar.actor, condition: "guarded", rounds: 1 });
    await expect(hud).toContainText("Stress 2 / 10");
    const { life } = await numbers(gm, hero);
    for (const tracker of ["#combat", "#combat-popout"].map((id) => player.locator(id))) {
      const added = (name) => tracker.locator(".combatant", { hasText: name }).locator(".an-fighter");
      await expect(added("Ada")).toHaveText(`${life}/${life + 4}`);
      await expect(added("Ada").getByRole("img", { name: "Reckless" })).toBeVisible();
      await expect(added("Beggar")).toHaveText("Guarded");
      await expect(added("Lurker")).toHaveCount(0);
      expect(await tracker.innerHTML()).not.toContain("Orlok");
    }
    await player.keyboard.press("Escape");
  });

  const [gmFloats, floats] = [await recordFloats(gm), await recordFloats(player)];

  await test.step("a name on a card marks its token", async () => {
    await hex(gm);
    await showSidebar(player, "chat");
    const [message, marked] = [messages(player).last(), player.locator(".token.hover")];
    await message.locator(".an-changes b", { hasText: "Beggar" }).hover();
    await expect(marked).toHaveAttribute("data-name", "Beggar");
    await message.locator(".message-sender").hover();
    await expect(marked).toHaveAttribute("data-name", "Ada");
    await player.locator("#banner").hover();
    await expect(marked).toHaveCount(0);
    await message.locator(".an-chat__head [data-actor]").focus();
    await expect(marked).toHaveAttribute("data-name", "Beggar");
    await edit(gm, Beggar.token, { name: "Monk" });
    await expect(tokenOn(player, "Monk")).toBeVisible();
    await message.locator(".an-changes b", { hasText: "Beggar" }).hover();
    await expect(marked).toHaveCount(0);
  });

  await test.step("Life floats, but not from a hidden token, a blind test or its Undo", async () => {
    await edit(gm, Lurker.actor, { "system.wounds": 5 });
    await setRollMode(gm, "blind");
    const message = await hex(gm);
    for (const kind of ["apply", "undo"]) await submit(gm, { kind, message });
    await edit(gm, hero, { "system.wounds": 2 });
    await expect.poll(gmFloats).toEqual(["650: −3", "650: −3", "650: +3", "550: +2"]);
    await expect.poll(floats).toEqual(["650: −3", "550: +2"]);
  });
});

test("where Foundry's markup or canvas differs, our additions are absent and play goes on", async ({ table }) => {
  const { gm, hex, Beggar } = await stage(table);
  await expect(gm.locator("#combat .an-fighter")).toHaveCount(3);
  await gm.evaluate(() => {
    const { Token } = foundry.canvas.placeables;
    Object.assign(Token.prototype, { _onHoverIn: undefined, _onHoverOut: undefined });
    canvas.interface.createScrollingText = undefined;
    const element = document.createElement("div");
    element.innerHTML = `<li data-combatant-id="${game.combat.turns[0].id}"></li><li data-combatant-id="gone"><p class="token-name"></p></li>`;
    Hooks.callAll("renderCombatTracker", { element, viewed: game.combat, rendered: true }, element);
    Hooks.callAll("renderTokenHUD", { object: canvas.tokens.placeables[0] }, element);
    globalThis.unfamiliar = element;
  });
  const { life } = await numbers(gm, Beggar.actor);
  await hex(gm);
  await messages(gm).last().locator(".an-changes b", { hasText: "Beggar" }).hover();
  expect(await numbers(gm, Beggar.actor)).toMatchObject({ life: life - 3 });
  await expect(gm.locator(".token.hover, .scrolling-text")).toHaveCount(0);
  expect(await gm.evaluate(() => unfamiliar.querySelector(".animusz"))).toBe(null);
});
