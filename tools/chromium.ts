import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { run } from "./run";

// The headless shell opens a tab in less than half the time of the full browser.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

/** The browser named by CHROMIUM, else one on the PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const { CHROMIUM, PATH = "" } = process.env;
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new Error(`CHROMIUM is set to ${CHROMIUM}, which does not exist.`);
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return CHROMIUM || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function installFromApt(): void {
  if (spawnSync("apt-get", ["--version"]).error) return;
  const asRoot = process.getuid?.() === 0 ? "" : process.stdin.isTTY ? "sudo " : "sudo -n ";
  const apt = `${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  const install = (name: string): boolean => run(`${apt} install -y --no-install-recommends ${name} fonts-dejavu-core`);
  if (run(`${apt} update`) && !install("chromium-headless-shell")) install("chromium");
}

const isRootOnDebian = (): boolean =>
  process.getuid?.() === 0 &&
  existsSync("/etc/os-release") &&
  /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

function starts(path: string | undefined): boolean {
  // On Windows, asking for the version opens a window.
  return path !== undefined && (process.platform === "win32" || spawnSync(path, ["--version"]).status === 0);
}

/** Installs a Chromium unless a working one is at hand, and says whether there is one now. */
export function ensureChromium(): boolean {
  const installers = [() => run("playwright install --no-shell chromium"), installFromApt];
  // Debian's own build needs only its package mirror. Elsewhere apt would ask for a password, or install a snap.
  if (isRootOnDebian()) installers.reverse();
  for (const install of installers) if (!starts(findChromium())) install();
  if (starts(findChromium())) return true;
  console.error("No working Chromium was found or could be installed. Install one, and set CHROMIUM to its path.");
  return false;
}
