// `npm run dev [-- --foundry DATA_DIR]`: rebuilds each part as it changes, for the sandbox or for a local Foundry.
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildSandbox } from "../sandbox/build";
import { launch } from "../sandbox/launch";
import { messageOf } from "../sandbox/server/errors";
import { writeLanguages, writeScript, writeStyles, writeTemplates } from "./build/code";
import { loadContent } from "./build/content";
import { LANGUAGES } from "./build/languages";
import { installSystem } from "./cli/install";
import { watchFolders } from "./dev/watch";

interface Target {
  out: string;
  announce?(path: string): void;
}

/** Foundry watches the installed files by itself. */
async function openTarget(): Promise<Target> {
  const { foundry } = parseArgs({ options: { foundry: { type: "string" } } }).values;
  if (foundry === undefined) {
    const sandbox = await launch(["--system", "dist", "--seed", "build/demo-world.json"], buildSandbox);
    return { out: "dist", announce: sandbox.hotReload };
  }
  const out = installSystem("dist", foundry);
  console.log(`Building into ${out}. Start Foundry with --hotReload; after a change in src/, reload its page.`);
  return { out };
}

/** Builds what these sources make, and returns the files written. */
async function rebuild(out: string, sources: readonly string[]): Promise<string[]> {
  const touched = (pattern: RegExp): boolean => sources.some((path) => pattern.test(path));
  const templates = sources.filter((path) => /^templates\/.*\.hbs$/.test(path) && existsSync(path));
  // The script holds the list of partials.
  const newPartial = templates.some((path) => path.startsWith("templates/partials/") && !existsSync(`${out}/${path}`));
  const written = [...templates];
  writeTemplates(out, templates);
  if (touched(/^styles\/.*\.scss$/)) {
    writeStyles(out);
    written.push("animusz.css");
  }
  if (touched(/^lang\/.*\.yml$/)) {
    writeLanguages(out, loadContent());
    written.push(...LANGUAGES.map((language) => `lang/${language}.json`));
  }
  if (touched(/^src\/.*\.ts$/) || newPartial) {
    await writeScript(out);
    written.push("animusz.js");
  }
  if (touched(/^packs\/.*\.yml$/)) console.log("Compendia are read once: run this command again to take in packs/.");
  return written;
}

async function main(): Promise<void> {
  const { out, announce } = await openTarget();
  /** After a failed build, its sources are built again with the next change. */
  let unbuilt: string[] = [];
  watchFolders(["src", "styles", "templates", "lang", "packs"], async (paths) => {
    unbuilt = [...new Set([...unbuilt, ...paths])];
    try {
      for (const path of await rebuild(out, unbuilt)) {
        announce?.(path);
        console.log(`Rebuilt ${path}`);
      }
      unbuilt = [];
    } catch (error) {
      console.error(messageOf(error));
    }
  });
  console.log("Watching for changes.");
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});
