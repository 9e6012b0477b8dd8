// The places of The Bell of Alder Ford.
import { BONE, SOOT } from "../../frames";
import { cottage, fence, log, planks, spire } from "../buildings";
import {
  bareEarth,
  boulder,
  flowers,
  islet,
  land,
  lily,
  mist,
  patch,
  reeds,
  road,
  stone,
  tree,
  water,
} from "../ground";
import { along, at, between, blob, disc, inked, path, pen, points, ring, scattered, times, wash } from "../ink";
import { put, WHOLE } from "../plan";
import type { Layer } from "../plan";
import { barrel, bell, boat, bones, cart, fire, footprints, grave, haystack, kiln, lamp, light } from "../things";
import { sack, sledge, well, woodpile } from "../things";

const logRoad = (course: string): string => along(points(course), 25, () => at(0, 0, log(150), between(84, 96)), 5);

export function alderFord(): Layer[] {
  const west = "1010,-200 1060,250 1000,560 1040,900 980,1200 1020,1700";
  const east = "1720,-200 1660,300 1740,620 1700,950 1620,1250 1680,1700";
  return [
    water("#2b3d33"),
    ...[330, 250, 170].map((wide) => path("M950 760q400-50 850 20", pen("#8a7d52", wide, 0.17))),
    scattered(70, [1040, 640, 1720, 870], () => patch(BONE, 0.12, 12)),
    along(
      points("1060,900 1360,880 1720,920"),
      62,
      () => disc(30, pen("#7fb0a0", 2, 0.35)) + stone(between(15, 25)),
      10,
    ),
    scattered(22, [1500, 0, 1700, 520], lily) + scattered(22, [1450, 1050, 1650, 1500], lily),
    land(points(`${west} -200,1700 -200,-200`)),
    land(points(`${east} 2200,1700 2200,-200`)),
    road("M-50 820Q300 700 600 770T985 760") + road("M1765 780q145 10 285-70"),
    road("M560 740Q600 560 560 420M520 800Q560 1000 480 1120M700 800Q840 900 830 1060", 50),
    at(570, 750, bareEarth(250, 170)),
    along(points("1010,0 1060,250 1000,560"), 42, reeds, 26) + along(points("990,1280 1010,1500"), 40, reeds, 26),
    along(points("1700,0 1660,300 1730,600"), 22, reeds, 50) +
      along(points("1700,980 1620,1250 1660,1500"), 22, reeds, 50),
    scattered(26, [20, 20, 950, 1480], () => flowers(BONE)),
    footprints(points("1000,1010 900,990 830,1060")),
    put(560, 310, spire(200)),
    fence(points("690,130 690,60 970,60 970,420 690,420 690,260")),
    times(6, (index) => at(760 + (index % 3) * 72, 160 + Math.floor(index / 3) * 160, grave(), between(-8, 8))),
    put(220, 520, cottage(320, 210), -6),
    put(210, 200, cottage(240, 170), 8),
    put(200, 1040, cottage(260, 180), 10),
    put(470, 1260, cottage(260, 180), -4),
    put(820, 1170, cottage(190, 150), 6),
    fence(points("40,1200 280,1230 270,1440 40,1420")),
    at(140, 1320, haystack(58)),
    put(650, 650, well()),
    at(380, 850, cart() + at(-40, -12, sack()) + at(10, 16, sack()) + at(44, -14, sack()), 172),
    at(420, 610, sack()) + at(410, 560, sack()) + at(690, 1300, barrel("#1d3a37")),
    at(1060, 1150, planks(200, 70), 4) + at(1140, 1250, boat(190, 70), 14),
    put(860, 530, tree(80)),
    put(40, 40, tree(110)),
    put(760, 1450, tree(100)),
    put(1900, 180, tree(140)),
    put(1880, 480, tree(90)),
    put(1860, 1130, tree(110)),
    put(1940, 1400, tree(130)),
    scattered(9, [1150, 0, 1700, 1500], mist),
  ];
}

export function causeway(): Layer[] {
  const post = (): string => disc(12, inked("#6d5334"));
  return [
    water("#172e2c"),
    scattered(150, WHOLE, lily) + scattered(60, WHOLE, reeds),
    at(60, 1050, islet(260, 260)) + at(1330, 850, islet(430, 310, 45)) + at(1700, 200, islet(270, 190)),
    at(300, 230, islet(330, 190)) + at(960, 140, islet(170, 110)) + at(760, 1400, islet(250, 130)),
    at(1850, 1420, islet(260, 150)),
    at(1330, 850, bareEarth(290, 190)),
    `<g opacity=".25">${logRoad("560,950 760,870")}</g>`,
    logRoad("-20,1060 300,1040 560,950") + logRoad("760,870 1000,840") + logRoad("1690,830 2040,740"),
    along(points("300,1130 570,1040 800,960 960,940"), 130, post, 6),
    path("M1000 820q300-50 690-10M1000 866q300-50 690-10", pen(SOOT, 5, 0.2)),
    along(points("1500,560 1560,460 1610,350"), 62, () => stone(26), 8),
    at(1340, 900, bones(), -14),
    at(1120, 1030, boulder(38)) + at(1560, 990, boulder(30)) + at(1160, 650, log(210), -22),
    at(
      1720,
      200,
      ring(9, 110, () => path("M0 40Q14-10-6-50", pen(SOOT, 30)) + path("M0 40Q14-10-6-50", pen("#4d3a23", 22))),
    ),
    put(1720, 190, cottage(190, 150), -14),
    at(1600, 280, lamp()),
    put(190, 200, tree(140)),
    put(440, 270, tree(100)),
    put(960, 120, tree(105)),
    put(740, 1400, tree(125)),
    put(60, 1300, tree(110)),
    put(1860, 1420, tree(140)),
    put(1420, 1120, tree(85)),
    at(620, 560, light(70, "blue")) + at(730, 480, light(50, "blue")),
    scattered(22, WHOLE, mist),
  ];
}

export function tarKiln(): Layer[] {
  return [
    water(),
    scattered(130, WHOLE, lily) + scattered(60, WHOLE, reeds),
    ...points("170,190 1900,90 330,1290 1850,1270").map((place) => at(...place, islet(240, 160))),
    at(1140, 660, islet(690, 480, 22)),
    road("M520 745q170 5 360-60", 84),
    at(1170, 640, bareEarth(440, 290)),
    logRoad("0,790 580,744"),
    at(1480, 700, path(blob(75, 42), wash("#0b0908", 0.85))),
    put(1540, 590, kiln()),
    put(1150, 290, cottage(326, 226), -4),
    at(1290, 500, sledge() + bell(), -24),
    at(1350, 950, woodpile(), -18),
    at(1440, 770, barrel()) + at(1505, 800, barrel()) + at(935, 365, barrel()),
    at(820, 980, boulder(28)) + at(1640, 380, boulder(24)) + at(620, 540, boulder(20)),
    at(1150, 750, fire()),
    put(140, 160, tree(125)),
    put(310, 250, tree(80)),
    put(1900, 110, tree(135)),
    put(290, 1280, tree(120)),
    put(1860, 1260, tree(140)),
    put(1670, 930, tree(85)),
    put(760, 300, tree(90)),
    times(6, (index) => at(1560 + index * 48, 560 - index * 52, disc(70 + index * 22, wash("url(#mist)")))),
    scattered(7, [0, 1150, 2000, 1500], mist) + scattered(4, [0, 0, 400, 1100], mist),
  ];
}
