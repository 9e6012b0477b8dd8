// Measures between tokens. It reads only documents, so it works for any scene and with the canvas off.
import { setting } from "../foundry/settings";
import { isDown } from "../rules";
import type { BandLimits, Character, Figure, Point, Surroundings } from "../rules";
import { isShown } from "./fighters";
import { actorAt } from "./actors";
import { centreAt, ownTokens, placeKey } from "./places";
import { characterAt, isCreature } from "./snapshots";

type Token = TokenDocument.Implementation;
type Grid = foundry.grid.BaseGrid;

/** Where the one who clicked stands. The authority may be looking at another scene. */
export interface Viewpoint {
  /** The UUID of the token that acts. */
  token: string;
  /** The ids of the tokens that walls or darkness keep from a player. */
  unseen: string[];
}

export const bandLimits = (): BandLimits => ({
  engaged: setting("engagedSpaces"),
  near: setting("nearSpaces"),
  far: setting("farSpaces"),
});

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The centres of the two spaces, one under each token, that are closest together. */
function nearestSpaces(grid: Grid, a: Token, b: Token): [Point, Point] {
  const [ours = [], theirs = []] = [a, b].map((token) =>
    token.getOccupiedGridSpaceOffsets().map(({ i, j }) => grid.getCenterPoint({ i, j })),
  );
  const pairs = ours.flatMap((from) => theirs.map((to): [Point, Point] => [from, to]));
  return pairs.sort((x, y) => apart(...x) - apart(...y))[0] ?? [a.getCenterPoint(), b.getCenterPoint()];
}

/** With no grid a token is an ellipse. As on a grid, two that touch are one space apart. */
function gridlessSpaces(grid: Grid, a: Token, b: Token): number {
  const [from, to] = [a.getCenterPoint(), b.getCenterPoint()];
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const radius = ({ width, height }: Token): number =>
    (width * height) / Math.hypot(height * Math.cos(angle), width * Math.sin(angle)) / 2;
  return Math.max(0, apart(from, to) / grid.size - radius(a) - radius(b) + 1);
}

/** How many spaces one token is above the top space of another, which is taken to be as tall as it is narrow. */
const above = (grid: Grid, upper: Token, lower: Token): number =>
  (upper.elevation - lower.elevation) / grid.distance - Math.max(0, Math.min(lower.width, lower.height) - 1);

/** From edge to edge in grid spaces, by the scene's own rule for diagonals. */
export function spacesBetween(grid: Grid, a: Token, b: Token): number {
  const rise = Math.max(0, above(grid, a, b), above(grid, b, a));
  if (grid.isGridless) return Math.hypot(gridlessSpaces(grid, a, b), rise);
  const [from, to] = nearestSpaces(grid, a, b);
  const path = [
    { x: from.x, y: from.y, elevation: 0 },
    { x: to.x, y: to.y, elevation: rise * grid.distance },
  ];
  return grid.measurePath(path, {}).distance / grid.distance;
}

function sideOf(user: Token, { disposition }: Token): Figure["side"] {
  if (disposition === user.disposition) return "allies";
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return [FRIENDLY, HOSTILE].every((side) => side === disposition || side === user.disposition) ? "enemies" : "neither";
}

function tokensOf(uuid: string): Token[] {
  return ownTokens(actorAt(uuid)).sort((a, b) => Number(a.hidden) - Number(b.hidden));
}

/** Whether this user can see a token that is not hidden. With no canvas to ask, walls may hide any that is not fighting. */
export function isSeen(token: Token): boolean {
  if (token.hidden || game.user.isGM) return !token.hidden;
  if (token.object) return token.object.visible;
  const fights = game.combats.some(({ combatants }) => combatants.some((one) => one.token === token && one.visible));
  return !token.parent?.tokenVision || token.isOwner || fights;
}

/** A linked actor may have several tokens. The selected one acts, else one on the scene in view or the active one. */
export function viewpointOf(actor: string): Viewpoint | undefined {
  const own = tokensOf(actor);
  const token =
    own.find(({ object }) => object?.controlled) ??
    own.find(({ parent }) => parent?.isView) ??
    own.find(({ parent }) => parent?.active);
  if (!token?.parent) return undefined;
  const unseen = token.parent.tokens.filter((other) => !other.hidden && !isSeen(other));
  return { token: token.uuid, unseen: unseen.map(({ id }) => id ?? "") };
}

/** Works a value out once for each key. */
function remembered<Value>(compute: (...keys: string[]) => Value): (...keys: string[]) => Value {
  const known = new Map<string, Value>();
  return (...keys) => {
    const key = keys.join(" ");
    if (!known.has(key)) known.set(key, compute(...keys));
    return known.get(key) as Value;
  };
}

/**
 * The map around an actor's token: the one of the viewpoint, else one on the active scene. Of another actor's tokens the
 * nearest counts. Hidden ones are left out, so that nothing measured can tell of them.
 */
function mapAround(actor: string, viewpoint?: Viewpoint): Surroundings | undefined {
  const own = tokensOf(actor);
  const user = own.find(({ uuid }) => uuid === viewpoint?.token) ?? own.find(({ parent }) => parent?.active);
  if (!user?.parent) return undefined;
  const { grid, tokens } = user.parent;

  const standing = new Map([[actor, user]]);
  const figures: Figure[] = [];
  const shown = tokens
    .filter((token) => !token.hidden && isCreature(token.actor?.system))
    .map((token) => ({ token, spaces: spacesBetween(grid, user, token) }));
  for (const { token } of shown.sort((a, b) => a.spaces - b.spaces)) {
    const uuid = token.actor?.uuid ?? "";
    if (standing.has(uuid)) continue;
    standing.set(uuid, token);
    figures.push({ uuid, side: sideOf(user, token), seen: !viewpoint?.unseen.includes(token.id ?? "") });
  }

  const character = remembered<Character | undefined>(characterAt);
  return {
    limits: bandLimits(),
    figures,
    character,
    spaces: remembered((from, to) => {
      const [a, b] = [standing.get(from), standing.get(to)];
      return a && b && (a === b ? 0 : spacesBetween(grid, a, b));
    }),
    spot(uuid) {
      const token = standing.get(uuid);
      return token && { token: placeKey(token), ...centreAt(token) };
    },
    isDown: remembered((uuid) => {
      const found = character(uuid);
      return !!found && isDown(found);
    }),
  };
}

export const surroundingsOf = (actor: string, viewpoint?: Viewpoint): Surroundings | undefined =>
  setting("measure") ? mapAround(actor, viewpoint) : undefined;

/** Dispositions count even where nothing is measured, and then everyone on the scene is near. */
export function sideMapOf(actor: string, viewpoint?: Viewpoint): Surroundings | undefined {
  const map = mapAround(actor, viewpoint);
  return map && !setting("measure") ? { ...map, spaces: () => undefined } : map;
}

export const shownFighters = (fight: string): string[] =>
  (game.combats.get(fight)?.combatants.contents ?? []).filter(isShown).flatMap(({ actor }) => actor?.uuid ?? []);

/** The surroundings, as this user sees it. */
export const surroundingsInView = (actor: string): Surroundings | undefined =>
  surroundingsOf(actor, viewpointOf(actor));
