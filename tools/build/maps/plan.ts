// A map is a list of layers. A layer that stands in the way carries its walls, so the two cannot drift apart.
import { at, GRADIENTS, reseed, stretches, TURN } from "./ink";
import type { Area, Point } from "./ink";

export const [WIDTH, HEIGHT, SQUARE] = [2000, 1500, 100];
export const WHOLE: Area = [0, 0, WIDTH, HEIGHT];

/** A `low` wall stops feet but not eyes. */
export type WallKind = "solid" | "low" | "door";

export interface Wall {
  from: Point;
  to: Point;
  kind: WallKind;
}

export interface Drawing {
  svg: string;
  walls: Wall[];
}

export type Layer = string | Drawing;

export const walled = (svg: string, line: readonly Point[], kind: WallKind = "solid"): Drawing => ({
  svg,
  walls: stretches(line).map(([from, to]) => ({ from, to, kind })),
});

export const stack = (...layers: Layer[]): Drawing => ({
  svg: layers.map((layer) => (typeof layer === "string" ? layer : layer.svg)).join(""),
  walls: layers.flatMap((layer) => (typeof layer === "string" ? [] : layer.walls)),
});

/** Moves and turns a layer, and its walls with it. */
export function put(x: number, y: number, layer: Layer, turn = 0): Drawing {
  const { svg, walls } = stack(layer);
  const [cos, sin] = [Math.cos((turn * TURN) / 360), Math.sin((turn * TURN) / 360)];
  const moved = ([across, down]: Point): Point => [
    Math.round(x + across * cos - down * sin),
    Math.round(y + across * sin + down * cos),
  ];
  return {
    svg: at(x, y, svg, turn),
    walls: walls.map(({ from, to, kind }) => ({ from: moved(from), to: moved(to), kind })),
  };
}

export const everywhere = (fill: string, opacity = 1): string =>
  `<rect width="${WIDTH}" height="${HEIGHT}" fill="${fill}" fill-opacity="${opacity}"/>`;

export function drawMap(layers: () => Layer[]): Drawing {
  reseed(20_250);
  const { svg, walls } = stack(...layers(), everywhere("url(#dusk)"));
  const size = `width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}"`;
  return { svg: `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${GRADIENTS}${svg}</svg>`, walls };
}
