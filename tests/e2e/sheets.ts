// Ways to work an actor's sheet.
import type { Locator, Page } from "@playwright/test";
import { attributes, blow, card, item, line, makeActor } from "./cast";

const STRIKE = { check: { attribute: "strength" }, success: [line(0, blow(0))] };

/** A hero with 5 in everything, three cards, a skill and a sword. */
export const makeHero = (gm: Page, name: string, owner?: string, items: object[] = []) =>
  makeActor(
    gm,
    {
      name,
      type: "character",
      system: { attributes: attributes(5) },
      items: [
        card("Cut", "melee", STRIKE, { mis: 4 }),
        card("Żółta strzała", "ranged", { ...STRIKE, requires: { weapon: "ranged" } }),
        card("Rally", "support", { recharge: 2 }),
        item("skill", "Climb", { attribute: "agility", value: 6 }),
        item("weapon", "Sword", { equipped: true }),
        ...items,
      ].map((data, sort) => ({ ...data, sort })),
    },
    owner,
  );

/** Opens an actor's sheet alone. */
export async function openSheet(page: Page, uuid: string): Promise<Locator> {
  const id = await page.evaluate(async (uuid) => {
    const open = [...foundry.applications.instances.values()];
    for (const app of open) if (app.options.classes.includes("animusz")) await app.close();
    return (await fromUuidSync(uuid).sheet.render({ force: true })).id;
  }, uuid);
  return page.locator(`[id="${id}"]`);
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
    transfer.setData("text/plain", JSON.stringify((await fromUuid(uuid)).toDragData()));
    return transfer;
  }, uuid);
  await place.dispatchEvent("drop", { dataTransfer });
}

/** A value as it is stored, before any effect. */
export const stored = (page: Page, uuid: string, path: string) =>
  page.evaluate(([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid)._source, path), [uuid, path]);
