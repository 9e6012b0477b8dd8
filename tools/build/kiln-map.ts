// Draws the map of the adventure's fight at the tar kiln, from above, in the inks of the cards.
// It uses no SVG filter, since a browser would work that out again at every zoom.
import { BONE, BRASS, SOOT } from "./frames";

export const KILN_MAP = { path: "art/maps/tar-kiln.svg", width: 2000, height: 1500 };

const { width: WIDTH, height: HEIGHT } = KILN_MAP;
const INK = `stroke="${SOOT}" stroke-width="4" stroke-linejoin="round"`;
const SHADOW = `fill="${SOOT}" fill-opacity=".4"`;
const TURN = 2 * Math.PI;
const HUMP = { x: 1140, y: 660, across: 690, down: 480 };

type Point = [x: number, y: number];

let seed = 0;

/** The same numbers at every build. */
function between(low: number, high: number): number {
  seed = (seed * 48271) % 2147483647;
  return low + ((high - low) * seed) / 2147483647;
}

const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

const at = (x: number, y: number, shape: string, turn = 0): string =>
  `<g transform="translate(${x.toFixed()} ${y.toFixed()}) rotate(${turn.toFixed()})">${shape}</g>`;

const pen = (colour: string, width: number, opacity = 1): string =>
  `fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}" stroke-linecap="round"`;

const path = (outline: string, paint: string): string => `<path d="${outline}" ${paint}/>`;
const disc = (radius: number, paint: string): string => `<circle r="${radius}" ${paint}/>`;
const box = (long: number, wide: number, paint: string, round = 4): string =>
  `<rect x="${-long / 2}" y="${-wide / 2}" width="${long}" height="${wide}" rx="${round}" ${paint}/>`;

const polar = (angle: number, across: number, down = across): Point => [
  Math.round(Math.cos(angle) * across),
  Math.round(Math.sin(angle) * down),
];

/** The outline of an uneven oval. */
function blob(across: number, down: number, corners = 9, rough = 0.2): string {
  const points = Array.from({ length: corners }, (_, index) => {
    const reach = between(1 - rough, 1 + rough);
    return polar((TURN * index) / corners, across * reach, down * reach);
  });
  const midway = (index: number): string => {
    const [[ax, ay] = [0, 0], [bx, by] = [0, 0]] = [points.at(index), points[(index + 1) % corners]];
    return `${(ax + bx) / 2} ${(ay + by) / 2}`;
  };
  return `M${midway(-1)}${points.map((point, index) => `Q${point.join(" ")} ${midway(index)}`).join("")}z`;
}

/** Things strewn around the hump. Its shore is at 1. */
const strewn = (count: number, from: number, to: number, draw: () => string): string =>
  times(count, () => {
    const reach = Math.sqrt(between(from ** 2, to ** 2));
    const [x, y] = polar(between(0, TURN), HUMP.across * reach, HUMP.down * reach);
    return at(HUMP.x + x, HUMP.y + y, draw());
  });

function land(outline: string): string {
  const ripples = path(outline, pen("#47786b", 120, 0.14)) + path(outline, pen("#47786b", 62, 0.24));
  return ripples + path(outline, pen(SOOT, 24)) + path(outline, 'fill="#4a5a30" stroke="#54472c" stroke-width="16"');
}

function reeds(): string {
  const blades = times(9, () => {
    const [x, y] = polar(between(0, TURN), between(20, 44));
    return `M0 0Q${Math.round(x / 2 - y / 4)} ${Math.round(y / 2 + x / 4)} ${x} ${y}`;
  });
  return path(blades, pen(SOOT, 7, 0.7)) + path(blades, pen(between(0, 1) < 0.5 ? "#8d8a48" : "#687a3c", 3));
}

function alder(radius: number): string {
  const crown = blob(radius, radius, 26, 0.13);
  const bough = (): string => {
    const [x, y] = polar(between(0, TURN), between(0.1, 0.62) * radius);
    const leaves = blob(radius * 0.3, radius * 0.27, 12, 0.2);
    return at(x, y, path(leaves, `fill="${x + y < 0 ? "#4d6836" : "#39512e"}" stroke="#1c2a19" stroke-width="3"`));
  };
  return at(16, 22, path(crown, SHADOW)) + path(crown, `fill="#273a23" ${INK}`) + times(20, bough);
}

