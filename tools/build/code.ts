// The parts of the system that are quick to build, and that `npm run dev` builds again as they change.
import { mkdirSync, writeFileSync } from "node:fs";
import { compile } from "sass";
import { build } from "vite";
import type { Content } from "./content";
import { LANGUAGES, shippedStrings } from "./languages";
import type { Language } from "./languages";

export async function writeScript(out: string): Promise<void> {
  await build({ logLevel: "warn", build: { outDir: out } });
}

export function writeStyles(out: string): void {
  writeFileSync(`${out}/animusz.css`, compile("styles/animusz.scss", { style: "compressed", charset: false }).css);
}

export function writeLanguages(out: string, content: Record<Language, Content>): void {
  mkdirSync(`${out}/lang`, { recursive: true });
  for (const language of LANGUAGES) {
    const strings = shippedStrings(language, content[language].names);
    writeFileSync(`${out}/lang/${language}.json`, JSON.stringify(strings));
  }
}
