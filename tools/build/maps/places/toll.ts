// The places of The Toll at Crooked Tower.
import { BONE, SOOT } from "../../frames";
import { cottage, door, fence, flagstones, logWall, masonry, planks, spire } from "../buildings";
import {
  bareEarth,
  boulder,
  field,
  flowers,
  grass,
  land,
  lily,
  mist,
  reeds,
  road,
  stone,
  tree,
  water,
} from "../ground";
import { along, at, between, blob, box, disc, inked, oneOf, oval, path, pen, points, polar } from "../ink";
import { closed, roughened, scattered, straight, times, TURN, wash } from "../ink";
import { everywhere, put, stack, WHOLE } from "../plan";
import type { Drawing, Layer } from "../plan";
import { barrel, bell, boat, cannon, capstan, cart, chain, crate, fire, haystack, lamp, paper } from "../things";
import { sack, table, well, woodpile } from "../things";

/** Corn trodden flat by one who walks round and round. */
function troddenRing(radius: number): string {
  const straws = times(420, () => {
    const [angle, reach] = [between(0, TURN), Math.sqrt(between(0.02, 1)) * radius];
    return straight([polar(angle, reach), polar(angle + 46 / reach, reach + 5)]);
  });
  return (
    path(blob(radius, radius, 30, 0.04), 'fill="#d9c27c" stroke="#6b5220" stroke-width="7"') +
    path(straws, pen("#8a6d2b", 2.5, 0.6))
  );
}

export function ryeField(): Layer[] {
  return [
    everywhere("#66703a"),
    grass(points("0,0 2000,1500")),
    field(points("-80,-80 640,-80 700,330 330,420 250,690 -80,760")),
    field(points("860,-80 2080,-80 2080,930 1500,1010 1000,860 900,420")),
    field(points("-80,1060 500,960 760,1010 820,1580 -80,1580")),
    path(
      straight(roughened(closed(points("1010,1100 1500,1220 2100,1150 2100,1560 1040,1560")), 40, 9)),
      wash("#a38d4f"),
    ),
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((row) =>
      path(`M1030 ${1130 + row * 44}l470 120 560-56`, `${pen("#5c4a1f", 7, 0.5)} stroke-dasharray="1 15"`),
    ),
    road("M-50 910Q500 790 860 930T1500 1110T2060 1030") + road("M740-50Q800 400 830 800T930 1560", 64),
    at(1400, 480, troddenRing(270)),
    along(
      points("1190,630 1090,690 1000,780"),
      7,
      () => path("M-20 0h40", pen(oneOf("#d9c27c", "#d9c27c", "#8a6d2b"), 6)),
      17,
    ),
    scattered(16, [320, 450, 740, 760], () => flowers(oneOf(BONE, "#b5392c"))),
    ...points("1180,1290 1400,1380 1640,1310 1850,1390").map((place) => at(...place, haystack(50))),
    at(1230, 1030, cart() + at(-20, 0, haystack(52)), 18),
    at(560, 640, path(blob(215, 170, 20, 0.08), wash(SOOT, 0.33))),
    at(650, 720, barrel("#1d3a37")) + at(470, 740, sack()),
    put(510, 560, tree(150)),
    put(980, 1120, spire(64), 12),
    at(1900, 990, boulder(34)) + at(90, 800, boulder(26)),
    everywhere("#ffe9a6", 0.08),
  ];
}

const tollHouse = (): Drawing =>
  stack(
    planks(500, 300),
    at(-110, -50, table(170, 80) + at(-40, 0, paper(), -10) + at(10, 4, paper(), 14)),
    at(-50, -60, lamp()),
    at(200, 100, barrel("#7d623d")) + at(130, 105, sack()) + at(-200, 105, crate()),
    logWall(points("-50,150 -250,150 -250,-150 250,-150 250,150 50,150")),
    logWall(points("50,-150 50,-50")),
    door(points("-50,150 50,150")),
  );

