import { expect, showSidebar, test } from "../support";
import { figure } from "./figures";

test.use({ seed: "build/demo-world.json" });

test("a forecast of four against six", async ({ table }) => {
  const gm = await table.join("gm");
  await showSidebar(gm, "actors");
  await gm.locator("[data-animusz=forecast]").click();
  const forecast = gm.locator("#animusz-forecast");
  await expect(forecast.locator("[data-hero]:checked")).toHaveCount(4);
  const counts = await forecast.locator(".an-stepper input").evaluateAll((inputs) => inputs.map(({ value }) => +value));
  expect(counts.reduce((total, count) => total + count)).toBe(6);

  await gm.waitForTimeout(1000);

  // The first forecast of a page, so nothing has been compiled or remembered.
  const { time, blocks } = await forecast.evaluate(async (window) => {
    // The browser reports every task that holds the page for over 50 ms.
    const blocks = [];
    new PerformanceObserver((list) => blocks.push(...list.getEntries())).observe({ type: "longtask" });
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const start = performance.now();
    window.querySelector("[data-action=run]").click();
    while (!window.querySelector(".an-forecast__chance")) await pause(10);
    const time = performance.now() - start;
    await pause(200);
    return { time, blocks: blocks.length };
  });
  await expect(forecast.getByRole("status")).toContainText("1000");
  figure("A forecast of 1,000 fights, four against six", time, "ms", 3000);
  figure("Times that it holds the page for over 50 ms", blocks, "", 0);
});
