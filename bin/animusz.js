#!/usr/bin/env node
// Runs the built command, building it first if npm installed this package without running its scripts.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const MAIN = join(ROOT, "build/cli/main.js");

function prepare(cwd) {
  const { status } = spawnSync(process.execPath, ["tools/prepare.js"], { cwd, stdio: "inherit" });
  if (status !== 0) throw new Error("the build failed, as shown above");
}

/** An installed package is built elsewhere, so that the build tools do not stay in it. */
function prepareAside() {
  const scratch = mkdtempSync(join(tmpdir(), "animusz-build-"));
  try {
    cpSync(ROOT, scratch, { recursive: true, filter: (path) => path !== join(ROOT, "node_modules") });
    prepare(scratch);
    // The command goes last: once it is there, so is the rest.
    for (const part of ["dist", "build/demo-world.json", "build/sandbox", "build/cli"]) {
      cpSync(join(scratch, part), join(ROOT, part), { recursive: true });
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

if (!existsSync(MAIN)) {
  console.error("Animusz is not built yet. Building it now, once; this can take a few minutes.");
  try {
    if (existsSync(join(ROOT, "package-lock.json"))) prepare(ROOT);
    else prepareAside();
  } catch (error) {
    console.error(`Cannot build Animusz in ${ROOT}: ${error.message}.`);
    process.exit(1);
  }
}
await import(pathToFileURL(MAIN).href);
