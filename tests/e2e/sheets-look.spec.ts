import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { expect, setCoreStyles, setTheme, showSidebar, test } from "../support";
import { card, edit, makeActor } from "./cast";
import { openSheet } from "./sheets";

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
    const chat = (await gm.locator("#sidebar").boundingBox())!;
    for (const coreStyles of [false, true]) {
      await setCoreStyles(gm, coreStyles);
      for (const type of ["character", "npc", "party"]) {
        const sheet = await openSheet(gm, await firstOf(gm, type));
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
    const sheet = await openSheet(gm, collector);
    for (const stance of ["reckless", "conservative"]) {
      await edit(gm, collector, { "system.stance": stance });
      await expect(sheet.locator(`.an-card--${stance}`)).toHaveCount(items.length);
      expect(await overflowing(sheet, ".an-card, .an-card__text, .an-card__head, .an-card__set")).toEqual([
        expect.stringContaining("an-card__text: Saga"),
      ]);
    }
  });
}

test("axe finds nothing serious on any sheet or tab, in either theme", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const hero = await firstOf(gm, "character");
  await edit(gm, hero, { "system.fatigue": 8, "system.conditions.guarded": { fight: "", until: 2 } });
  const audit = async (selector: string) => {
    // Legacy mode runs in the page itself, sparing a new tab for each audit.
    const axe = new AxeBuilder({ page: gm }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await axe.include(`${selector} .window-content`).analyze();
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect.soft(grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`))).toEqual([]);
  };
  // Over a textured ground axe cannot judge contrast, and would pass anything.
  await gm.addStyleTag({ content: ".animusz { --an-grain: none !important; }" });

  for (const theme of ["light", "dark"] as const) {
    await setTheme(gm, theme);
    const sheet = await openSheet(gm, hero);
    for (const tab of (await sheet.getByRole("tab").all()).reverse()) {
      await tab.click();
      await expect(sheet.getByRole("tabpanel")).toContainText(/\w/);
      await audit(".an-hero");
    }
    await sheet.getByRole("button", { name: "Add a card" }).click();
    await gm.locator(".an-picker").getByRole("searchbox").fill("strike");
    await audit(".an-picker");
    for (const type of ["npc", "party"]) {
      await openSheet(gm, await firstOf(gm, type));
      await audit(`.an-${type}`);
    }
  }
});
