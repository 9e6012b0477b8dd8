// Runs screenshots.ts with the fixtures of the browser tests.
import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "screenshots.ts",
  globalSetup: "../support/global-setup.ts",
  outputDir: "../../test-results",
  projects: [{ name: "screenshots" }],
  workers: 1,
  timeout: 900_000,
});
