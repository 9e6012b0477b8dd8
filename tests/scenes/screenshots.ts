// Draws the scenes into build/screenshots/, and the manual's pictures into docs/images/.
import type { Locator, Page } from "@playwright/test";
import { sheetOf } from "../e2e/windows";
import { setCoreStyles, test } from "../support";
import { namesFor, openPool, openWizard, rollStrike, tour } from "./scenes";
import { clearStage, dress, seedFor, setStage, settle, type Stage, THEMES } from "./stage";

const WANTED = new RegExp(process.env.SCENES || ".");
const STILL = { animations: "disabled", caret: "hide" } as const;

async function forManual(name: string, subject: Page | Locator) {
  await settle("page" in subject ? subject.page() : subject);
  await subject.screenshot({ ...STILL, path: `docs/images/${name}.jpg`, quality: 82 });
}

async function drawManual(stage: Stage) {
  const { lang, gm, player, hero, party } = stage;
  await sheetOf(player, hero);
  await rollStrike(stage);
  await forManual(`table-${lang}`, player);
  await clearStage(stage);
  if (lang !== "en") return;
  await forManual("pool", await openPool(stage));
  await forManual("party", await sheetOf(gm, party));
  await clearStage(stage);
  const wizard = await openWizard(stage);
  await wizard.locator('.an-tile[data-key="sellsword"]').click();
  await forManual("wizard", wizard);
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

for (const lang of ["en", "pl"]) {
  test.describe(lang, () => {
    test.use({ seed: seedFor(lang) });
    if (WANTED.test(`${lang}/docs`)) test("docs", async ({ table }) => drawManual(await setStage(table, lang)));
    if (namesFor(lang, WANTED).length) {
      test("scenes", async ({ table }) =>
        tour(await setStage(table, lang), (name, shown) => drawScene(lang, name, shown), WANTED));
    }
  });
}
