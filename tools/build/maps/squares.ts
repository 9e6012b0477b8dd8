// A map's grid squares, as columns and rows.
import type { Point } from "./ink";
import { HEIGHT, SQUARE, WIDTH } from "./plan";
import type { Wall } from "./plan";

const COLUMNS = WIDTH / SQUARE;

const ALL = Array.from({ length: (COLUMNS * HEIGHT) / SQUARE }, (_, index): Point => [
  index % COLUMNS,
  Math.floor(index / COLUMNS),
]);

export const nearestSquares = ([column, row]: Point): Point[] =>
  ALL.toSorted(([ax, ay], [bx, by]) => Math.hypot(ax - column, ay - row) - Math.hypot(bx - column, by - row));

const centreOf = ([column, row]: Point): Point => [(column + 0.5) * SQUARE, (row + 0.5) * SQUARE];

const side = ([ax, ay]: Point, [bx, by]: Point, [x, y]: Point): number =>
  Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));

/** Whether no wall lies between the centres of two squares. */
export function inSight(one: Point, other: Point, walls: readonly Wall[]): boolean {
  const [a, b] = [centreOf(one), centreOf(other)];
  return !walls.some(({ from, to }) => side(a, b, from) !== side(a, b, to) && side(from, to, a) !== side(from, to, b));
}
