import { defineConfig } from "@playwright/test";
import { VARIANTS } from "./sandbox/common/host";
import { findChromium } from "./tools/chromium";

const OUTSIDE = Boolean(process.env.FOUNDRY_URL);
const THOROUGH = process.env.THOROUGH ? [/@thorough/] : [];
const OTHERWISE = Object.fromEntries(Object.entries(VARIANTS).map(([name, [, other]]) => [name, other]));

// `grep` sees a test's path, title and tags.
const SANDBOX_PROJECTS = [
  { name: "v14" },
  { name: "v13", grep: [/@generations|contract[\\/]/, ...THOROUGH], use: { generation: 13 } },
  { name: "v14-otherwise", grep: [/@variants/, ...THOROUGH], use: { variants: OTHERWISE } },
];
const OUTSIDE_PROJECTS = [
  { name: "foundry-contract", testDir: "tests/contract", grepInvert: /@sandbox/ },
  { name: "foundry", testIgnore: "contract/**", grep: /@foundry/ },
];

export default defineConfig<object, { generation: number; variants: object }>({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  globalSetup: "./tests/support/global-setup.ts",
  forbidOnly: true,
  grepInvert: THOROUGH.length ? [] : /@seldom/,
  workers: OUTSIDE ? 1 : 2,
  timeout: OUTSIDE ? 300_000 : 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium() },
  },
  projects: OUTSIDE
    ? OUTSIDE_PROJECTS
    : SANDBOX_PROJECTS.map((project) => ({ ...project, metadata: { undrawn: true } })),
});
