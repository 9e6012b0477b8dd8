// Temporary folders and child processes that go away with their test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test as base } from "../support";

export const test = base.extend<{ scratch: string; start }>({
  scratch: async ({ browserName }, use) => {
    const folder = mkdtempSync(join(tmpdir(), `animusz ${browserName} `));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },

  /** Starts Node in a folder of `scratch`. `says` waits for a pattern in its output, and gives the match. */
  start: async ({ scratch }, use) => {
    const children = [];
    await use((folder, ...args) => {
      const child = spawn(process.execPath, args, { cwd: join(scratch, folder), env: { ...process.env, PORT: "0" } });
      const closed = once(child, "close");
      const stop = () => (child.kill("SIGINT"), closed);
      children.push(stop);
      let output = "";
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
      const says = async (pattern) => {
        await expect.poll(() => output, { timeout: 90_000 }).toMatch(pattern);
        return pattern.exec(output);
      };
      return { says, stop, closed };
    });
    for (const stop of children) await stop();
  },
});
