// `npm run test:foundry`: the contract specs and the tests tagged @foundry, against a server that is already running.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { ensureChromium } from "./chromium";

const USAGE = `Set FOUNDRY_URL to the address of a running world that has this system and "[scratch]" in its title.
The tests join as FOUNDRY_GM (default: Gamemaster) with FOUNDRY_PASSWORD (default: none); log that user out first.`;

if (!/^https?:\/\/./.test(process.env.FOUNDRY_URL ?? "")) {
  console.error(USAGE);
  process.exit(1);
}
if (!ensureChromium()) process.exit(1);

const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
const { status } = spawnSync(process.execPath, [playwright, "test", ...process.argv.slice(2)], { stdio: "inherit" });
process.exit(status ?? 1);
