import { cpSync } from "node:fs";

/** Keep in step with `styles/base/_fonts.scss`. */
const FACES = { alegreya: ["700-normal"], "alegreya-sans": ["400-normal", "400-italic", "700-normal"] };
/** Polish needs both. */
const SUBSETS = ["latin", "latin-ext"];

/** Copies the fonts, each with its licence, into a folder. */
export function copyFonts(folder: string): void {
  for (const [family, faces] of Object.entries(FACES)) {
    const source = `node_modules/@fontsource/${family}`;
    const files = SUBSETS.flatMap((subset) => faces.map((face) => `${family}-${subset}-${face}.woff2`));
    for (const file of files) cpSync(`${source}/files/${file}`, `${folder}/${file}`);
    cpSync(`${source}/LICENSE`, `${folder}/${family}-OFL.txt`);
  }
}
