// The controls of our windows, found as a user of the English interface finds them.
import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import { draw } from "../support/drawing";

export function sheetIn(page: Page, selector = ".animusz.sheet") {
  const sheet = page.locator(selector);
  const button = (name: string | RegExp) => sheet.getByRole("button", { name, exact: true });
  const card = (name: string) => button(new RegExp(`^Play ${name}`));
  const slot = (name: string) =>
    sheet.locator(".an-slot").filter({ has: page.getByRole("button", { name: `Play ${name}` }) });
  return {
    sheet,
    button,
    card,
    slot,
    attribute: (name: string) => button(`Roll ${name}`),
    dialog: (name: string) => button(`Set up the pool: ${name}`),
    stance: (name: string) => button(new RegExp(`^${name}`)),
    recharge: (name: string) => slot(name).locator(".an-recharge__left"),
    buyRound: (name: string) => slot(name).locator("[data-action=buyRecharge]"),
  };
}

export const openSheet = async (page: Page, uuid: string) =>
  sheetIn(page, `[id="${await (await sheetOf(page, uuid)).getAttribute("id")}"]`);

/** Moves a window to a browser window of its own, as on 14, and returns that. */
export async function detach(shown: Locator): Promise<Page> {
  const popup = shown.page().waitForEvent("popup");
  await shown.evaluate(async ({ id }) => void (await foundry.applications.instances.get(id).detachWindow()));
  return popup;
}

export async function closeWindows(page: Page) {
  await page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()])
      if (app.hasFrame) await app.close({ animate: false });
  });
  await expect(page.locator(".an-window")).toHaveCount(0);
}

/** The clicks that the page really receives while a task runs. */
export async function countClicks(page: Page, task: () => Promise<void>): Promise<number> {
  const counter = await page.evaluateHandle(() => {
    const counter = { clicks: 0 };
    window.addEventListener("pointerdown", () => counter.clicks++, { capture: true });
    return counter;
  });
  await task();
  return counter.evaluate(({ clicks }) => clicks);
}

/** Opens a document's sheet. */
export async function sheetOf(page: Page, uuid: string): Promise<Locator> {
  // Another user may have made it a moment ago.
  await expect.poll(() => page.evaluate(async (uuid) => !!(await fromUuid(uuid)), uuid)).toBe(true);
  const id = await page.evaluate(async (uuid) => (await (await fromUuid(uuid)).sheet.render({ force: true })).id, uuid);
  return page.locator(`[id="${id}"]`);
}

export const systemOf = (page: Page, uuid: string) =>
  page.evaluate(async (uuid) => (await fromUuid(uuid)).toObject().system, uuid);

/** Axe's serious and critical findings in a window or a chat card. */
export async function barriersIn(shown: Locator, rules: string[] = []) {
  const page = shown.page();
  // Axe skips the contrast of what is not drawn.
  await draw(page);
  const loaded = await shown.evaluate((element) => (element.toggleAttribute("data-audited"), "axe" in window));
  // Axe is put in a tab once, and runs there: by default each audit would load it again and open a tab of its own.
  const axe = new AxeBuilder({ page, ...(loaded && { axeSource: ";" }) }).setLegacyMode();
  axe.options({ resultTypes: ["violations"], ...(rules.length && { runOnly: rules }) });
  const { violations } = await axe.include("[data-audited]").analyze();
  await shown.evaluate((element) => element.removeAttribute("data-audited"));
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** Fails without stopping the test. */
export async function expectAccessible(shown: Locator, { name = "", rules = [] as string[] } = {}) {
  expect.soft(await barriersIn(shown, rules), name).toEqual([]);
}

/** Opens a document's sheet, with no other window open. */
export async function onlySheet(page: Page, uuid: string): Promise<Locator> {
  await closeWindows(page);
  return sheetOf(page, uuid);
}

export const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });
export const figure = (within: Locator, name: string) => within.getByRole("spinbutton", { name, exact: true });
export const showTab = (sheet: Locator, name: string) => sheet.getByRole("tab", { name }).click();
export const choose = (sheet: Locator, name: string) => sheet.getByRole("menuitem", { name }).click();

export async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.blur();
}

/** Drops a document as a drag from the sidebar or a compendium would. */
export async function dropOn(place: Locator, uuid: string) {
  const dataTransfer = await place.page().evaluateHandle(async (uuid) => {
    const transfer = new DataTransfer();
    const { foundry } = window.opener ?? window;
    transfer.setData("text/plain", JSON.stringify((await foundry.utils.fromUuid(uuid)).toDragData()));
    return transfer;
  }, uuid);
  await place.dispatchEvent("drop", { dataTransfer });
}

/** A value as it is stored, before any effect. */
export const stored = (page: Page, uuid: string, path: string) =>
  page.evaluate(([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid)._source, path), [uuid, path]);
