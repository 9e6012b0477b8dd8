// `npm test`, and with --no-browser `npm run check`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { failuresOf, STATIC_CHECKS, UNIT_TESTS } from "./checks";

// These checks never reach an outside server; `npm run test:foundry` does.
delete process.env.FOUNDRY_URL;

/** The browser tests often wait, so the static checks run beside them, one at a time. */
async function withBrowser(): Promise<string[]> {
  const unitTests = failuresOf([UNIT_TESTS]);
  // Any download goes on meanwhile.
  const hasChromium = (await import("./chromium")).ensureChromium();
  const failed = await unitTests;
  const checks = failuresOf(STATIC_CHECKS, 1);
  // Playwright's global setup builds the sandbox.
  const browser = hasChromium && !failed.length && spawn("playwright test", { stdio: "inherit", shell: true });
  if (!browser || (await once(browser, "close"))[0] !== 0) failed.push(`playwright test${browser ? "" : " (not run)"}`);
  return [...failed, ...(await checks)];
}

const failed = await (process.argv.includes("--no-browser")
  ? failuresOf([UNIT_TESTS, ...STATIC_CHECKS])
  : withBrowser());
console.log(failed.length ? `\nFailed:\n${failed.join("\n")}` : "\nAll checks passed.");
process.exitCode = failed.length ? 1 : 0;
