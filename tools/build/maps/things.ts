// What people leave lying about. Each is drawn around the origin, and a long one lies left to right.
import { BONE, BRASS, SOOT } from "../frames";
import { log, planks, timber } from "./buildings";
import { stone } from "./ground";
import { along, at, between, blob, box, closed, disc, inked, oneOf, oval, path, pen, polar, ring } from "./ink";
import { SHADOW, straight, times, TURN, wash } from "./ink";
import type { Point } from "./ink";
import { walled } from "./plan";
import type { Drawing } from "./plan";

const IRON = "#57534d";
const BRONZE = inked("url(#bronze)");
const PITCH = "#0b0908";

const both = (draw: (side: number) => string): string => draw(-1) + draw(1);

export const light = (radius: number, colour: "glow" | "blue" = "glow"): string =>
  disc(radius, wash(`url(#${colour})`));

export const lamp = (colour: "glow" | "blue" = "glow"): string =>
  light(230, colour) + disc(13, inked(IRON)) + disc(7, wash(colour === "blue" ? "#d8f6ff" : "#ffe9a6"));

export const fire = (): string =>
  disc(46, wash(SOOT)) +
  ring(10, 44, () => stone(14)) +
  path(blob(34, 34, 18, 0.4), wash("url(#embers)")) +
  disc(19, `fill="#4b3a22" stroke="${SOOT}" stroke-width="7"`) +
  light(400);

export function kiln(): Drawing {
  const svg =
    at(14, 18, disc(150, SHADOW)) +
    disc(132, inked("url(#clay)")) +
    ring(22, 134, () => stone(23)) +
    ring(16, 88, () => box(30, 24, pen(SOOT, 3, 0.45))) +
    ring(10, 58, () => box(31, 22, pen(SOOT, 3, 0.45))) +
    disc(36, `fill="url(#embers)" stroke="${SOOT}" stroke-width="9"`) +
    light(130);
  return walled(svg, closed(oval(8, 130)));
}

export const bell = (): string =>
  at(-56, 0, disc(12, pen(SOOT, 13)) + disc(12, pen(BRASS, 6))) +
  path("M-50 0c0-30 20-30 46-32s40-8 58-22q12 54 0 108c-18-14-32-20-58-22s-46-2-46-32z", BRONZE) +
  path("M-24-28q6 28 0 56M36-41q9 41 0 82M44-46q10 46 0 92", pen(SOOT, 2.5, 0.55));

export const sledge = (): string =>
  at(10, 14, box(200, 112, SHADOW)) +
  both((side) => at(0, side * 44, log(210))) +
  times(6, (index) => at(index * 28 - 70, 0, log(118), 90));

export const barrel = (inside = PITCH): string =>
  at(6, 8, disc(32, SHADOW)) +
  disc(31, inked("#7d623d")) +
  disc(22, `fill="${inside}" stroke="${IRON}" stroke-width="4"`) +
  path("M-13-4a14 14 0 0 1 10-9", pen(BONE, 3, 0.45));

export const crate = (): string =>
  at(6, 8, box(64, 64, SHADOW)) +
  box(62, 62, inked(timber())) +
  path("M-23-23h46v46h-46zl46 46m0-46l-46 46", pen(SOOT, 3, 0.6));

export const sack = (): string =>
  at(4, 6, disc(24, SHADOW)) +
  at(
    0,
    0,
    path(blob(30, 22, 8, 0.1), inked("#b5a37a")) + path("M20-8v16M-12-4q10 5 20 2", pen(SOOT, 2.5, 0.6)),
    between(0, 360),
  );

export const woodpile = (): string => times(5, (index) => at(between(-10, 10), index * 23 - 46, log(150)));

export const table = (long: number, wide: number): string =>
  at(7, 10, box(long, wide, SHADOW)) +
  box(long, wide, inked("#8f7146")) +
  path(`M${-long / 2} ${-wide / 6}h${long}m0 ${wide / 3}h${-long}`, pen(SOOT, 2, 0.4));

export const paper = (): string =>
  box(30, 38, `fill="${BONE}" stroke="${SOOT}" stroke-width="2"`, 1) +
  path("M-9-10h18M-9-2h18M-9 6h11", pen(SOOT, 1.5, 0.6));

const wheels = (apart: number): string => both((side) => at(0, side * apart, box(76, 14, inked("#3d2f1e"))));

export const cart = (): string =>
  at(10, 14, box(170, 110, SHADOW)) +
  both((side) => at(130, side * 26, box(130, 9, inked("#6d5334")))) +
  wheels(58) +
  planks(160, 94) +
  box(160, 94, pen("#3d2f1e", 7));

export const cannon = (): string =>
  at(10, 14, box(200, 100, SHADOW)) +
  wheels(54) +
  at(-36, 0, planks(150, 70)) +
  at(-82, 0, disc(11, BRONZE)) +
  path("M-60-27l180 9v36l-180 9c-22 0-22-54 0-54z", BRONZE) +
  [-44, 14, 70, 118].map((x) => at(x, 0, box(10, 56 - x / 9, BRONZE))).join("");

export const boat = (long: number, wide: number): string => {
  const [x, y] = [long / 2, wide / 2];
  const hull = `M${-x} ${-y * 0.6}Q${x * 0.3} ${-y * 1.8} ${x} 0Q${x * 0.3} ${y * 1.8} ${-x} ${y * 0.6}z`;
  const thwarts = [-0.5, 0, 0.42].map((share) => at(x * share, 0, box(18, wide * 0.84, inked("#8f7146"), 1)));
  return (
    at(8, 12, path(hull, SHADOW)) +
    path(hull, wash("#4d3a23")) +
    thwarts.join("") +
    path(hull, pen(SOOT, 15)) +
    path(hull, pen("#8f7146", 8))
  );
};

