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

  // The first forecast of a page, so nothing has been compiled or remembered.
  const { time, longest } = await forecast.evaluate(async (window) => {
    const start = performance.now();
    let [last, longest] = [start, 0];
    window.querySelector("[data-action=run]").click();
    while (!window.querySelector(".an-forecast__chance")) {
      await new Promise((resolve) => setTimeout(resolve));
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    }
    return { time: last - start, longest };
  });
  await expect(forecast.getByRole("status")).toContainText("1000");
  figure("A forecast of 1,000 fights, four against six", time, "ms", 3000);
  figure("The longest that it keeps the page waiting", longest, "ms", 50);
});
