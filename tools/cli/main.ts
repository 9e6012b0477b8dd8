// The `animusz` command.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "../../sandbox/server/errors";
import { installSystem } from "./install";

const USAGE = `Usage:
  animusz try [--data DIR] [--generation 13|14]
      Plays the demo world in a browser, without Foundry. The world is saved in DIR (default: .sandbox).
      The variable PORT sets the port (default: 30000).
  animusz install DATA_DIR
      Puts the system into Foundry's user data folder, as DATA_DIR/Data/systems/animusz.
  animusz --version`;

/** This file is two folders deep, both as source and as built. */
const packaged = (path: string): string => resolve(import.meta.dirname, "../..", path);

async function tryOut(args: string[]): Promise<void> {
  parseArgs({ args, options: { data: { type: "string" }, generation: { type: "string" } } });
  const { launch } = await import("../../sandbox/launch");
  const world = ["--system", packaged("dist"), "--seed", packaged("build/demo-world.json")];
  await launch([...world, ...args], () => packaged("build/sandbox"));
}

function install(args: string[]): void {
  const [dataDir, extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!dataDir || extra) throw new Error(`Name one folder: Foundry's user data folder.\n\n${USAGE}`);
  console.log(`Animusz is installed in ${installSystem(packaged("dist"), dataDir)}. Restart Foundry to load it.`);
}

async function main([command, ...args]: string[]): Promise<void> {
  if ([command, ...args].some((word) => word === "--help" || word === "-h")) console.log(USAGE);
  else if (command === "--version") console.log(JSON.parse(readFileSync(packaged("package.json"), "utf8")).version);
  else if (command === "try") await tryOut(args);
  else if (command === "install") install(args);
  else throw new Error(command ? `There is no command "${command}".\n\n${USAGE}` : USAGE);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});
