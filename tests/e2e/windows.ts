// Shared by the specs of item sheets and the workshop.
import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { expect } from "../support";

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
