import type { Locator, Page } from "@playwright/test";
import { expect, forceFaces, messages, ready, test } from "../support";
import { attributes, item, makeActor, numbers } from "./cast";
import { openSheet, sheetIn } from "./windows";

const HERO = {
  type: "character",
  name: "Ola",
  system: { attributes: attributes(5, { intuition: 6, memory: 2 }) },
  items: [item("weapon", "Sword", { equipped: true })],
};
const MOST_STOPS = 150;

/** Tabs to a control. Each of ours that is passed on the way must show a ring, and be in sight. */
async function tabTo(control: Locator, key = "Tab") {
  // Finding a control by its role and name costs far more than a key.
  const found = await control.elementHandle();
  for (let stops = 0; stops < MOST_STOPS; stops++) {
    const { there, unseen } = await found.evaluate((wanted) => {
      const focused = document.activeElement!;
      const { outlineStyle, outlineWidth } = getComputedStyle(focused);
      const { x, y, width, height } = focused.getBoundingClientRect();
      const ringed = outlineStyle !== "none" && parseFloat(outlineWidth) >= 1;
      const inSight = document.elementsFromPoint(x + width / 2, y + height / 2).includes(focused);
      const unseen = focused.closest(".animusz") && !(ringed && inSight) ? focused.outerHTML.slice(0, 160) : "";
      return { there: focused === wanted, unseen };
    });
    expect(unseen, "a control whose focus cannot be seen").toBe("");
    if (there) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`The keyboard cannot reach ${control}.`);
}

async function press(control: Locator, { by = "Tab", key = "Enter" } = {}) {
  await tabTo(control, by);
  await control.page().keyboard.press(key);
}
const BACK = { by: "Shift+Tab" };

/** Counts the turns of cards that start from now on. */
const watchTurns = (page: Page) =>
  page.evaluateHandle(() => {
    const [seen, { animate }] = [{ turns: 0 }, Element.prototype];
    Element.prototype.animate = function (...args) {
      seen.turns += Number(this.matches(".an-card"));
      return animate.apply(this, args);
    };
    return seen;
  });

test("the main job by keyboard alone", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeActor(gm, HERO, await table.userId("player1"));
  const player = await gm.context().newPage();
  table.watch(player);
  const { sheet, slot, card, stance, attribute, button } = sheetIn(player);
  const tab = (name: string) => player.locator(`#sidebar-tabs [data-tab=${name}]`);
  const last = messages(player).last();

  await test.step("join, open the hero and add a card", async () => {
    await player.goto(`${table.url}/game`);
    await press(player.getByRole("button", { name: "player1" }));
    await ready(player);
    await press(tab("actors"));
    await press(player.locator("#actors").getByRole("button", { name: "Ola", exact: true }));
    await sheet.waitFor();
    await press(tab("chat"), BACK);
    await press(button("Add a card"));
    const picker = player.locator(".an-browser");
    await expect(picker.getByRole("searchbox")).toBeFocused();
    await player.keyboard.type("lunge");
    await expect(picker.locator(".an-item").filter({ hasNotText: "Lunge" })).toHaveCount(0);
    await press(picker.getByRole("button", { name: "Add Lunge" }));
    await expect(slot("Lunge").locator(".an-card--conservative")).toBeVisible();
    await press(picker.locator("[data-action=close]"), BACK);
    await expect(picker).toHaveCount(0);
  });

  await test.step("change stance, play the card and spend Animusz", async () => {
    await press(stance("Reckless"), { ...BACK, key: "Space" });
    await expect(slot("Lunge").locator(".an-card--reckless")).toBeVisible();
    await tabTo(card("Lunge"));
    await expect(slot("Lunge").locator(".an-odds b")).toHaveCount(2);
    await forceFaces(player, [2, 4, 3, 5, 2, 6]);
    await player.keyboard.press("Enter");
    await expect(player.getByRole("button", { name: "Roll with no target" })).toBeFocused();
    await player.keyboard.press("Enter");
    await expect(last).toContainText("2 successes against MIS 3");
    await press(last.getByRole("button", { name: /^Animusz/ }), BACK);
    await press(last.getByRole("button", { name: /^1 Animusz die/ }));
    await expect(last.locator(".an-verdict__title")).toHaveText("Success");
    await expect(last.locator(":focus")).toHaveCount(1);
  });

  await test.step("earn and pass a GN test", async () => {
    await forceFaces(player, Array(10).fill(2));
    await press(attribute("Memory"));
    await expect(last).toContainText("GN test");
    await press(last.getByRole("button", { name: /GN test/ }), BACK);
    await expect(last.locator(".an-die--gn")).toHaveCount(8);
    expect(await numbers(gm, hero)).toMatchObject({ animusz: 1, stance: "reckless" });
  });

  await test.step("fill the hotbar without a drag; a closed window hands the focus back", async () => {
    const hotbar = () => player.evaluate(() => Object.values(game.user.hotbar).map((id) => game.macros.get(id).name));
    await press(button("Set up the pool: Memory"));
    const pool = player.locator(".an-pool");
    await expect(pool.getByRole("button", { name: "Roll" })).toBeFocused();
    await press(pool.getByRole("button", { name: "Put on the hotbar" }), BACK);
    await expect.poll(hotbar).toEqual(["Memory"]);
    await press(pool.getByRole("button", { name: "Roll" }));
    await expect(button("Set up the pool: Memory")).toBeFocused();
    await press(button("More: Lunge"));
    await player.keyboard.press("ArrowDown");
    await expect(sheet.getByRole("menuitem", { name: "Put on the hotbar" })).toBeFocused();
    await player.keyboard.press("Enter");
    await expect.poll(hotbar).toEqual(["Memory", "Lunge"]);
  });

  await test.step("the hand turns, unless less motion is wanted", async () => {
    const { stance, slot } = await openSheet(gm, hero);
    const seen = await watchTurns(gm);
    for (const [reducedMotion, name, turns] of [
      ["reduce", "Conservative", 0],
      ["no-preference", "Reckless", 1],
    ]) {
      await gm.emulateMedia({ reducedMotion });
      await stance(name).press("Enter");
      await expect(slot("Lunge").locator(".an-card")).toContainText(name);
      expect(await seen.evaluate((seen) => seen.turns)).toBe(turns);
    }
  });
});

test("a chat card keeps the keyboard's place while others update its message", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeActor(gm, HERO, await table.userId("player1"));
  const player = await table.join("player1");
  const last = messages(player).last();
  await (await openSheet(player, hero)).attribute("Strength").press("Enter");
  await last.getByRole("button", { name: /^Animusz/ }).press("Enter");
  const choice = last.getByRole("button", { name: /^2 Animusz dice/ });
  await choice.focus();

  const id = await last.getAttribute("data-message-id");
  for (const updates of [1, 3]) {
    const before = (await choice.elementHandle())!;
    // Frames are held back, as on a busy machine, so that all the updates come within one.
    const release = await player.evaluateHandle(() => {
      const [held, { requestAnimationFrame }] = [[] as FrameRequestCallback[], window];
      window.requestAnimationFrame = (callback) => held.push(callback);
      return () => held.forEach((window.requestAnimationFrame = requestAnimationFrame).bind(window));
    });
    for (let count = 1; count <= updates; count++) {
      const flavor = `${count} of ${updates}`;
      await gm.evaluate(([id, flavor]) => void game.messages.get(id).update({ flavor }), [id, flavor]);
      await expect(last).toContainText(flavor);
    }
    await release.evaluate((release) => release());
    expect(await before.evaluate((before) => before.isConnected)).toBe(false);
    await expect(choice).toBeFocused();
  }
});
