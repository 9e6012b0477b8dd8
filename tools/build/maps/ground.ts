// What a map stands on, and what grows there.
import { BONE, SOOT } from "../frames";
import { along, at, between, blob, closed, disc, inked, oneOf, oval, path, pen, polar } from "./ink";
import { roughened, rounded, scattered, SHADOW, straight, times, TURN, wash, within } from "./ink";
import type { Area, Point } from "./ink";
import { everywhere, stack, walled, WHOLE } from "./plan";
import type { Drawing } from "./plan";

export const patch = (colour: string, opacity: number, size = 70): string =>
  path(blob(between(0.6, 1.4) * size, between(0.4, 0.8) * size), wash(colour, opacity));

const tuft = (): string => path("M-7 0l-3-9M0 0v-13M7 0l4-9", pen("#232e17", 2.5, 0.7));
const pebble = (): string => path(blob(between(3, 7), 4, 5), wash(SOOT, 0.3));

export const stone = (size: number, colour = "#77716a"): string =>
  path(blob(size, size * 0.8, 6), inked(colour)) +
  at(-size / 5, -size / 5, path(blob(size / 2, size / 3, 5), wash(BONE, 0.14)));

export const boulder = (size: number): string => at(6, 9, disc(size * 0.85, SHADOW)) + stone(size);

export const lily = (): string =>
  at(0, 0, path("M0 0l13-4a14 14 0 1 0 0 8z", 'fill="#4f7444" stroke="#14261f" stroke-width="2"'), between(0, 360));

export const flowers = (colour: string): string =>
  scattered(4, [-16, -12, 16, 12], () => disc(3.5, `fill="${colour}" stroke="${SOOT}" stroke-opacity=".5"`));

export const mist = (): string => '<ellipse rx="330" ry="90" fill="url(#mist)"/>';

/** Fills the whole map: land is laid on top of it. */
export const water = (colour = "#1d3a37"): string =>
  everywhere(colour) +
  scattered(70, WHOLE, () => patch(SOOT, 0.13, 110)) +
  scattered(190, WHOLE, () => path("M-30 0q10-7 20 0t20 0 20 0", pen("#7fb0a0", 2, 0.25)));