export function tollChain(): Layer[] {
  return [
    water("#22423f"),
    scattered(40, [0, 1230, 2000, 1330], lily),
    land(points("-200,800 400,830 900,790 1400,810 2200,760 2200,-200 -200,-200")),
    land(points("-200,1370 600,1340 1300,1380 2200,1330 2200,1700 -200,1700")),
    road("M-50 600Q500 660 1000 620T2060 540") + road("M1300 420v180", 60),
    at(1200, 610, bareEarth(420, 160)),
    along(points("0,810 480,830"), 26, reeds, 24) + along(points("1500,800 2000,770"), 26, reeds, 24),
    along(points("0,1360 600,1340 1300,1380 2000,1330"), 34, reeds, 26),
    scattered(22, [0, 0, 2000, 520], () => flowers(BONE)),
    at(750, 880, at(10, 14, box(260, 110, wash(SOOT, 0.4))) + planks(260, 110), 90),
    at(
      560,
      1090,
      boat(520, 170) + at(-190, 0, crate()) + at(-66, -26, sack()) + at(-64, 26, sack()) + at(56, 0, barrel("#7d623d")),
      -3,
    ),
    at(200, 940, boat(190, 70), 8),
    chain(points("1150,740 1180,950 1185,1150 1160,1420")),
    at(1150, 730, capstan()) + at(1160, 1430, boulder(48)),
    put(1350, 250, tollHouse()),
    at(1820, 260, bareEarth(150, 130)),
    fence(points("1760,400 1680,400 1680,120 1960,120 1960,400 1860,400")),
    put(1880, 190, cottage(110, 90)),
    fence(points("1000,420 1000,540")),
    at(
      1000,
      620,
      box(170, 16, inked(BONE)) + path("M-70 0h150", `stroke="#8c2a22" stroke-width="12" stroke-dasharray="24"`),
      90,
    ),
    at(850, 440, bell(), 70) + at(740, 420, bell(), 120) + at(960, 240, woodpile(), 84),
    at(1500, 690, crate(), 10) + at(1570, 700, crate(), -8) + at(1530, 480, fire()),
    at(380, 480, cart(), 6),
    put(130, 180, tree(150)),
    put(420, 130, tree(110)),
    put(700, 170, tree(85)),
    put(300, 1470, tree(110)),
    put(1720, 1460, tree(125)),
    scattered(8, [0, 900, 2000, 1300], mist),
  ];
}

/** The ground floor, with its door to the left. */
function keep(): Drawing {
  const wall = oval(16, 260).map((_, index) => polar(((index + 8.5) * TURN) / 16, 260));
  const stair = times(9, (index) =>
    at(0, 0, at(175, 0, box(110, 44, inked(index % 2 ? "#8b8478" : "#7c756b"))), index * 13 - 110),
  );
  return stack(
    at(40, 50, disc(290, wash(SOOT, 0.35))),
    `<clipPath id="keep">${disc(260, "")}</clipPath><g clip-path="url(#keep)">${planks(520, 520)}</g>`,
    stair,
    at(-20, 130, table(190, 76) + at(30, 0, paper(), 12)) + at(-70, 130, lamp()),
    masonry(wall, 56),
    door([...wall.slice(-1), ...wall.slice(0, 1)]),
  );
}

export function towerYard(): Layer[] {
  return [
    water("#22423f"),
    land(points("-200,-200 2200,-200 2200,900 1900,1260 1400,1400 700,1370 -200,1420")),
    along(points("0,1410 700,1370 1400,1400 1900,1260 2000,1130"), 40, () => stone(between(18, 40)), 22),
    road("M-50 830Q200 740 520 750"),
    path("M500 200h1000l300 300v500l-300 200h-1000z", wash("#5d5233")),
    at(1020, 720, bareEarth(560, 480)),
    flagstones(points("500,650 1260,650 1260,850 500,850")),
    road("M1150 1200v130", 46) + at(1240, 1440, boat(190, 70), -6),
    put(760, 320, cottage(400, 180)),
    at(1040, 300, haystack(56)) + at(620, 480, barrel("#1d3a37")),
    ...points("620,1100 740,1110 670,1000 860,1110").map((place) => at(...place, bell(), between(0, 360))),
    at(1380, 1080, woodpile(), -30) + at(1230, 290, crate(), 8) + at(1300, 270, crate()),
    put(950, 950, well()),
    at(1120, 750, cannon(), 180),
    at(1190, 880, barrel()) + at(1250, 930, barrel()),
    ...points("1080,640 1106,640 1093,617").map((place) => at(...place, disc(13, inked("#3a3733")))),
    masonry(points("500,650 500,200 1500,200 1690,480"), 50),
    masonry(points("500,850 500,1200 1100,1200"), 50),
    masonry(points("1200,1200 1500,1200 1800,1000 1790,810"), 50),
    door(points("500,650 500,850")),
    door(points("1100,1200 1200,1200")),
    put(1600, 700, keep()),
    put(500, 580, spire(130)),
    put(500, 920, spire(130)),
    at(600, 690, lamp()) + at(1290, 610, lamp()) + at(1050, 1130, lamp()),
    scattered(18, [0, 0, 420, 1300], () => flowers(BONE)),
    put(150, 250, tree(140)),
    put(170, 1150, tree(110)),
    put(1850, 130, tree(130)),
    at(330, 560, boulder(34)) + at(300, 980, boulder(26)),
    scattered(6, WHOLE, mist),
  ];
}
