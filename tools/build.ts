// Builds dist/: the folder that Foundry loads as Data/systems/animusz.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { compile } from "sass";
import { build } from "vite";
import { copyFonts } from "./build/fonts";
import { writeArt } from "./build/art";
import { loadContent } from "./build/content";
import { demoWorld } from "./build/demo-world";
import { LANGUAGES, mergeStrings, readStrings } from "./build/languages";
import { writePacks } from "./build/packs";

const OUT = "dist";
const content = loadContent();

rmSync(OUT, { recursive: true, force: true });
mkdirSync(`${OUT}/lang`, { recursive: true });

await build({ logLevel: "warn", build: { outDir: OUT } });
writeFileSync(`${OUT}/animusz.css`, compile("styles/animusz.scss", { style: "compressed", charset: false }).css);
for (const language of LANGUAGES) {
  const strings = mergeStrings(readStrings(language), { ANIMUSZ: content[language].names }, "packs");
  writeFileSync(`${OUT}/lang/${language}.json`, JSON.stringify(strings));
}
for (const path of ["system.json", "LICENSE", "templates"]) cpSync(path, `${OUT}/${path}`, { recursive: true });
copyFonts(`${OUT}/fonts`);

writeArt(OUT, content.en.pictures);
await writePacks(OUT, content);
mkdirSync("build", { recursive: true });
writeFileSync("build/demo-world.json", JSON.stringify(demoWorld(content)));
