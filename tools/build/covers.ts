// Draws a world's background, the setup screen's cover and the packs' banners.
import { mkdirSync, writeFileSync } from "node:fs";
import { compileString } from "sass";
import { BONE, BRASS, colourOf, SOOT } from "./frames";

/** For each pack: one of the system's own icons, and a tint. */
const BANNERS = {
  actions: ["cards", "blood"],
  skills: ["roll", "fen"],
  talents: ["socket", "plum"],
  careers: ["advance", "moss"],
  gear: ["melee", "rust"],
  parties: ["support", "ochre"],
  conditions: ["warning", "plum"],
  circumstances: ["eye", "slate"],
  heroes: ["party", "slate"],
  opponents: ["bane", "blood"],
  stores: ["money", "rust"],
  trackers: ["meter", "ochre"],
  journal: ["book", "ash"],
  adventure: ["book", "fen"],
  campaign: ["boon", "fen"],
} as const;

/** The pips of the even faces, which are the game's successes, by their places on a grid of three. */
const PIPS = { 2: [2, 6], 4: [0, 2, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

const place = (x: number, y: number, scale: number, turn: number, shape: string): string =>
  `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${shape}</g>`;

/** An icon of styles/_drawings.scss, 24 wide and centred. */
function icon(name: string, colour: string): string {
  const source = `@use "sass:map"; @use "drawings" as *;
    a { filled: map.get($filled, "${name}"); outlined: map.get($outlined, "${name}") }`;
  const [, kind, path] = /(filled|outlined): "(.+)"/.exec(compileString(source, { loadPaths: ["styles"] }).css) ?? [];
  if (!path) throw new Error(`styles/_drawings.scss has no icon "${name}".`);
  const pen = `fill="none" stroke="${colour}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"`;
  const paint = kind === "filled" ? `fill="${colour}" fill-rule="evenodd"` : pen;
  return `<path transform="translate(-12 -12)" ${paint} d="${path}"/>`;
}

/** 100 wide and centred. */
function die(face: keyof typeof PIPS, colour: string, pips = BONE): string {
  const pip = (at: number): string =>
    `<circle cx="${((at % 3) - 1) * 25}" cy="${(Math.floor(at / 3) - 1) * 25}" r="8.5" fill="${pips}"/>`;
  const side = 'x="-50" y="-50" width="100" height="100" rx="18"';
  const body = `<rect ${side} fill="${colour}" stroke="${SOOT}" stroke-width="4"/><rect ${side} fill="url(#shade)"/>`;
  return body + PIPS[face].map(pip).join("");
}

/** One face of an action card, 300 by 420 and centred. */
function card(stance: string, colour: string): string {
  const outline = (inset: number, paint: string): string =>
    `<rect x="${inset - 150}" y="${inset - 210}" width="${300 - 2 * inset}" height="${420 - 2 * inset}" rx="${22 - inset}" ${paint}/>`;
  const line = (width: number, row: number): string =>
    place(-92, 78 + row * 38, 0.95, 0, icon(row < 2 ? "success" : "boon", BRASS)) +
    `<path d="M-64 ${78 + row * 38}h${width}" stroke="${BONE}" stroke-opacity=".45" stroke-width="7" stroke-linecap="round"/>`;
  return (
    outline(0, `fill="${colour}" stroke="${SOOT}" stroke-width="6"`) +
    outline(0, 'fill="url(#shade)"') +
    outline(14, `fill="none" stroke="${BRASS}" stroke-width="4"`) +
    place(0, -68, 7, 0, icon(stance, BONE)) +
    [160, 120, 140].map(line).join("")
  );
}

/** The two faces of a card, with dice before them: about 900 by 600, and centred. */
const emblem = (): string =>
  place(-150, -30, 1, -11, card("conservative", "#356238")) +
  place(150, -30, 1, 11, card("reckless", "#8c2a22")) +
  place(-345, 205, 0.95, -18, die(4, "#2f5686")) +
  place(-215, 250, 0.8, 14, die(2, "#e9bd4e", SOOT)) +
  place(0, 220, 1.25, -6, die(6, "#136b78")) +
  place(215, 250, 0.8, -20, die(4, "#6b2d84")) +
  place(345, 200, 0.95, 16, die(6, "#a8420f"));

/** A ground that glows, with rays, around the point `x` across. */
function picture(width: number, height: number, x: number, colour: string, content: string): string {
  const ray = `<path d="M0 0l${width} -${width / 16}v${width / 8}z" fill="${BONE}" fill-opacity=".03"/>`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">` +
    `<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="${x}" cy="${height / 2}" r="${Math.max(x * 1.2, height)}">` +
    `<stop stop-color="${colour}"/><stop offset="1" stop-color="${SOOT}"/></radialGradient>` +
    `<linearGradient id="shade" x2=".6" y2="1"><stop stop-color="#fff" stop-opacity=".14"/><stop offset="1" stop-opacity=".35"/></linearGradient>` +
    `<rect width="${width}" height="${height}" fill="url(#glow)"/>` +
    Array.from({ length: 24 }, (_, index) => place(x, height / 2, 1, index * 15, ray)).join("") +
    `${content}</svg>`
  );
}

export function writeCovers(out: string): void {
  const write = (name: string, svg: string): void => writeFileSync(`${out}/art/${name}.svg`, svg);
  mkdirSync(`${out}/art/banners`, { recursive: true });
  const [glow, shown] = ["#6b5330", emblem()];
  write("cover", picture(1200, 800, 600, glow, place(600, 375, 1.15, 0, shown)));
  // Foundry puts its forms in the middle of the background, and a pack's name over its banner, so both stay quiet.
  write("background", picture(1920, 1080, 960, "#43351f", `<g opacity=".55">${place(960, 510, 1.5, 0, shown)}</g>`));
  for (const [pack, [name, tint]] of Object.entries(BANNERS)) {
    const rules = `<path d="M0 3.5h290M0 66.5h290" stroke="${BRASS}" stroke-opacity=".6"/>`;
    write(
      `banners/${pack}`,
      picture(290, 70, 254, colourOf(tint) ?? SOOT, place(254, 35, 1.9, 0, icon(name, BRASS)) + rules),
    );
  }
}
