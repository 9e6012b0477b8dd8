// `npm run bench`: measures the built system in one browser at a time, and exits 1 if a limit is missed.
import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

export default defineConfig({
  testMatch: "*.bench.ts",
  globalSetup: "../support/global-setup.ts",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 300_000,
  reporter: "list",
  use: base.use,
});
