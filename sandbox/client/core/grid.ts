import { GRID_TYPES } from "../../common/constants";
import { unmodelled } from "./strict";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** A row, a column and, in three dimensions, a layer. */
export interface Offset {
  i: number;
  j: number;
  k?: number;
}

export type GridSource = Pick<Grid, "type" | "size" | "distance" | "units">;

/** A square grid on which a diagonal step counts as one, or no grid at all. */
export class Grid {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;
  readonly diagonals = 0;
  readonly isHexagonal = false;
  readonly isGridless: boolean;
  readonly isSquare: boolean;
  readonly sizeX: number;
  readonly sizeY: number;

  constructor(source: GridSource) {
    Object.assign(this, source);
    this.isGridless = source.type === GRID_TYPES.GRIDLESS;
    this.isSquare = source.type === GRID_TYPES.SQUARE;
    this.sizeX = this.sizeY = source.size;
    if (!this.isGridless && !this.isSquare) unmodelled("hexagonal grids");
  }

  /** With no grid, each pixel is a space. */
  private get space(): number {
    return this.isGridless ? 1 : this.size;
  }

  getOffset(at: Point | Offset): Offset {
    if ("i" in at) return { ...at };
    const offset = { i: Math.floor(at.y / this.space), j: Math.floor(at.x / this.space) };
    if (at.elevation === undefined) return offset;
    return { ...offset, k: Math.floor(((at.elevation / this.distance) * this.size) / this.space) };
  }

  getTopLeftPoint(at: Point | Offset): Point {
    return this.pointIn(at, 0);
  }

  getCenterPoint(at: Point | Offset): Point {
    return this.pointIn(at, 0.5);
  }

  private pointIn(at: Point | Offset, part: number): Point {
    if (this.isGridless && "x" in at) return { ...at };
    const { i, j, k } = this.getOffset(at);
    const pixels = (index: number): number => (this.isGridless ? index : (index + part) * this.size);
    return {
      x: pixels(j),
      y: pixels(i),
      ...(k !== undefined && { elevation: (pixels(k) / this.size) * this.distance }),
    };
  }

  /** Height counts only if the first waypoint has one. */
  measurePath(waypoints: (Point | Offset)[]): { distance: number } {
    const points = waypoints.map((at) => ("i" in at ? this.getCenterPoint(at) : at));
    const legs = points.slice(1).map((to, index) => {
      const from = points[index] ?? to;
      const rise = points[0]?.elevation === undefined ? 0 : Number(to.elevation) - Number(from.elevation);
      const sides = [...[to.x - from.x, to.y - from.y].map((pixels) => (pixels / this.size) * this.distance), rise];
      return this.isGridless ? Math.hypot(...sides) : Math.max(...sides.map(Math.abs));
    });
    return { distance: legs.reduce((sum, leg) => sum + leg, 0) };
  }
}

/** Whether AB meets CD, at an end too. Segments on one line do not. */
export function lineSegmentIntersects(a: Point, b: Point, c: Point, d: Point): boolean {
  const side = (from: Point, to: Point, { x, y }: Point): number =>
    (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  if (!side(a, b, c) && !side(a, b, d)) return false;
  return side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0;
}
