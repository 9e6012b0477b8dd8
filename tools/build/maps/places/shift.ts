// The places of The Long Shift.
import { BONE, BRASS, SOOT } from "../../frames";
import { cottage, door, fence, flagstones, log, masonry, planks } from "../buildings";
import { bareEarth, bedrock, boulder, cave, grass, pillar, pool, road, stone, tree } from "../ground";
import { along, at, between, blob, box, closed, disc, inked, oneOf, oval, path, pen, points, ring } from "../ink";
import { scattered, times, wash } from "../ink";
import { everywhere, put, walled } from "../plan";
import type { Layer } from "../plan";
import { anvil, barrel, bell, bellows, bones, cannon, cart, crate, heap, kiln, lamp, light, oreTub } from "../things";
import { paper, rails, sack, shaft, statue, table, vein, well, woodpile } from "../things";

const ORE = ["#4f8a78", "#b5733b", "#57504a"];
const ore = (): string => vein(oneOf("#5fb59a", "#d08a45", "#f0d48c"));

/** A beam across a gallery, on two posts. */
const prop = (long: number): string =>
  at(8, 12, box(long, 24, wash(SOOT, 0.3))) +
  log(long) +
  [-1, 1].map((end) => at((end * long) / 2, 0, disc(19, inked("#96794c")))).join("");

export function foundry(): Layer[] {
  const runnel = "M1050 520v190";
  return [
    everywhere("#3d4a2b"),
    grass(points("0,0 2000,1500")),
    at(1720, 620, bareEarth(380, 520)) + at(900, 1250, bareEarth(520, 190)),
    road("M-50 1330Q500 1270 900 1300T2060 1380") + road("M900 1100v170", 76),
    everywhere("#0e1626", 0.3),
    flagstones(points("300,200 1400,200 1400,1100 300,1100")),
    at(450, 350, planks(300, 300)),
    at(1050, 800, disc(128, inked("#8a7548")) + ring(20, 128, () => stone(20))),
    at(1050, 800, disc(78, inked("url(#clay)")) + disc(54, pen(SOOT, 3, 0.5)) + disc(32, pen(SOOT, 3, 0.5))),
    path(runnel, pen(SOOT, 40)) +
      path(runnel, pen("#6b4a30", 32)) +
      path(runnel, pen("#f09a32", 12)) +
      path(runnel, pen("#ffe9a6", 4)),
    at(820, 400, bellows()),
    put(1050, 400, kiln()),
    at(1290, 300, heap(66, "#2b2622", "#38332d")),
    at(720, 720, cannon(), -24),
    at(400, 850, table(260, 84) + at(60, 0, paper(), 80), 90) + at(560, 980, anvil(), 20),
    at(420, 290, table(150, 70) + at(-20, 0, paper(), -12)) + at(470, 290, lamp()),
    at(1330, 1030, barrel("#2c5c55")) + at(1260, 1045, barrel("#2c5c55")) + at(1335, 960, barrel("#2c5c55")),
    at(690, 270, crate()) + at(700, 1040, sack()) + at(370, 580, bell(), 40),
    masonry(points("800,1100 300,1100 300,200 1400,200 1400,600")),
    masonry(points("1400,700 1400,1100 1000,1100")),
    masonry(points("600,200 600,400"), 28),
    masonry(points("300,500 600,500"), 28),
    door(points("600,400 600,500")),
    door(points("800,1100 1000,1100")),
    door(points("1400,600 1400,700")),
    at(1050, 520, light(620)),
    at(
      1780,
      380,
      heap(190, "#38332d", "#48423d", "#4a3028") +
        scattered(22, [-130, -100, 130, 100], () => vein("#f09a32")) +
        light(260),
    ),
    at(1850, 860, path(blob(62, 48), wash("#0b0908")) + ring(10, 60, () => stone(between(13, 22), "#57504a"))),
    put(1560, 1130, well()),
    at(160, 700, woodpile(), 90) + at(160, 880, woodpile(), 86) + at(480, 1220, cart(), -8),
    fence(points("1500,90 1960,90 1960,700")),
    at(1060, 1160, lamp()),
    put(70, 120, tree(130)),
    put(1300, 1480, tree(95)),
    put(120, 1490, cottage(320, 180), 4),
  ];
}

