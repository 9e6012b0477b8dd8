// Draws dist/art/ from game-icons, and writes the credits that their licence asks for.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { DERIVED_STATUSES } from "../../src/rules";
import type { Picture } from "./content";
import { DOCUMENT_TYPES } from "./content/models";
import { readFile } from "./content/source";
import { colourOf, frame } from "./frames";

const LICENCE = "CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/)";

/** The pictures that the system itself uses: a default for each type of document, and each status but the conditions'. */
function systemPictures(root: string): Picture[] {
  const art = readFile(`${root}/art.yml`, "en");
  const [defaults, statuses] = [art.group("default"), art.group("status")];
  const actors: Record<string, string> = { character: "slate", npc: "blood", party: "ochre", store: "rust" };
  return [
    ...DOCUMENT_TYPES.map((type): Picture => {
      const style = type in actors ? "portrait" : type === "action" ? "card" : "tile";
      return { path: `art/default/${type}.svg`, icon: defaults.word(type), style, tint: actors[type] ?? type };
    }),
    ...DERIVED_STATUSES.map((status): Picture => ({
      path: `art/status/${status}.svg`,
      icon: statuses.word(status),
      style: "status",
      tint: "ash",
    })),
  ];
}

/** The author of each icon. */
export function readCredits(root = "packs"): Map<string, string> {
  const credits = readFile(`${root}/credits.yml`, "en");
  return new Map(credits.keys.flatMap((author) => credits.words(author).map((icon) => [icon, author] as const)));
}

function creditsText(used: Map<string, string>): string {
  const byAuthor = [...new Set(used.values())].sort().map((author) => {
    const icons = [...used.keys()].filter((icon) => used.get(icon) === author);
    return `Icons made by ${author}: ${icons.sort().join(", ")}.`;
  });
  const source = `These pictures are icons from https://game-icons.net, recoloured and framed, used under ${LICENCE}.`;
  return `${[source, ...byAuthor].join("\n\n")}\n`;
}

export function writeArt(out: string, pictures: readonly Picture[], root = "packs"): void {
  const collection = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const icons: Record<string, { body: string }> = JSON.parse(readFileSync(collection, "utf8")).icons;
  const credits = readCredits(root);
  const used = new Map<string, string>();
  for (const { path, icon, style, tint } of [...pictures, ...systemPictures(root)]) {
    const [body, author, colour] = [icons[icon]?.body, credits.get(icon), colourOf(tint)];
    if (!body) throw new Error(`${path}: missing image: game-icons has no "${icon}".`);
    if (!author) throw new Error(`${path}: missing art credit: name the author of "${icon}" in ${root}/credits.yml.`);
    if (!colour) throw new Error(`${path}: there is no tint "${tint}".`);
    used.set(icon, author);
    mkdirSync(dirname(`${out}/${path}`), { recursive: true });
    writeFileSync(`${out}/${path}`, frame(style, body, colour, `${icon} by ${author}, game-icons.net, CC BY 3.0`));
  }
  writeFileSync(`${out}/art/CREDITS.txt`, creditsText(used));
}
