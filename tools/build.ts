// Builds dist/: the folder that Foundry loads as Data/systems/animusz.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { compile } from "sass";
import { build } from "vite";
import { copyFonts } from "./build/fonts";
import { LANGUAGES, readStrings } from "./build/languages";

const OUT = "dist";

rmSync(OUT, { recursive: true, force: true });
mkdirSync(`${OUT}/lang`, { recursive: true });

await build({ logLevel: "warn", build: { outDir: OUT } });
writeFileSync(`${OUT}/animusz.css`, compile("styles/animusz.scss", { style: "compressed", charset: false }).css);
for (const language of LANGUAGES) writeFileSync(`${OUT}/lang/${language}.json`, JSON.stringify(readStrings(language)));
for (const path of ["system.json", "LICENSE", "templates"]) cpSync(path, `${OUT}/${path}`, { recursive: true });
copyFonts(`${OUT}/fonts`);
