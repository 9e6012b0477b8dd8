// What a user does on the sandbox's map. Foundry's is a canvas, so none of this runs against a real server.
import type { Page } from "@playwright/test";

/** Click it to select it, right-click for its HUD. Its classes are `controlled`, `targeted`, `hover` and `hidden`. */
export const tokenOn = (page: Page, name: string) => page.locator(`#board .token[data-name=${JSON.stringify(name)}]`);

/** Chooses what a click on the map does. With "target", one click on a token targets it. */
export const useTool = (page: Page, tool: "select" | "target" | "ruler") =>
  page.locator(`#scene-controls [data-tool="${tool}"]`).click();

/** Presses T over a token, or Shift+T to keep the other targets. */
export async function aimAt(page: Page, name: string, key = "t") {
  await tokenOn(page, name).hover();
  await page.keyboard.press(key);
}

/** Drags from a token by whole squares. `meanwhile` runs before the button is let go. */
export async function dragToken(page: Page, name: string, [right, down]: number[], meanwhile = async () => {}) {
  const { x, y, width } = (await tokenOn(page, name).boundingBox())!;
  const square = width / (await page.evaluate((name) => canvas.scene.tokens.getName(name).width, name));
  await page.mouse.move(x + square / 2, y + square / 2);
  await page.mouse.down();
  await page.mouse.move(x + (right + 0.5) * square, y + (down + 0.5) * square, { steps: 2 });
  await meanwhile();
  await page.mouse.up();
}
