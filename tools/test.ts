// `npm test`: every check in turn, stopping at the first that fails.
import { ensureChromium } from "./chromium";
import { run } from "./run";

const STEPS = [
  "prettier --check .",
  "eslint .",
  "npm run -s types",
  "npm run -s build",
  "vitest run",
  // Its global setup builds the sandbox.
  "playwright test",
];

// These checks never reach an outside server; `npm run test:foundry` does.
delete process.env.FOUNDRY_URL;

if (!ensureChromium()) process.exit(1);
for (const step of STEPS) {
  console.log(`\n> ${step}`);
  if (!run(step)) {
    console.error(`\nFailed: ${step}`);
    process.exit(1);
  }
}
console.log("\nAll checks passed.");
