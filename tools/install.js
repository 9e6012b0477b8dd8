// Installs the locked packages when they are missing or stale. Plain JavaScript: it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.lockfile-hash";
const wanted = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");

// With `--if-missing` any install will do, so that a quick command never wipes packages that another is using.
const installed = process.argv.includes("--if-missing")
  ? existsSync("node_modules/tsx")
  : existsSync(STAMP) && readFileSync(STAMP, "utf8") === wanted;

if (!installed) {
  // Standard output is left to the command that follows, which may print JSON.
  console.error("Installing packages…");
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
    stdio: ["ignore", 2, 2],
    shell: true,
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, wanted);
}
