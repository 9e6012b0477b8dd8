// `npm test`, and with --no-browser `npm run check`.
import { CHECKS, failuresOf } from "./checks";
import { run } from "./run";

// These checks never reach an outside server; `npm run test:foundry` does.
delete process.env.FOUNDRY_URL;

const withBrowser = !process.argv.includes("--no-browser");
const checking = failuresOf(CHECKS);
// Any download goes on while the first checks run.
const hasChromium = withBrowser && (await import("./chromium")).ensureChromium();
const failed = await checking;
// Playwright's global setup builds the sandbox.
if (withBrowser && !failed.length && !(hasChromium && run("playwright test"))) failed.push("playwright test");
console.log(failed.length ? `\nFailed:\n${failed.join("\n")}` : "\nAll checks passed.");
process.exitCode = failed.length ? 1 : 0;