export const well = (): Drawing =>
  walled(
    at(8, 11, disc(56, SHADOW)) + disc(42, wash("#12241f")) + ring(11, 42, () => stone(16)) + log(130),
    closed(oval(6, 44)),
    "low",
  );

export const grave = (): string =>
  box(40, 78, `fill="#54472c" stroke="#232e17" stroke-width="3"`, 18) +
  at(0, -38, at(4, 6, box(44, 16, SHADOW)) + box(44, 16, inked("#8b8478")));

export function haystack(radius: number): string {
  const straws = times(radius, () => {
    const angle = between(0, TURN);
    return straight([polar(angle, between(4, radius / 2)), polar(angle, between(0.7, 1.05) * radius)]);
  });
  const heap = blob(radius, radius, 16, 0.08);
  return (
    at(8, 11, path(heap, SHADOW)) +
    path(heap, inked("#c2a455")) +
    path(straws, pen("#6b5220", 2, 0.6)) +
    disc(5, inked("#6d5334"))
  );
}

export function bones(): string {
  const ribs = times(
    7,
    (index) => `M${index * 14 - 42} ${-30 + Math.abs(index - 2) * 3}q-12 28 0 ${60 - Math.abs(index - 2) * 6}`,
  );
  const frame = `M-70 0h150q14-4 24-22${ribs}M-70 0l-16 44 18 22-10 34M-62 0l10 50 26 14 4 30M52 0l-8 46 16 22-4 34M58 0l24 40-4 28 22 20`;
  const skull = at(
    120,
    -34,
    path("M-20-12q26-6 48 8q-20 16-48 14z", inked(BONE)) + at(-6, -2, disc(4, wash(SOOT))),
    -20,
  );
  return path(blob(120, 72), wash("#4a1a16", 0.35)) + path(frame, pen(SOOT, 11)) + path(frame, pen(BONE, 5)) + skull;
}

export function chain(line: readonly Point[]): string {
  const link = (): string => box(34, 20, pen(SOOT, 11), 10) + box(34, 20, pen("#9a958c", 5), 10);
  const edgeOn = (): string => at(22, 0, box(26, 8, inked("#77716a")));
  return at(12, 18, path(straight(line), pen(SOOT, 16, 0.3))) + along(line, 44, link) + along(line, 44, edgeOn);
}

export const capstan = (): string =>
  disc(100, pen(SOOT, 26, 0.15)) +
  times(3, (index) => at(0, 0, box(190, 13, inked("#8f7146")), index * 60 + 15)) +
  disc(42, inked(IRON)) +
  disc(28, inked("#7d623d"));

export const anvil = (): string =>
  at(6, 8, disc(38, SHADOW)) +
  disc(36, inked("#6d5334")) +
  path("M-34-14h44q24 4 36 14q-12 10-36 14h-44z", inked("#8a8d90"));

export const bellows = (): string =>
  at(70, 0, box(70, 14, inked(IRON))) +
  path("M50-12q-130-90-130 12t130 12z", inked("#5a3424")) +
  path("M40-8q-108-66-108 8t108 8z", inked("#8f7146")) +
  at(-96, 0, box(56, 12, inked("#6d5334")));

export const heap = (radius: number, ...colours: string[]): string =>
  path(blob(radius * 1.2, radius), SHADOW) +
  times(Math.round(radius ** 2 / 130), (index) => {
    const reach = radius * Math.sqrt(1 - (index * 130) / radius ** 2);
    return at(...polar(between(0, TURN), reach, reach * 0.8), stone(between(11, 21), oneOf(...colours)));
  });

export const rails = (line: readonly Point[]): string =>
  along(line, 46, () => box(14, 74, `fill="#4d3a23" stroke="${SOOT}" stroke-width="3"`)) +
  along(line, 46, () => path("M0-22h46M0 22h46", pen(SOOT, 10)) + path("M-2-22h50M-2 22h50", pen("#96794c", 5)));

export const oreTub = (): string =>
  at(8, 10, box(110, 74, SHADOW)) +
  box(106, 70, inked("#6d5334")) +
  box(88, 52, wash(SOOT)) +
  heap(32, "#4f8a78", "#b5733b", "#57504a");

/** Seen from above: shoulders, a head and an arm thrown up. */
export const statue = (): string =>
  at(8, 10, disc(34, SHADOW)) +
  path("M26 0q14-30-12-42M-26 0q-10-14-4-26", pen(SOOT, 19)) +
  path("M26 0q14-30-12-42M-26 0q-10-14-4-26", pen("#a8a398", 12)) +
  box(70, 32, inked("#a8a398"), 16) +
  at(0, -3, disc(15, inked("#c4bfb2")));

export const shaft = (): string =>
  box(130, 130, wash(PITCH)) +
  path(`M-22-60v104M22-60v104${times(6, (index) => `M-22 ${index * 17 - 48}h44`)}`, pen("#7d623d", 6, 0.8)) +
  ring(4, 70, () => log(176));

export const vein = (colour: string): string =>
  path(
    `${straight(oval(4, between(8, 20), between(5, 9), 0.3))}z`,
    `fill="${colour}" stroke="${SOOT}" stroke-width="2"`,
  );

export const footprints = (line: readonly Point[]): string =>
  along(line, 52, () => both((side) => at(side * 13, side * 8, box(19, 9, wash("#12241f", 0.6), 5))));
