// The grounds and frames that an icon is set in. An icon is drawn in `currentColor` on a square of 512.
import type { Picture } from "./content/types";

export const BONE = "#e9dfc6";
export const SOOT = "#14100d";
export const BRASS = "#a98a52";

/** Dyes for actors, and one for each type of item and category of talent. */
const TINTS: Record<string, string> = {
  ash: "#57534d",
  blood: "#7a2a24",
  rust: "#84492a",
  ochre: "#7d652e",
  moss: "#48602f",
  fen: "#2c5c55",
  slate: "#3b526e",
  plum: "#5a3a5e",
};

const ITEM_TINTS: Record<string, string> = {
  action: "ash",
  skill: "fen",
  talent: "plum",
  focus: "slate",
  reputation: "ochre",
  tactics: "blood",
  unique: "plum",
  career: "moss",
  circumstance: "slate",
  weapon: "rust",
  armour: "slate",
  gear: "ash",
  partyCard: "ochre",
  tracker: "ochre",
  condition: "plum",
  common: "fen",
  wound: "blood",
  affliction: "plum",
};

export const colourOf = (tint: string): string | undefined => TINTS[ITEM_TINTS[tint] ?? tint];

const glow = (colour: string, edge = 1): string =>
  `<radialGradient id="g" cy=".45" r="${edge ? 0.75 : 0.5}"><stop stop-color="${colour}" stop-opacity="${edge || 0.6}"/>` +
  `<stop offset="1" stop-color="${SOOT}" stop-opacity="${edge}"/></radialGradient>`;

/** The icon over its own dark outline, which keeps it legible on any ground. */
function glyph(body: string, scale: number): string {
  const inset = Math.round(256 * (1 - scale));
  const outline = `stroke="${SOOT}" stroke-opacity=".8" stroke-width="20" stroke-linejoin="round" paint-order="stroke"`;
  return `<g transform="translate(${inset} ${inset}) scale(${scale})" color="${BONE}" ${outline}>${body}</g>`;
}

const square = (inset: number, paint: string): string =>
  `<rect x="${inset}" y="${inset}" width="${512 - 2 * inset}" height="${512 - 2 * inset}" ${paint}/>`;

const circle = (radius: number, paint: string): string => `<circle cx="256" cy="256" r="${radius}" ${paint}/>`;

const line = (colour: string, width: number, opacity = 1): string =>
  `fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}"`;

const around = (count: number, shape: string): string =>
  Array.from({ length: count }, (_, i) => `<g transform="rotate(${(360 * i) / count} 256 256)">${shape}</g>`).join("");

const GROUND = 'fill="url(#g)"';

const STYLES: Record<Picture["style"], (body: string, colour: string) => string> = {
  status: (body) => `<g color="#fff">${body}</g>`,
  card: (body) => glow(SOOT, 0) + square(0, GROUND) + glyph(body, 0.88),
  tile: (body, colour) => glow(colour) + square(0, GROUND) + square(14, line(BONE, 4, 0.2)) + glyph(body, 0.76),
  portrait: (body, colour) =>
    glow(colour) +
    square(0, GROUND) +
    around(24, `<path d="M256 256 236-110h40z" fill="${BONE}" fill-opacity=".035"/>`) +
    glyph(body, 0.74) +
    square(7, line(SOOT, 14)) +
    square(18, line(BRASS, 5, 0.85)) +
    square(29, line(BRASS, 2, 0.4)) +
    around(4, `<path d="M16 16h42L16 58z" fill="${BRASS}"/><circle cx="29" cy="29" r="4" fill="${SOOT}"/>`),
  token: (body, colour) =>
    glow(colour) +
    circle(250, GROUND) +
    glyph(body, 0.62) +
    circle(236, line(SOOT, 38)) +
    circle(236, line(colour, 24)) +
    circle(249, line(BRASS, 5)) +
    circle(222, line(BRASS, 5)) +
    around(12, `<circle cx="256" cy="20" r="5" fill="${BONE}" fill-opacity=".8"/>`),
};

/** Foundry's canvas cannot draw an SVG that lacks a width and a height. */
export const frame = (style: Picture["style"], body: string, colour: string, credit: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
  `<desc>${credit}</desc>${STYLES[style](body, colour)}</svg>`;
