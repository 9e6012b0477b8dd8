import { expect, showSidebar, test } from "../support";

test.use({ seed: "build/demo-world.json" });

test("the GM forecasts the fight on the scene, and nothing changes", async ({ table }) => {
  const gm = await table.join("gm");
  const world = () => gm.evaluate(() => JSON.stringify([game.actors, game.scenes, game.messages]));
  const before = await world();
  await showSidebar(gm, "actors");
  await gm.locator("[data-animusz=forecast]").click();
  const forecast = gm.locator("#animusz-forecast");
  const run = forecast.locator("[data-action=run]");

  await run.press("Enter");
  await expect(forecast.locator("progress")).toBeVisible();
  await run.press("Enter");
  await expect(forecast.locator("progress")).toBeHidden();
  await expect(forecast.getByRole("status")).toHaveText("");

  await run.press("Enter");
  await expect(forecast.getByRole("status")).toContainText(/\d\d%.*± \d.*Halszka/s, { timeout: 20_000 });
  expect(await world()).toBe(before);

  await forecast.locator("[data-action=remove]").first().click();
  await expect(forecast.getByRole("status")).toHaveText("");
});