function areaOf(outline: readonly Point[]): Area {
  const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** So many to each grid square of the outline's box. */
export function sown(outline: readonly Point[], density: number, draw: () => string): string {
  const [left, top, right, bottom] = areaOf(outline);
  return scattered(Math.ceil(((right - left) * (bottom - top) * density) / 1e4), [left, top, right, bottom], draw);
}

export const grass = (outline: readonly Point[]): string =>
  sown(outline, 0.5, () => patch(oneOf("#6f7a3a", "#6f7a3a", "#33421f"), 0.22)) + sown(outline, 1.6, tuft);

/** A grassy bank or island, with shallows around it. */
export function land(shore: readonly Point[]): string {
  const outline = rounded(roughened(closed(shore), 90, 16));
  return (
    path(outline, pen("#47786b", 120, 0.14)) +
    path(outline, pen("#47786b", 62, 0.24)) +
    path(outline, pen(SOOT, 24)) +
    path(outline, wash("#4a5a30")) +
    within(outline, grass(shore)) +
    path(outline, pen("#54472c", 16))
  );
}

export function reeds(): string {
  const blades = times(9, () => {
    const [x, y] = polar(between(0, TURN), between(20, 44));
    return `M0 0Q${Math.round(x / 2 - y / 4)} ${Math.round(y / 2 + x / 4)} ${x} ${y}`;
  });
  return path(blades, pen(SOOT, 7, 0.7)) + path(blades, pen(oneOf("#8d8a48", "#687a3c"), 3));
}

export function islet(across: number, down: number, reedsApart = 70): string {
  const shore = oval(14, across, down, 0.1);
  return land(shore) + along(closed(shore), reedsApart, reeds, 30);
}

export const bareEarth = (across: number, down: number): string =>
  path(blob(across, down, 26, 0.12), wash("#665636", 0.6)) +
  path(blob(across * 0.84, down * 0.81, 22, 0.13), wash("#73603e")) +
  sown(oval(4, across * 0.6, down * 0.6), 3, pebble);

/** `course` is SVG path data. A cart road has ruts. */
export const road = (course: string, wide = 100): string =>
  path(course, pen("#665636", wide + 46, 0.6)) +
  path(course, pen("#73603e", wide)) +
  (wide < 80
    ? ""
    : [-24, 24].map((by) => at(by, by, path(course, `${pen(SOOT, 6, 0.2)} stroke-dasharray="170 24 60 18"`))).join(""));

export function tree(radius: number): Drawing {
  const crown = blob(radius, radius, 26, 0.13);
  const bough = (): string => {
    const [x, y] = polar(between(0, TURN), between(0.1, 0.62) * radius);
    const leaves = blob(radius * 0.3, radius * 0.27, 12, 0.2);
    return at(x, y, path(leaves, `fill="${x + y < 0 ? "#4d6836" : "#39512e"}" stroke="#1c2a19" stroke-width="3"`));
  };
  const svg = at(16, 22, path(crown, SHADOW)) + path(crown, inked("#273a23")) + times(20, bough);
  return walled(svg, closed(oval(4, 20)), "low");
}

/** Standing corn. */
export function field(edge: readonly Point[]): string {
  const outline = rounded(roughened(closed(edge), 60, 9));
  const [left, top, right, bottom] = areaOf(edge);
  const stalks = (colour: string, opacity: number, apart: number): string =>
    path(
      times(Math.round(((right - left) * (bottom - top)) / apart), () => {
        const [x, y] = [between(left, right), between(top, bottom)];
        return `M${x.toFixed()} ${y.toFixed()}q1-12 ${(8 + 6 * Math.sin(x / 130 + y / 90)).toFixed()}-22`;
      }),
      pen(colour, 3, opacity),
    );
  const growth =
    sown(edge, 0.7, () => patch(oneOf("#e3c873", "#8a6d2b"), 0.25, 100)) +
    stalks("#6b5220", 0.6, 700) +
    stalks("#f0dc98", 0.7, 800) +
    sown(edge, 0.25, () => flowers(oneOf("#b5392c", "#b5392c", "#4a6fb5")));
  return at(8, 12, path(outline, SHADOW)) + path(outline, inked("#b8984a")) + within(outline, growth);
}

/** The living rock, out of which caves are cut. */
export const bedrock = (): string =>
  everywhere("#1b1816") +
  scattered(420, WHOLE, () =>
    path(
      `${straight(oval(5, between(22, 60), between(18, 40), 0.3))}z`,
      `fill="${oneOf("#25211e", "#2b2622", "#201c1a")}" stroke="#0d0b0a" stroke-width="3"`,
    ),
  );

const rubble = (): string => stone(between(12, 27), oneOf("#57504a", "#48423d", "#655d55"));

export function cave(edge: readonly Point[]): Drawing {
  const outline = `${straight(roughened(closed(edge), 45, 9))}z`;
  const crack = (): string =>
    at(0, 0, path("M-34 0l20 6 12-9 18 8 16-3M-2-3l4-16", pen(SOOT, 2.5, 0.4)), between(0, 360));
  const floor =
    sown(edge, 0.9, () => patch(oneOf("#7a6d5a", "#3d362e"), 0.25)) +
    sown(edge, 0.35, crack) +
    sown(edge, 1.6, pebble) +
    path(outline, pen(SOOT, 130, 0.18)) +
    path(outline, pen(SOOT, 70, 0.3));
  const svg = path(outline, wash("#62574a")) + within(outline, floor) + path(outline, pen(SOOT, 22));
  return walled(svg + along(closed(edge), 34, rubble, 9), closed(edge));
}

/** Rock left standing to hold up a cave's roof. */
export function pillar(across: number, down: number): Drawing {
  const edge = closed(oval(7, across, down, 0.12));
  const rock = path(straight(edge), pen(SOOT, 80, 0.25)) + path(straight(edge), inked("#221e1b"));
  return stack(walled(rock, edge), along(edge, 30, rubble, 6));
}

export function pool(across: number, down: number): string {
  const outline = blob(across, down, 14, 0.14);
  const ripple = (): string => path("M-20 0q10-7 20 0t20 0", pen("#7fb0a0", 2, 0.4));
  const surface = path(outline, pen("#47786b", 44, 0.4)) + sown(oval(4, across, down), 2, ripple);
  return path(outline, `fill="#1d3a37" stroke="${SOOT}" stroke-width="12"`) + within(outline, surface);
}
