// Where a push (4.14) leaves a token. It reads only documents, so it works for any scene and with the canvas off.
import type { Place } from "../rules";
import { actorAt, placedTokens, tokenOf } from "./actors";
import { isCreature } from "./snapshots";

type Token = TokenDocument.Implementation;
type Point = { x: number; y: number };

/** A token's own `x` and `y` lag behind while it glides. */
const cornerOf = ({ _source: { x = 0, y = 0 } }: Token): Point => ({ x, y });

function centreAt(token: Token, { x, y }: Point = cornerOf(token)): Point {
  const { width, height } = token.getSize();
  return { x: x + width / 2, y: y + height / 2 };
}

function covers(token: Token, corner: Point, point: Point): boolean {
  const [{ x, y }, { width, height }] = [centreAt(token, corner), token.getSize()];
  return Math.abs(point.x - x) < width / 2 && Math.abs(point.y - y) < height / 2;
}

function isBlocked(scene: Scene.Implementation, token: Token, from: Point, to: Point): boolean {
  const [start, end] = [centreAt(token, from), centreAt(token, to)];
  const walled = scene.walls.some(({ c: [ax, ay, bx, by], move, door, ds }) => {
    const stops = move !== CONST.WALL_MOVEMENT_TYPES.NONE && !(door && ds === CONST.WALL_DOOR_STATES.OPEN);
    return stops && foundry.utils.lineSegmentIntersects(start, end, { x: ax, y: ay }, { x: bx, y: by });
  });
  // Stopping at a hidden token would give it away.
  const taken = scene.tokens.some(
    (other) =>
      other !== token &&
      !other.hidden &&
      (covers(other, cornerOf(other), end) || covers(token, to, centreAt(other))) &&
      isCreature(other.actor?.system),
  );
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const onMap = ({ x, y }: Point): boolean =>
    x > sceneX && x < sceneX + sceneWidth && y > sceneY && y < sceneY + sceneHeight;
  return walled || taken || (onMap(start) && !onMap(end));
}

/** `from` is where the action finds the token, which differs from where it stands when an outcome is settled again. */
export function pushedPlace(who: string, from: Place, by: string, spaces: number): Place {
  const [actor, pusher] = [actorAt(who), actorAt(by)];
  const token = actor && tokenOf(actor);
  const scene = token?.parent;
  if (!token || !scene || !pusher) return from;
  const centre = centreAt(token, from);
  const [away] = (pusher.token ? [pusher.token] : placedTokens(pusher, { linked: true }))
    .filter(({ parent }) => parent === scene)
    .map((own) => ({ x: centre.x - centreAt(own).x, y: centre.y - centreAt(own).y }))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  const length = away ? Math.hypot(away.x, away.y) / scene.grid.size : 0;
  if (!away || !length) return from;

  let at: Point = from;
  for (let step = 0; step < spaces; step++) {
    const { x, y } = token.getSnappedPosition({ x: at.x + away.x / length, y: at.y + away.y / length });
    const next = { x: Math.round(x), y: Math.round(y) };
    if (isBlocked(scene, token, at, next)) break;
    at = next;
  }
  return { ...from, ...at };
}
