// Makes the fixtures by playing them: docs/releasing.md says how and when.
import { defineConfig } from "@playwright/test";
import base from "../../../playwright.config";

export default defineConfig<object, { generation: number }>({
  testMatch: "*.record.ts",
  globalSetup: "../../support/global-setup.ts",
  outputDir: "../../../test-results",
  workers: 1,
  timeout: 120_000,
  use: { ...base.use, generation: 13 },
});
