// The controls of our windows, found as a user of the English interface finds them.
import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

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
    dialog: (name: string) => button(`Build the pool: ${name}`),
    stance: (name: string) => button(new RegExp(`^${name}`)),
    recharge: (name: string) => slot(name).locator(".an-recharge__left"),
    buyRound: (name: string) => slot(name).locator("[data-action=buyRecharge]"),
  };
}

export async function openSheet(page: Page, uuid: string) {
  const id = await page.evaluate(async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id, uuid);
  return sheetIn(page, `[id="${id}"]`);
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
  const id = await page.evaluate(async (uuid) => (await (await fromUuid(uuid)).sheet.render({ force: true })).id, uuid);
  return page.locator(`[id="${id}"]`);
}

export const systemOf = (page: Page, uuid: string) =>
  page.evaluate(async (uuid) => (await fromUuid(uuid)).toObject().system, uuid);

export async function expectAccessible(window: Locator) {
  const selector = `[id="${await window.getAttribute("id")}"]`;
  const { violations } = await new AxeBuilder({ page: window.page() }).include(selector).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}
