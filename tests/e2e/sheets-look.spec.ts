import type { Locator, Page } from "@playwright/test";
import { expect, setCoreStyles, showSidebar, test } from "../support";
import { card, edit, makeActor } from "./cast";
import { onlySheet } from "./windows";

test.use({ seed: "build/demo-world.json" });

const firstOf = (page: Page, type: string): Promise<string> =>
  page.evaluate((type) => game.actors.find((actor) => actor.type === type).uuid, type);

/** The text of whatever holds more than it has room for. */
const overflowing = (within: Locator, selector: string) =>
  within.evaluate(async (root, selector) => {
    await document.fonts.ready;
    return [...root.querySelectorAll(selector)]
      .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
      .map((box) => `${box.className}: ${(box.closest(".an-card") ?? box).textContent!.trim().slice(0, 40)}`);
  }, selector);

for (const lang of ["en", "pl"]) {
  test(`the sheets fit beside the chat, and every shipped card holds its text (${lang})`, async ({ table }) => {
    const gm = await table.join("gm", { lang });
    await showSidebar(gm, "chat");
    // The banner spans the sidebar.
    const chat = (await gm.locator("#banner").boundingBox())!;
    for (const coreStyles of [false, true]) {
      await setCoreStyles(gm, coreStyles);
      for (const type of ["character", "npc", "party"]) {
        const sheet = await onlySheet(gm, await firstOf(gm, type));
        const { x, y, width, height } = (await sheet.boundingBox())!;
        expect(x + width).toBeLessThanOrEqual(chat.x);
        expect(y + height).toBeLessThanOrEqual(768);
        const tight = ".window-content, .an-rail, .an-attribute__name > span, .an-vital, .an-toolbar, .an-member";
        expect(await overflowing(sheet, tight)).toEqual([]);
      }
    }

    const items = await gm.evaluate(
      async (pack) => (await game.packs.get(pack).getDocuments()).map((card) => card.toObject()),
      `animusz.${lang}-actions`,
    );
    expect(items.length).toBeGreaterThan(8);
    // Last and out of sight, a card that cannot fit shows that the check sees every card.
    items.push({ ...card("Saga", "special", { rules: "Long, long ago. ".repeat(200) }), sort: 1e9 });
    const collector = await makeActor(gm, { name: "Collector", type: "character", items });
    const sheet = await onlySheet(gm, collector);
    for (const stance of ["reckless", "conservative"]) {
      await edit(gm, collector, { "system.stance": stance });
      await expect(sheet.locator(`.an-card--${stance}`)).toHaveCount(items.length);
      expect(await overflowing(sheet, ".an-card, .an-card__text, .an-card__head, .an-card__set")).toEqual([
        expect.stringContaining("an-card__text: Saga"),
      ]);
    }
    await sheet.locator(".an-slot").last().locator("[data-hand=unfold]").click();
    await expect.poll(() => overflowing(sheet, ".an-card, .an-card__text")).toEqual([]);
  });
}