const log = (long: number): string =>
  box(long, 24, `fill="${between(0, 1) < 0.5 ? "#6d5334" : "#7d623d"}" ${INK}`, 9) +
  path(`M${-long / 3} -3h${long / 2}`, pen(BONE, 2, 0.22));

const stone = (size: number): string => path(blob(size, size * 0.8, 6), `fill="#77716a" ${INK}`);

const ring = (count: number, radius: number, draw: () => string): string =>
  times(count, (index) => at(...polar((TURN * index) / count, radius), draw(), (360 * index) / count + 90));

const kiln = (): string =>
  at(14, 18, disc(150, SHADOW)) +
  disc(132, `fill="url(#clay)" ${INK}`) +
  ring(22, 134, () => stone(23)) +
  ring(16, 88, () => box(30, 24, pen(SOOT, 3, 0.45))) +
  ring(10, 58, () => box(31, 22, pen(SOOT, 3, 0.45))) +
  disc(36, `fill="url(#embers)" stroke="${SOOT}" stroke-width="9"`) +
  disc(130, 'fill="url(#glow)"');

function hut(): string {
  const straw = (side: number): string =>
    times(70, () => `M${between(-152, 152).toFixed()} ${(side * between(10, 74)).toFixed()}v${side * 32}`);
  return (
    at(16, 20, box(330, 230, SHADOW, 14)) +
    box(326, 226, `fill="#8a7140" ${INK}`, 14) +
    path("M-161 0h322v99q0 12-12 12h-298q-12 0-12-12z", 'fill="#66522e"') +
    path(straw(1) + straw(-1), pen(SOOT, 2, 0.35)) +
    path(straw(-1), pen(BONE, 2, 0.2)) +
    log(350)
  );
}

const fire = (): string =>
  disc(46, `fill="${SOOT}"`) +
  ring(10, 44, () => stone(14)) +
  path(blob(34, 34, 18, 0.4), 'fill="url(#embers)"') +
  disc(19, `fill="#4b3a22" stroke="${SOOT}" stroke-width="7"`) +
  disc(400, 'fill="url(#glow)"');

const bell = (): string =>
  at(10, 14, box(200, 112, SHADOW)) +
  [-44, 44].map((y) => at(0, y, log(210))).join("") +
  times(6, (index) => at(index * 28 - 70, 0, log(118), 90)) +
  at(-56, 0, disc(12, pen(SOOT, 13)) + disc(12, pen(BRASS, 6))) +
  path("M-50 0c0-30 20-30 46-32s40-8 58-22q12 54 0 108c-18-14-32-20-58-22s-46-2-46-32z", `fill="url(#bronze)" ${INK}`) +
  path("M-24-28q6 28 0 56M36-41q9 41 0 82M44-46q10 46 0 92", pen(SOOT, 2.5, 0.55));

const barrel = (): string =>
  at(6, 8, disc(32, SHADOW)) +
  disc(31, `fill="#7d623d" ${INK}`) +
  disc(22, `fill="#0b0908" stroke="#57534d" stroke-width="4"`) +
  path("M-13-4a14 14 0 0 1 10-9", pen(BONE, 3, 0.45));

const gradient = (id: string, focus: string, ...stops: [colour: string, opacity?: number][]): string =>
  `<radialGradient id="${id}" ${focus}>` +
  stops
    .map(([colour, opacity = 1], index) => {
      return `<stop offset="${index / (stops.length - 1)}" stop-color="${colour}" stop-opacity="${opacity}"/>`;
    })
    .join("") +
  "</radialGradient>";

