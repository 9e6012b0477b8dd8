import { spawnSync } from "node:child_process";

/** Runs a command line with its output shown, and says whether it succeeded. */
export const run = (command: string): boolean => spawnSync(command, { stdio: "inherit", shell: true }).status === 0;
