// Things that a user does, through Foundry's public API or the mouse.
import { expect, type Locator, type Page } from "@playwright/test";

/** Makes the next dice rolled in this tab show these faces, in order. Later dice are random again. */
export const forceFaces = (page: Page, faces: number[], sides = 6) =>
  page.evaluate(
    ({ faces, sides }) => {
      const die = new foundry.dice.terms.Die({ faces: sides });
      const uniforms = Array.from({ length: sides }, (_, index) => (index + 0.5) / sides);
      const queue = faces.map((face) => uniforms.find((uniform) => die.mapRandomFace(uniform) === face));
      if (queue.includes(undefined)) throw new Error(`A d${sides} cannot show all of ${faces}.`);
      CONFIG.Dice.randomUniform = () => queue.shift() ?? Math.random();
    },
    { faces, sides },
  );

/** Targets exactly these tokens; an empty list clears the targets. */
export const target = (page: Page, tokenUuids: string[]) =>
  page.evaluate(async (uuids) => {
    for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
    for (const uuid of uuids) (await fromUuid(uuid)).object.setTarget(true, { releaseOthers: false });
  }, tokenUuids);

/** Drags with the real mouse, so both ends must be in sight and uncovered. */
export async function drag(from: Locator, to: Locator) {
  const { mouse } = from.page();
  await to.scrollIntoViewIfNeeded();
  await from.hover();
  const start = (await from.boundingBox())!;
  await mouse.down();
  await mouse.move(start.x + start.width / 2 + 8, start.y + start.height / 2, { steps: 2 });
  // A browser sends `dragover`, which allows the drop, only from the second move over the target.
  await to.hover({ force: true });
  await to.hover({ force: true });
  await mouse.up();
}

export const setRollMode = (page: Page, mode: "public" | "gm" | "blind" | "self") =>
  page.evaluate(async (mode) => {
    if (game.release.generation >= 14) await game.settings.set("core", "messageMode", mode);
    else await game.settings.set("core", "rollMode", `${mode}roll`);
  }, mode);

export const setTheme = (page: Page, theme: "light" | "dark") =>
  page.evaluate(async (theme) => {
    const colorScheme = { applications: theme, interface: theme };
    await game.settings.set("core", "uiConfig", { ...game.settings.get("core", "uiConfig"), colorScheme });
  }, theme);

/** Switches the imitation of core styles. Only the sandbox has it. */
export const setCoreStyles = (page: Page, on: boolean) =>
  page.evaluate(async (on) => void (await game.settings.set("sandbox", "coreStyles", on)), on);

/** Shows a tab of the sidebar: chat, combat, actors, items, journal, compendium or settings. */
export const showSidebar = (page: Page, tab: string) =>
  page.evaluate((tab) => {
    ui.sidebar.expand();
    ui.sidebar.changeTab(tab, "primary");
  }, tab);

/** Types a line into the chat and sends it. */
export async function sendChat(page: Page, line: string) {
  await showSidebar(page, "chat");
  await page.locator("#chat-message").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(line);
  await page.keyboard.press("Enter");
}

/** What stands in the chat's input: a text area on 13, and an editor on 14. */
export const chatLine = (page: Page): Promise<string> =>
  page
    .locator("#chat-message")
    .evaluate((line) => (line.querySelector(".editor-content")?.innerText ?? line.value).trim());

/** The messages in the chat log, oldest first, without the copies that pop up as notices. */
export const messages = (page: Page) => page.locator("#chat .chat-message[data-message-id]");

export const notifications = (page: Page) => page.locator("#notifications .notification");

/** Asks again for what was just done. Its effect can show before its answer, and until then a repeat counts as the same. */
export const expectRefusedAgain = (page: Page, ask: () => Promise<unknown>, reason: string) =>
  expect(async () => {
    await ask();
    await expect(notifications(page).filter({ hasText: reason }).first()).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 20_000 });
