// Builds dist/: the folder that Foundry loads as Data/systems/animusz.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { copyFonts } from "./build/fonts";
import { writeArt } from "./build/art";
import { writeLanguages, writeScript, writeStyles, writeTemplates } from "./build/code";
import { loadContent } from "./build/content";
import { writeCovers } from "./build/covers";
import { demoWorld } from "./build/demo-world";
import { writeMaps } from "./build/maps";
import { writePacks } from "./build/packs";

const OUT = "dist";
const content = loadContent();

rmSync(OUT, { recursive: true, force: true });
await writeScript(OUT);
writeStyles(OUT);
writeLanguages(OUT, content);
for (const path of ["system.json", "LICENSE"]) cpSync(path, `${OUT}/${path}`);
writeTemplates(OUT);
copyFonts(`${OUT}/fonts`);

writeArt(OUT, content.en.pictures);
writeCovers(OUT);
writeMaps(OUT);
await writePacks(OUT, content);
mkdirSync("build", { recursive: true });
writeFileSync("build/demo-world.json", JSON.stringify(demoWorld(content)));
