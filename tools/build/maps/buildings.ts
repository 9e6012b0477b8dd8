// Roofs, floors, walls and doors.
import { BONE, BRASS, SOOT } from "../frames";
import { patch, sown } from "./ground";
import { along, at, between, box, closed, corners, disc, inked, oneOf, path, pen, SHADOW } from "./ink";
import { straight, times, wash, within } from "./ink";
import type { Point } from "./ink";
import { walled } from "./plan";
import type { Drawing } from "./plan";

export const timber = (): string => oneOf("#6d5334", "#7d623d", "#75593a");

export const log = (long: number): string =>
  box(long, 24, inked(timber()), 9) + path(`M${Math.round(-long / 3)} -3h${long / 2}`, pen(BONE, 2, 0.22));

/** Boards that lie across the length. */
export function planks(long: number, wide: number): string {
  const count = Math.round(long / 26);
  const board = (): string =>
    box(long / count, wide, `fill="${timber()}" stroke="${SOOT}" stroke-opacity=".55" stroke-width="2"`, 1);
  return (
    box(long, wide, inked(SOOT)) + times(count, (index) => at(((index + 0.5) * long) / count - long / 2, 0, board()))
  );
}

export function flagstones(edge: readonly Point[]): string {
  const [xs, ys] = [edge.map(([x]) => x), edge.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [columns, rows] = [Math.ceil((Math.max(...xs) - left) / 66) + 1, Math.ceil((Math.max(...ys) - top) / 50) + 1];
  const slabs = times(columns * rows, (index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const slab = box(61, 45, `fill="${oneOf("#6a645b", "#625c54", "#716a5f", "#5c564f")}"`, 8);
    return at(left + column * 66 + (row % 2) * 33, top + 25 + row * 50, slab, between(-2, 2));
  });
  const outline = `${straight(edge)}z`;
  return path(outline, wash("#38332d")) + within(outline, slabs + sown(edge, 0.5, () => patch(SOOT, 0.12)));
}

/** Under thatch, and closed to tokens. */
export function cottage(long: number, wide: number): Drawing {
  const straw = (side: number): string =>
    times(long / 4, () => {
      const [x, y] = [between(10 - long / 2, long / 2 - 10), side * between(10, wide / 2 - 38)];
      return `M${x.toFixed()} ${y.toFixed()}v${side * 32}`;
    });
  const svg =
    at(16, 20, box(long, wide, SHADOW, 14)) +
    box(long, wide, inked(oneOf("#8a7140", "#94793f", "#80703f")), 14) +
    at(0, wide / 4, box(long, wide / 2, wash(SOOT, 0.27), 12)) +
    path(straw(1) + straw(-1), pen(SOOT, 2, 0.35)) +
    path(straw(-1), pen(BONE, 2, 0.2)) +
    log(long + 24);
  return walled(svg, closed(corners(long, wide)));
}

/** A square, shingled roof that comes to a point. */
export function spire(side: number): Drawing {
  const half = side / 2;
  const slopes = ["#7a4a35", "#55301f", "#43261a", "#6b3f2c"].map((colour, index) =>
    at(0, 0, path(`M0 0L${-half} ${-half}h${side}z`, inked(colour)), index * 90),
  );
  const courses = times(Math.floor(side / 30), (index) =>
    box(index * 30 + 20, index * 30 + 20, pen(SOOT, 2.5, 0.45), 0),
  );
  const svg = at(side / 6, side / 5, box(side, side, SHADOW)) + slopes.join("") + courses + disc(11, inked(BRASS));
  return walled(svg, closed(corners(side, side)));
}

export function masonry(line: readonly Point[], thick = 36): Drawing {
  const block = (): string => box(44, thick - 4, inked(oneOf("#8b8478", "#7c756b", "#968e80")), 5);
  const course = straight(line);
  const svg = at(10, 14, path(course, pen(SOOT, thick + 8, 0.4))) + path(course, pen(SOOT, thick + 4));
  return walled(svg + along(line, 44, () => at(20, 0, block())), line);
}

export function logWall(line: readonly Point[]): Drawing {
  const course = straight(line);
  const beam =
    at(8, 11, path(course, pen(SOOT, 30, 0.4))) + path(course, pen(SOOT, 32)) + path(course, pen("#5b432a", 24));
  const ends = line.map((point) => at(...point, disc(17, inked("#96794c")) + disc(8, pen(SOOT, 2, 0.5))));
  return walled(beam + path(course, pen(BONE, 2, 0.2)) + ends.join(""), line);
}

export function door(line: readonly Point[]): Drawing {
  const leaf = straight(line);
  const studs = path(leaf, `${pen(BRASS, 6)} stroke-dasharray="0 20"`);
  return walled(path(leaf, pen(SOOT, 22)) + path(leaf, pen("#84492a", 14)) + studs, line, "door");
}

export function fence(line: readonly Point[]): Drawing {
  const rail = straight(line);
  const post = (): string => disc(8, inked("#96794c"));
  const svg = at(5, 8, path(rail, pen(SOOT, 9, 0.35))) + path(rail, pen(SOOT, 11)) + path(rail, pen("#7d623d", 5));
  return walled(svg + along(line, 50, post) + at(...(line.at(-1) ?? [0, 0]), post()), line, "low");
}
