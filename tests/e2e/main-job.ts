import { drag, expect, forceFaces, messages, ready, showSidebar, type Table, test } from "../support";
import { OUTSIDE_URL } from "../support/outside";
import { attributes, item, makeActor, numbers } from "./cast";
import { detach, dropOn, openSheet, sheetIn } from "./windows";

const NAME = "<b>Żółć</b>";
const HERO = {
  type: "character",
  name: NAME,
  system: { attributes: attributes(5, { intuition: 6, memory: 2 }) },
  items: [item("weapon", "Sword", { equipped: true })],
};

/** A player takes a card from the compendium, turns it, plays it, and rescues two rolls, with the GM watching. */
export async function playMainJob(table: Table, { detached = false } = {}) {
  const gm = await table.join("gm", { lang: "pl" });
  const hero = await makeActor(gm, HERO, await table.userId("player1"));
  const player = await table.join("player1");
  let { sheet, slot, card, stance, attribute, button } = sheetIn(player);
  const detachIfWanted = async () => {
    if (!detached) return;
    const popup = await detach(sheetIn(player).sheet);
    table.watch(popup, "detached");
    ({ sheet, slot, card, stance, attribute, button } = sheetIn(popup));
  };
  const [mine, gms] = [messages(player), messages(gm)];
  const lunge = (log) => log.filter({ hasText: "Lunge" });

  await test.step("open the hero and drag a card from the compendium", async () => {
    await showSidebar(player, "actors");
    await player.locator("#actors").getByText(NAME).click();
    await expect(sheet.locator(".window-title")).toContainText(NAME);
    await detachIfWanted();
    await showSidebar(player, "compendium");
    // Sent straight to the row, since its folder may be collapsed.
    await player.locator('[data-pack="animusz.en-actions"]').locator("a, button").first().dispatchEvent("click");
    const compendium = player.locator('.application[id^="compendium-"]');
    await compendium.evaluate(
      ({ id }) => void foundry.applications.instances.get(id).setPosition({ left: 1366, top: 40 }),
    );
    await compendium.locator("input[type=search]").fill("Lunge");
    const [source, place] = [compendium.getByText("Lunge", { exact: true }), sheet.locator(".an-empty").first()];
    // Playwright's mouse cannot cross from one browser window to another.
    if (detached) {
      const id = await source.evaluate((name) => name.closest<HTMLElement>("[data-entry-id]")!.dataset.entryId);
      await dropOn(place, `Compendium.animusz.en-actions.Item.${id}`);
    } else await drag(source, place);
    await expect(slot("Lunge").locator(".an-card--conservative")).toContainText("5 damage");
    await compendium.locator("[data-action=close]").click();
    await showSidebar(player, "chat");
  });

  await test.step("switch to red and play it", async () => {
    await stance("Reckless").click();
    await expect(slot("Lunge").locator(".an-card--reckless")).toContainText("8 damage");
    // Untrained: 4 dice, and the red face's challenge die.
    await forceFaces(player, [2, 4, 3, 5, 2]);
    await card("Lunge").click();
    await card("Lunge").page().getByRole("button", { name: "Roll with no target" }).click();
    await expect(lunge(mine)).toContainText("2 successes against MIS 3");
    await expect(lunge(gms)).toContainText("2 sukcesy przy MIS 3");
    await expect(lunge(gms).locator(".an-tray .an-die")).toHaveText(["2", "4", "3", "5", "2"]);
    await expect(lunge(gms).locator(".message-sender")).toHaveText(NAME);
    await expect(lunge(mine).getByRole("button", { name: /GN/ })).toHaveCount(0);
  });

  await test.step("Animusz rescues it, in the same message", async () => {
    await lunge(mine)
      .getByRole("button", { name: /^Animusz/ })
      .click();
    await expect(lunge(mine).locator(".an-chat__choices button")).toHaveText([
      /1 Animusz die\s*50%/,
      /2 Animusz dice\s*75%/,
    ]);
    await forceFaces(player, [6]);
    await lunge(mine)
      .getByRole("button", { name: /^1 Animusz die/ })
      .click();
    await expect(lunge(mine).locator(".an-verdict__title")).toHaveText("Success");
    await expect(lunge(gms).locator(".an-verdict__title")).toHaveText("Sukces");
    await expect(lunge(mine).locator(".an-line--earned")).toHaveText("8 damage");
    await expect(lunge(mine).getByRole("button", { name: /Animusz/ })).toHaveCount(0);
  });

  await test.step("all even but too few: the GN test", async () => {
    await forceFaces(player, [2, 4]);
    await attribute("Memory").click();
    // GN 7, and 1 success missing.
    const gn = mine.last().getByRole("button", { name: /GN test: 8 dice/ });
    await expect(gn).toContainText("1 in 256");
    await forceFaces(player, [2, 2, 4, 4, 6, 6, 2, 4]);
    await gn.click();
    await expect(gms.last()).toContainText("Niemożliwe stało się faktem");
  });

  await test.step("everything is still there after a restart", async () => {
    if (OUTSIDE_URL) for (const page of [gm, player]) await page.reload().then(() => ready(page));
    else await table.restart();
    await showSidebar(player, "chat");
    await expect(lunge(mine).locator(".an-verdict__title")).toHaveText("Success");
    await expect(gms.last().locator(".an-die--gn")).toHaveCount(8);
    expect(await numbers(player, hero)).toMatchObject({ animusz: 1, stance: "reckless" });
    await openSheet(player, hero);
    await detachIfWanted();
    await expect(slot("Lunge").locator(".an-card--reckless")).toBeVisible();
  });

  await test.step("sleep returns Animusz and closes old tests", async () => {
    const offers = mine.getByRole("button", { name: /Animusz/ });
    await expect(offers).toHaveCount(1);
    await button("Sleep").click();
    await button("Sleep").page().locator(".an-dialog").getByRole("button", { name: "Sleep" }).click();
    await expect.poll(() => numbers(gm, hero)).toMatchObject({ animusz: 2 });
    await expect(offers).toHaveCount(0);
  });
}
