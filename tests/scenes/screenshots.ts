// Draws the scenes into build/screenshots/, and the manual's pictures into docs/images/.
import type { Locator, Page } from "@playwright/test";
import { expect, setCoreStyles, setTheme, showSidebar, type Table, test } from "../support";
import { beginFight, demoIn, inHand } from "./fight";
import { namesFor, openBrowser, openForecast, openPool, openTrade, openWizard, tour } from "./scenes";
import { clearStage, dress, seedFor, setStage, settle, type Stage, THEMES } from "./stage";

const WANTED = new RegExp(process.env.SCENES || ".");
const STILL = { animations: "disabled", caret: "hide" } as const;

async function forManual(name: string, subject: Page | Locator) {
  await settle("page" in subject ? subject.page() : subject);
  await subject.screenshot({ ...STILL, path: `docs/images/${name}.jpg`, quality: 82 });
}

async function drawManual(stage: Stage) {
  const closeFight = (stage: Stage) => openForecast(stage, 3);
  const windows = { pool: openPool, forecast: closeFight, trade: openTrade, browser: openBrowser };
  for (const [name, open] of Object.entries(windows)) {
    await forManual(name, await open(stage));
    await clearStage(stage);
  }
  const wizard = await openWizard(stage);
  await wizard.locator('.an-tile[data-key="sellsword"]').click();
  await forManual("wizard", wizard);
  await clearStage(stage);

  await stage.gm.evaluate(async () => {
    const adventures = await game.packs.get("animusz.en-campaign").getDocuments();
    await adventures.find(({ name }) => name === "The Toll at Crooked Tower").import();
    await game.scenes.getName("Crooked Tower").activate();
  });
  await expect.poll(() => stage.gm.evaluate(() => canvas.scene.name)).toBe("Crooked Tower");
  await showSidebar(stage.gm, "journal");
  await clearStage(stage);
  await forManual("adventure", stage.gm);
}

async function drawScene(lang: string, name: string, shown: Locator) {
  const page = shown.page();
  await shown.scrollIntoViewIfNeeded();
  for (const core of [false, true]) {
    await setCoreStyles(page, core);
    for (const theme of THEMES) {
      await dress(page, theme);
      await settle(page);
      const path = `build/screenshots/${lang}-${theme}${core ? "" : "-bare"}/${name}.png`;
      await page.screenshot({ ...STILL, path, clip: (await shown.boundingBox())! });
    }
  }
}

const SCREENS = [
  { width: 1920, height: 1080, theme: "light" },
  { width: 1366, height: 768, theme: "dark" },
] as const;

async function drawScreens(page: Page, path: string, point: () => Promise<unknown>) {
  for (const { theme, ...size } of SCREENS) {
    await page.setViewportSize(size);
    await setTheme(page, theme);
    await settle(page);
    await point();
    await page.screenshot({ ...STILL, path: `${path}-${size.width}.png` });
  }
}

async function drawFight(table: Table, lang: string) {
  const { gm, player, hero } = await beginFight(table, lang);
  const folder = `build/screenshots/${lang}-fight`;
  await drawScreens(player, `${folder}/player`, async () => {
    await (await inHand(player, hero, "strike")).hover();
    await expect(player.locator(".an-dock__peek .an-card")).toBeVisible();
  });
  await player.screenshot({ ...STILL, path: `docs/images/table-${lang}.jpg`, quality: 82 });

  await player.locator("#animusz-hand [data-action=endTurn]").click();
  await player.locator("#animusz-hand [data-stance=reckless]").click();
  await player.locator("#animusz-hand [data-action=checks]").click();
  await expect(player.locator(".an-dock__checks")).toBeVisible();
  await player.screenshot({ ...STILL, path: `${folder}/checks.png` });
  await showSidebar(gm, "combat");
  await drawScreens(gm, `${folder}/gm`, () => expect(gm.locator(".an-dock--on-turn")).toBeVisible());
}

for (const lang of ["en", "pl"]) {
  if (WANTED.test(`${lang}/docs/fight`)) {
    test.describe(`${lang} on the map`, () => {
      test.use({ seed: demoIn(lang) });
      test("fight", ({ table }) => drawFight(table, lang));
    });
  }
  test.describe(lang, () => {
    test.use({ seed: seedFor(lang) });
    if (lang === "en" && WANTED.test("en/docs"))
      test("docs", async ({ table }) => drawManual(await setStage(table, lang)));
    if (namesFor(lang, WANTED).length) {
      test("scenes", async ({ table }) =>
        tour(await setStage(table, lang), (name, shown) => drawScene(lang, name, shown), WANTED));
    }
  });
}
