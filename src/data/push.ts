// Where a push (4.14) leaves a token. It reads only documents, so it works for any scene and with the canvas off.
import type { Point, Push } from "../rules";
import { centreAt, cornerOf, placeKey, tokenAt } from "./places";
import { isCreature } from "./snapshots";

type Token = TokenDocument.Implementation;
type Scene = Scene.Implementation;

/** The share of a space by which two tokens may overlap. On hexes, the boxes of neighbours do by a quarter. */
const LEEWAY = 0.3;

function overlap({ grid }: Scene, a: Token, at: Point, b: Token, bt: Point): boolean {
  const shared = (axis: keyof Point, side: "width" | "height"): number =>
    Math.min(at[axis] + a.getSize()[side], bt[axis] + b.getSize()[side]) - Math.max(at[axis], bt[axis]);
  const level = Math.abs(a.elevation - b.elevation) < grid.distance;
  return level && Math.min(shared("x", "width"), shared("y", "height")) > LEEWAY * grid.size;
}

function meetsWallOrEdge({ walls, dimensions }: Scene, start: Point, end: Point): boolean {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const onMap = ({ x, y }: Point): boolean =>
    x > sceneX && x < sceneX + sceneWidth && y > sceneY && y < sceneY + sceneHeight;
  const walled = walls.some(({ c: [ax, ay, bx, by], move, door, ds }) => {
    const stops = move !== CONST.WALL_MOVEMENT_TYPES.NONE && !(door && ds === CONST.WALL_DOOR_STATES.OPEN);
    return stops && foundry.utils.lineSegmentIntersects(start, end, { x: ax, y: ay }, { x: bx, y: by });
  });
  return walled || (onMap(start) && !onMap(end));
}

/** `drafted` says where the action has put a token so far, if anywhere. */
export function pushedPlace(
  push: Push,
  spaces: number,
  drafted: (token: string) => Point | undefined,
): Point | undefined {
  const token = tokenAt(push.token);
  const scene = token?.parent;
  // On squares a diagonal step is a whole one.
  const length = scene?.grid.isSquare ? Math.max(Math.abs(push.x), Math.abs(push.y)) : Math.hypot(push.x, push.y);
  if (!token || token.hidden || !scene || !length) return undefined;
  const placeOf = (one: Token): Point => drafted(placeKey(one)) ?? cornerOf(one);
  const from = placeOf(token);
  const meets = (other: Token, at: Point): boolean => overlap(scene, token, at, other, placeOf(other));
  // Stopping at a hidden token would give it away.
  const others = scene.tokens.filter((other) => other !== token && !other.hidden && !meets(other, from));

  let at = from;
  for (let step = 1; step <= spaces; step++) {
    const scale = (step * scene.grid.size) / length;
    const { x, y } = token.getSnappedPosition({ x: from.x + push.x * scale, y: from.y + push.y * scale });
    const next = { x: Math.round(x), y: Math.round(y) };
    const taken = others.some((other) => meets(other, next) && isCreature(other.actor?.system));
    if (taken || meetsWallOrEdge(scene, centreAt(token, at), centreAt(token, next))) break;
    at = next;
  }
  return at;
}
