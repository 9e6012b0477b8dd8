// Who is in a face's reach on a map, and whom its area catches (4.11).
import type { Point } from "../actions/operations";
import { refusal } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";
import { bandOf, isWithin } from "./reach";
import type { Aim, BandLimits, Distance } from "./reach";

/** Someone else with a token that is not hidden. */
export interface Figure {
  uuid: string;
  side: "enemies" | "allies" | "neither";
  /** False for one whom walls or darkness keep from the player. */
  seen: boolean;
}

/** The key of a token, and its centre. */
export type Spot = Point & { token: string };

/** The map around one character's token. */
export interface Surroundings {
  limits: BandLimits;
  figures: readonly Figure[];
  /** In grid spaces, from edge to edge. Undefined unless both are the character or one of the figures. */
  spaces(from: string, to: string): number | undefined;
  spot(uuid: string): Spot | undefined;
  /** Undefined for one who is no character. */
  character(uuid: string): Character | undefined;
  isDown(uuid: string): boolean;
}

/** "" where nothing is measured. */
export function distanceBetween(map: Surroundings | undefined, from: string, to: string): Distance | "" {
  const spaces = map?.spaces(from, to);
  return map && spaces !== undefined ? bandOf(spaces, map.limits) : "";
}

/** The figures that the player can see, nearest first. */
const figuresAround = (map: Surroundings, centre: string): Figure[] =>
  map.figures
    .filter(({ seen }) => seen)
    .sort((a, b) => Number(map.spaces(centre, a.uuid)) - Number(map.spaces(centre, b.uuid)));

/** How far the nearest enemy who still stands is: "beyond" if there is none. */
export function nearestEnemy(map: Surroundings | undefined, user: string): Distance | "" {
  if (!map) return "";
  const enemy = figuresAround(map, user).find(({ uuid, side }) => side === "enemies" && !map.isDown(uuid));
  return enemy ? distanceBetween(map, user, enemy.uuid) : "beyond";
}

const centreOf = ({ area }: Aim, user: Character, chosen: readonly Character[]): Character | undefined =>
  area.around === "self" ? user : chosen[0];

/** Those whom an area adds to the chosen targets, nearest first. It spares its user, and enemies who are down. */
export function caughtInArea(aim: Aim, user: Character, chosen: readonly Character[], map?: Surroundings): Character[] {
  const { band, whom } = aim.area;
  const centre = centreOf(aim, user, chosen)?.uuid;
  if (!band || !map || !centre || !distanceBetween(map, user.uuid, centre)) return [];
  return figuresAround(map, centre)
    .filter(({ uuid }) => isWithin(distanceBetween(map, centre, uuid), band))
    .filter(({ uuid, side }) => (whom === "everyone" || whom === side) && !(side === "enemies" && map.isDown(uuid)))
    .filter(({ uuid }) => !chosen.some((target) => target.uuid === uuid))
    .slice(0, aim.targets ? Math.max(0, aim.targets - chosen.length) : undefined)
    .flatMap(({ uuid }) => map.character(uuid) ?? []);
}

/** What is wrong with the targets that the user chose. Of an area around a target, only that first one must be in reach. */
export function aimRefusals(
  aim: Aim,
  user: Character,
  chosen: readonly Character[],
  map?: Surroundings,
): RefusalReason[] {
  const { reach, targets, area } = aim;
  const centre = area.band ? centreOf(aim, user, chosen) : undefined;
  const misplaced = chosen.flatMap((target) => {
    const { uuid, name } = target;
    if (centre && target !== centre)
      return isWithin(distanceBetween(map, centre.uuid, uuid), area.band) ? [] : refusal("outsideArea", { name });
    const distance = distanceBetween(map, user.uuid, uuid);
    return isWithin(distance, reach) ? [] : refusal("outOfReach", { name, distance, reach });
  });
  const tooMany = targets && chosen.length > targets;
  return tooMany ? [refusal("tooManyTargets", { count: targets, chosen: chosen.length }), ...misplaced] : misplaced;
}
