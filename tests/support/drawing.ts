// With no graphics card, drawing frames that nobody sees is a sixth of a browser's work. So in `npm test` the game is
// transparent: it is laid out, animated and clicked as ever, but it is drawn only for axe, or to show a failure.
import { type Browser, type FullProject, type Page, test } from "@playwright/test";

let undrawn = false;

/** Told once for each worker, since a tab is also opened outside any test, to tidy an outside server's world. */
export function drawAsIn({ metadata, use }: FullProject) {
  undrawn = metadata.undrawn === true && use.headless !== false;
}

export const isUndrawn = () => undrawn;

export const draw = (page: Page) => page.evaluate(() => void globalThis.undrawn?.replaceSync(""));

/** Playwright's own pictures of a failure would be blank. */
export async function pictureFailure(browser: Browser) {
  const info = test.info();
  if (info.status === info.expectedStatus) return;
  const pages = browser.contexts().flatMap((context) => context.pages());
  await Promise.allSettled(
    pages.map(async (page, index) => {
      const path = info.outputPath(`tab-${index + 1}.png`);
      await draw(page);
      await page.screenshot({ path, timeout: 5000 });
      await info.attach("screenshot", { path });
    }),
  );
}
