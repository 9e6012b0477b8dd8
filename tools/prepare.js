// Builds all that the `animusz` command needs. npm runs it before packing, and on installing from git.
// Plain JavaScript: it may run before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

function run(command) {
  // An outer npm hands its settings down, and a global or dry run would leave nothing installed here.
  const env = { ...process.env, npm_config_global: "false", npm_config_dry_run: "false" };
  // Output goes to stderr, since `npm pack` prints the tarball's name on stdout.
  const { status } = spawnSync(command, { stdio: ["ignore", 2, 2], shell: true, env });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync("node_modules/tsx")) {
  // npm leaves the lockfile out of a package.
  const locked = existsSync("package-lock.json");
  run(locked ? "node tools/install.js" : "npm install --include=dev --ignore-scripts --no-audit --no-fund");
}
run("node --import tsx tools/build.ts");
run("node --import tsx tools/cli/build.ts");
