// The checks that need no browser. They do not depend on one another, so they run side by side.
import { exec } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";

const { scripts } = JSON.parse(readFileSync("package.json", "utf8")) as { scripts: { lint: string; types: string } };

export const UNIT_TESTS = "npm run -s build && vitest run";

// The longest come first, so that no core is left to finish alone.
export const STATIC_CHECKS = [
  scripts.lint,
  ...scripts.types.split(" && "),
  "prettier --check --cache --cache-strategy content --cache-location build/cache/prettier.json .",
];

/** Runs a command line, shows its output only if it fails, and says whether it succeeded. */
function passes(command: string): Promise<boolean> {
  const began = performance.now();
  return new Promise((resolve) => {
    exec(command, { maxBuffer: Infinity }, (error, out, err) => {
      const seconds = Math.round((performance.now() - began) / 1000);
      if (error) console.error(`\n${out}${err}`);
      console.log(`${error ? "FAILED" : "passed"} ${String(seconds).padStart(3)} s  ${command}`);
      resolve(!error);
    });
  });
}

/** Runs every command, by default one to a core, and returns those that failed. */
export async function failuresOf(commands: readonly string[], atOnce = availableParallelism()): Promise<string[]> {
  const waiting = [...commands];
  const failed: string[] = [];
  const work = async (): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) if (!(await passes(next))) failed.push(next);
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return failed;
}