const paints = (): string =>
  gradient("clay", 'cx=".38" cy=".35"', ["#9a6a42"], ["#4f3322"]) +
  gradient("embers", "", ["#ffe9a6"], ["#f09a32"], ["#8a2820"]) +
  gradient("glow", "", ["#ffb04d", 0.42], ["#ff9838", 0.12], ["#ff9838", 0]) +
  gradient("bronze", 'cy=".3" r=".75"', ["#f0d48c"], [BRASS], ["#5d4522"]) +
  gradient("mist", "", [BONE, 0.13], [BONE, 0]) +
  gradient("dusk", 'cy=".44" r=".75"', [SOOT, 0], [SOOT, 0.08], [SOOT, 0.72]);

const ISLETS: Point[] = [
  [170, 190],
  [1900, 90],
  [330, 1290],
  [1850, 1270],
];
const ALDERS = [
  [140, 160, 125],
  [310, 250, 80],
  [1900, 110, 135],
  [290, 1280, 120],
  [1860, 1260, 140],
  [1670, 930, 85],
  [760, 300, 90],
] as const;

export function kilnMap(): string {
  seed = 20_250;
  const whole = (paint: string): string => `<rect width="${WIDTH}" height="${HEIGHT}" ${paint}/>`;
  const layers = [
    whole('fill="#1d3a37"'),
    strewn(60, 1.15, 2.2, () => path(blob(between(60, 150), between(25, 60)), `fill="${SOOT}" fill-opacity=".13"`)),
    strewn(130, 1.15, 2.2, () => path("M-30 0q10-7 20 0t20 0 20 0", pen("#7fb0a0", 2, 0.25))),
    strewn(90, 1.15, 1.9, () =>
      at(0, 0, path("M0 0l13-4a14 14 0 1 0 0 8z", 'fill="#4f7444" stroke="#14261f" stroke-width="2"'), between(0, 360)),
    ),
    ...ISLETS.map(([x, y]) => at(x, y, land(blob(250, 170, 14)) + ring(14, 200, reeds))),
    at(HUMP.x, HUMP.y, land(blob(HUMP.across, HUMP.down, 30, 0.07))),
    strewn(50, 0, 0.82, () => path(blob(between(40, 90), between(25, 55)), 'fill="#6f7a3a" fill-opacity=".22"')),
    at(
      1170,
      640,
      path(blob(440, 290, 26, 0.12), 'fill="#665636" fill-opacity=".6"') +
        path(blob(370, 235, 22, 0.13), 'fill="#73603e"'),
    ),
    path("M500 745q170 5 380-60", pen("#665636", 130, 0.6)) + path("M500 745q170 5 380-60", pen("#73603e", 84)),
    path("M520 722q330 5 690-240M520 768q360 5 720-215", pen(SOOT, 5, 0.2)),
    strewn(170, 0.62, 0.93, () => path("M-7 0l-3-9M0 0v-13M7 0l4-9", pen("#232e17", 2.5, 0.7))),
    strewn(70, 0, 0.6, () => path(blob(between(3, 7), 4, 5), `fill="${SOOT}" fill-opacity=".3"`)),
    strewn(12, 0.72, 0.92, () => stone(between(11, 24))),
    strewn(190, 0.96, 1.16, reeds),
    strewn(60, 1.3, 2, reeds),
    times(23, (index) => at(index * 25, 790 - index * 2 + between(-7, 7), log(150), between(81, 91))),
    at(1480, 700, path(blob(75, 42), 'fill="#0b0908" fill-opacity=".85"')),
    at(1540, 590, kiln()),
    at(1150, 290, hut(), -4),
    at(1290, 500, bell(), -24),
    at(
      1350,
      950,
      times(5, (index) => at(between(-10, 10), index * 23 - 46, log(150))),
      -18,
    ),
    at(1440, 770, barrel()) + at(1505, 800, barrel()) + at(935, 365, barrel()),
    at(1150, 750, fire()),
    ...ALDERS.map(([x, y, radius]) => at(x, y, alder(radius))),
    times(6, (index) => at(1560 + index * 48, 560 - index * 52, disc(70 + index * 22, 'fill="url(#mist)"'))),
    strewn(16, 1.2, 1.7, () => '<ellipse rx="330" ry="90" fill="url(#mist)"/>'),
    whole('fill="url(#dusk)"'),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}">${paints()}${layers.join("")}</svg>`;
}
