// Puts the built system into Foundry's user data folder.
import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { messageOf } from "../../sandbox/server/errors";

const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** The folder and all that it lies in, innermost first. */
const foldersAround = (path: string): string[] =>
  dirname(path) === path ? [path] : [path, ...foldersAround(dirname(path))];

const BESIDE_DATA = ["Config", "Logs", "Backups"];

function targetIn(dataDir: string): string {
  const hint = 'Foundry shows the right folder as "User Data Path" in its configuration.';
  if (!existsSync(dataDir)) throw new Error(`There is no folder ${dataDir}. ${hint}`);
  if (!statSync(dataDir).isDirectory()) throw new Error(`${dataDir} is a file, not a folder. ${hint}`);
  const data = foldersAround(dataDir)
    .map((path) => (BESIDE_DATA.includes(basename(path)) ? join(dirname(path), "Data") : path))
    .find((path) => basename(path) === "Data" && exists(join(path, "systems")));
  // A `Data` within `systems` is what an earlier install into the wrong folder left, and no user data folder.
  if (data && (!exists(join(dataDir, "Data")) || foldersAround(dataDir).includes(join(data, "systems")))) {
    throw new Error(`${dataDir} lies inside Foundry's user data folder. Name that folder itself: ${dirname(data)}`);
  }
  const target = join(dataDir, "Data", "systems", "animusz");
  // A link is only unlinked, so what it points at is safe.
  if (existsSync(join(target, ".git")) && !lstatSync(target).isSymbolicLink()) {
    throw new Error(`${target} is a git checkout, which installing would delete. Move it away first.`);
  }
  return target;
}

/** Copies beside the target first, then swaps by renaming, so that the target is never half written. */
function swapIn(source: string, target: string, warn: (text: string) => void): void {
  mkdirSync(dirname(target), { recursive: true });
  const staging = mkdtempSync(join(dirname(target), ".animusz-"));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    cpSync(source, fresh, { recursive: true });
    if (exists(target)) renameSync(target, old);
    renameSync(fresh, target);
  } finally {
    // Should this throw too, its error names where the old folder is, and the next lines do not delete it.
    if (exists(old) && !exists(target)) renameSync(old, target);
    try {
      rmSync(staging, { recursive: true, force: true });
    } catch (error) {
      warn(`${staging} is left over and can be deleted, but not just now: ${messageOf(error)}`);
    }
  }
}

/** Returns the system's folder. On a failure, the one that was there stays as it was. */
export function installSystem(source: string, dataDir: string, warn = console.error): string {
  const target = targetIn(resolve(dataDir));
  // With a listener, Ctrl-C waits for the swap to end.
  const defer = (): void => {};
  process.on("SIGINT", defer);
  try {
    if (!existsSync(join(source, "system.json"))) throw new Error(`${source} holds no built system`);
    swapIn(source, target, warn);
  } catch (error) {
    throw new Error(
      `Cannot install into ${target}: ${messageOf(error)}. If Foundry is running, stop it and try again.`,
    );
  } finally {
    process.off("SIGINT", defer);
  }
  return target;
}
