// `npm run soak`: the soak at full length. SOAK_SEED picks another run of commands, and SOAK_COMMANDS their number.
import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

export default defineConfig({
  ...base,
  testDir: ".",
  globalSetup: "../support/global-setup.ts",
  outputDir: "../../test-results",
  timeout: 20 * 60_000,
  projects: [{ name: "soak", metadata: { commands: Number(process.env.SOAK_COMMANDS ?? 2000) } }],
});
