// The parts of the system that are quick to build, and that `npm run dev` builds again as they change.
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { compile } from "sass";
import { build } from "vite";
import type { Content } from "./content";
import { LANGUAGES, shippedStrings } from "./languages";
import type { Language } from "./languages";

export async function writeScript(out: string): Promise<void> {
  await build({ logLevel: "warn", build: { outDir: out } });
  // read-excel-file holds a copy of this parser in its own files, so Vite does not list it.
  const licence = readFileSync("node_modules/saxen/LICENSE", "utf8");
  appendFileSync(`${out}/LIBRARIES.md`, `\n## saxen, within read-excel-file (MIT)\n\n${licence}`);
}

export function writeStyles(out: string): void {
  writeFileSync(`${out}/animusz.css`, compile("styles/animusz.scss", { style: "compressed", charset: false }).css);
}

const allTemplates = (): string[] =>
  readdirSync("templates", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".hbs"))
    .map((path) => `templates/${path}`);

/** Without indentation, which Handlebars would add to every line of a partial's output, a user's own lines included. */
export function writeTemplates(out: string, paths = allTemplates()): void {
  for (const path of paths) {
    mkdirSync(dirname(`${out}/${path}`), { recursive: true });
    writeFileSync(`${out}/${path}`, readFileSync(path, "utf8").replace(/^ +/gm, ""));
  }
}

export function writeLanguages(out: string, content: Record<Language, Content>): void {
  mkdirSync(`${out}/lang`, { recursive: true });
  for (const language of LANGUAGES) {
    const strings = shippedStrings(language, content[language].names);
    writeFileSync(`${out}/lang/${language}.json`, JSON.stringify(strings));
  }
}
