// Strokes and shapes for the maps, in the inks of the cards. Light falls from the top left.
// Nothing uses an SVG filter, since a browser would work that out again at every zoom.
import { BONE, BRASS, SOOT } from "../frames";

export type Point = readonly [x: number, y: number];

const INK = `stroke="${SOOT}" stroke-width="4" stroke-linejoin="round"`;
export const TURN = 2 * Math.PI;

let seed = 1;

export function reseed(value: number): void {
  seed = value;
}

/** The same numbers at every build. */
export function between(low: number, high: number): number {
  seed = (seed * 48271) % 2147483647;
  return low + ((high - low) * seed) / 2147483647;
}

export const oneOf = (...colours: string[]): string => colours[Math.floor(between(0, colours.length))] ?? SOOT;

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

export const at = (x: number, y: number, shape: string, turn = 0): string =>
  `<g transform="translate(${x.toFixed()} ${y.toFixed()})${turn ? ` rotate(${turn.toFixed()})` : ""}">${shape}</g>`;

export const pen = (colour: string, width: number, opacity = 1): string =>
  `fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}" stroke-linecap="round" stroke-linejoin="round"`;

export const wash = (colour: string, opacity = 1): string => `fill="${colour}" fill-opacity="${opacity}"`;
export const inked = (colour: string): string => `fill="${colour}" ${INK}`;
export const SHADOW = wash(SOOT, 0.4);

export const path = (outline: string, paint: string): string => `<path d="${outline}" ${paint}/>`;
export const disc = (radius: number, paint: string): string => `<circle r="${radius}" ${paint}/>`;
export const box = (long: number, wide: number, paint: string, round = 4): string =>
  `<rect x="${-long / 2}" y="${-wide / 2}" width="${long}" height="${wide}" rx="${round}" ${paint}/>`;

export const polar = (angle: number, across: number, down = across): Point => [
  Math.round(Math.cos(angle) * across),
  Math.round(Math.sin(angle) * down),
];

/** `"0,0 100,50"` */
export const points = (text: string): Point[] =>
  text.split(/\s+/).map((pair) => {
    const [x = 0, y = 0] = pair.split(",").map(Number);
    return [x, y];
  });

export const corners = (long: number, wide: number): Point[] => [
  [-long / 2, -wide / 2],
  [long / 2, -wide / 2],
  [long / 2, wide / 2],
  [-long / 2, wide / 2],
];

export const oval = (count: number, across: number, down = across, rough = 0): Point[] =>
  Array.from({ length: count }, (_, index) => {
    const reach = rough ? between(1 - rough, 1 + rough) : 1;
    return polar((TURN * index) / count, across * reach, down * reach);
  });

export const closed = (line: readonly Point[]): Point[] => [...line, ...line.slice(0, 1)];

export const stretches = (line: readonly Point[]): [from: Point, to: Point][] =>
  line.slice(1).map((to, index) => [line[index] ?? to, to]);

export const straight = (line: readonly Point[]): string => `M${line.join(" ")}`;

/** A closed outline that rounds off each corner. */
export function rounded(outline: readonly Point[]): string {
  const sides = stretches(closed(outline)).map(([[ax, ay], [bx, by]]) => ({
    corner: `${ax} ${ay}`,
    middle: `${(ax + bx) / 2} ${(ay + by) / 2}`,
  }));
  return `M${sides.at(-1)?.middle}${sides.map(({ corner, middle }) => `Q${corner} ${middle}`).join("")}z`;
}

/** The outline of an uneven oval. */
export const blob = (across: number, down: number, count = 9, rough = 0.2): string =>
  rounded(oval(count, across, down, rough));

/** Evenly spaced places on a line, each with the line's heading in degrees. */
export const steps = (line: readonly Point[], apart: number): [x: number, y: number, heading: number][] =>
  stretches(line).flatMap(([[ax, ay], [bx, by]]) => {
    const count = Math.max(1, Math.round(Math.hypot(bx - ax, by - ay) / apart));
    const heading = (Math.atan2(by - ay, bx - ax) * 360) / TURN;
    return Array.from({ length: count }, (_, index): [number, number, number] => [
      ax + ((bx - ax) * index) / count,
      ay + ((by - ay) * index) / count,
      heading,
    ]);
  });

export const roughened = (line: readonly Point[], apart: number, by: number): Point[] =>
  steps(line, apart).map(([x, y]) => [Math.round(x + between(-by, by)), Math.round(y + between(-by, by))]);

export const along = (line: readonly Point[], apart: number, draw: () => string, stray = 0): string =>
  steps(line, apart)
    .map(([x, y, heading]) => at(x + between(-stray, stray), y + between(-stray, stray), draw(), heading))
    .join("");

export const ring = (count: number, radius: number, draw: () => string): string =>
  times(count, (index) => at(...polar((TURN * index) / count, radius), draw(), (360 * index) / count + 90));

export type Area = readonly [left: number, top: number, right: number, bottom: number];

export const scattered = (count: number, [left, top, right, bottom]: Area, draw: () => string): string =>
  times(count, () => at(between(left, right), between(top, bottom), draw()));

/** A drawing that shows only inside an outline. */
export function within(outline: string, drawing: string): string {
  const id = `clip${between(0, 1e9).toFixed()}`;
  return `<clipPath id="${id}">${path(outline, "")}</clipPath><g clip-path="url(#${id})">${drawing}</g>`;
}

function gradient(id: string, focus: string, ...stops: [colour: string, opacity?: number][]): string {
  const stop = ([colour, opacity = 1]: (typeof stops)[number], index: number): string =>
    `<stop offset="${index / (stops.length - 1)}" stop-color="${colour}" stop-opacity="${opacity}"/>`;
  return `<radialGradient id="${id}" ${focus}>${stops.map(stop).join("")}</radialGradient>`;
}

/** What `url(#…)` may name. */
export const GRADIENTS =
  gradient("clay", 'cx=".38" cy=".35"', ["#9a6a42"], ["#4f3322"]) +
  gradient("embers", "", ["#ffe9a6"], ["#f09a32"], ["#8a2820"]) +
  gradient("glow", "", ["#ffb04d", 0.42], ["#ff9838", 0.12], ["#ff9838", 0]) +
  gradient("blue", "", ["#8fe3ff", 0.5], ["#4fb0e0", 0.14], ["#4fb0e0", 0]) +
  gradient("bronze", 'cy=".3" r=".75"', ["#f0d48c"], [BRASS], ["#5d4522"]) +
  gradient("mist", "", [BONE, 0.13], [BONE, 0]) +
  gradient("dusk", 'cy=".44" r=".75"', [SOOT, 0], [SOOT, 0.08], [SOOT, 0.72]);