export function oldGallery(): Layer[] {
  const edge =
    "90,560 200,480 380,500 440,610 700,600 780,480 720,300 560,280 520,140 700,80 900,140 940,400 1040,440 1160,290 " +
    "1420,220 1680,280 1820,460 1830,680 1760,860 1800,1040 2060,1060 2060,1290 1700,1290 1560,1130 1300,1160 1120,1080 " +
    "1000,1130 920,1340 680,1410 460,1330 430,1160 600,1060 800,1040 860,930 720,880 440,890 360,1000 160,990 70,860";
  return [
    bedrock(),
    cave(points(edge)),
    at(660, 1240, pool(170, 100)),
    rails(points("330,750 900,740 1250,860 1560,980 1740,1160 2040,1180")),
    at(230, 740, shaft()) + at(640, 745, oreTub()),
    at(520, 750, prop(290), 90) + at(1880, 1170, prop(240), 92) + at(840, 380, prop(190), -10),
    put(1230, 580, pillar(70, 60)),
    put(1620, 760, pillar(55, 70)),
    at(
      1520,
      420,
      path(blob(130, 100), wash("#6b5220", 0.8)) +
        ring(22, 105, () => at(0, 0, box(84, 9, inked("#96794c")), between(-25, 25))),
    ),
    at(1500, 410, path(blob(20, 26, 8, 0.03), inked(BONE))) + at(1400, 700, bones(), 150),
    ...points("1050,650 1130,960 1380,1030 1340,380 1720,560").map((place) => at(...place, statue(), between(0, 160))),
    at(620, 180, crate(), 10) + at(700, 160, barrel("#7d623d")) + at(830, 200, sack()),
    at(1260, 1070, heap(40, ...ORE)) + at(140, 900, boulder(30)),
    along(points("1160,250 1420,180 1700,240 1870,460"), 22, ore, 26) +
      along(points("400,1180 430,1370 680,1450"), 24, ore, 22),
    at(350, 580, lamp()) + at(780, 860, lamp()) + at(760, 240, lamp()) + at(1900, 1230, lamp("blue")),
    at(1480, 560, light(420, "blue")),
  ];
}

export function treasury(): Layer[] {
  const edge =
    "-60,640 240,630 340,440 520,240 820,130 1200,110 1560,190 1800,380 1900,640 1890,900 1760,1160 1480,1340 1100,1400 " +
    "720,1350 440,1170 320,930 220,870 -60,880";
  const rim = oval(10, 210, 110, 0.12);
  const chasm = times(4, (depth) => path(blob(230 - depth * 40, 125 - depth * 24, 14, 0.1), wash("#050404", 0.7)));
  const tallies = (): string => path("M-12-12v24M-4-12v24M4-12v24M12-12v24M-18 8l36-16", pen(BONE, 2.5, 0.5));
  return [
    bedrock(),
    along(
      points("520,190 820,80 1200,60 1590,140 1850,350 1950,640 1940,920 1800,1200 1500,1390 1100,1450 700,1400"),
      9,
      ore,
      34,
    ),
    cave(points(edge)),
    rails(points("-20,755 520,750 860,620 1080,330")) + rails(points("520,750 760,1000 820,1240")),
    at(180, 755, prop(250), 90),
    put(
      1240,
      1120,
      walled(chasm + along(closed(rim), 44, () => stone(between(11, 19), "#57504a"), 6), closed(rim), "low"),
    ),
    at(
      1600,
      750,
      disc(235, wash(SOOT, 0.35)) +
        disc(215, inked("#57504a")) +
        ring(26, 196, () => box(44, 34, inked("#6a645b"))) +
        disc(150, pen(BRASS, 4, 0.6)),
    ),
    at(1600, 750, ring(16, 120, tallies)),
    at(1720, 750, table(190, 70) + at(-16, 0, paper()) + at(16, 0, paper()), 90),
    at(
      1150,
      750,
      [-1, 1].map((end) => at(0, end * 110, log(130))).join("") +
        disc(58, `${pen(BONE, 3, 0.4)} stroke-dasharray="4 12"`) +
        at(0, 0, log(270), 90) +
        disc(12, inked(BRASS)),
    ),
    put(700, 450, pillar(70, 62)),
    put(1330, 400, pillar(62, 74)),
    put(580, 1040, pillar(56, 56)),
    at(970, 475, oreTub(), -53) + at(790, 1120, oreTub(), 76),
    at(900, 240, heap(64, ...ORE)) +
      at(1560, 330, heap(70, ...ORE)) +
      at(1660, 1090, heap(62, ...ORE)) +
      at(950, 1290, heap(54, ...ORE)),
    at(1780, 520, heap(50, "#d9b75f", BRASS)),
    ...points("430,560 1160,220 940,1000 1720,660 1480,940 1470,540").map((place) => at(...place, lamp("blue"))),
    at(1560, 750, light(520, "blue")) + at(90, 680, lamp()),
  ];
}
