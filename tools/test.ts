// `npm test`, and with --no-browser `npm run check`.
import { CHECKS, failuresOf } from "./checks";
import { run } from "./run";

// These checks never reach an outside server; `npm run test:foundry` does.
delete process.env.FOUNDRY_URL;

const failed = await failuresOf(CHECKS);
if (!failed.length && !process.argv.includes("--no-browser")) {
  const { ensureChromium } = await import("./chromium");
  // Playwright's global setup builds the sandbox.
  if (!ensureChromium() || !run("playwright test")) failed.push("playwright test");
}
console.log(failed.length ? `\nFailed:\n${failed.join("\n")}` : "\nAll checks passed.");
process.exitCode = failed.length ? 1 : 0;
