// How far a face reaches, how many it may be aimed at, and whom its area catches (4.11).
import { refusal } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";

/** Nearest first. */
export const BANDS = ["engaged", "near", "far"] as const;
export const DISTANCES = [...BANDS, "beyond"] as const;
export const AREA_BANDS = ["engaged", "near"] as const;
export const AREA_CENTRES = ["target", "self"] as const;
export const AREA_GROUPS = ["everyone", "enemies", "allies"] as const;
export const MAX_TARGETS = 20;

export type Band = (typeof BANDS)[number];
export type Distance = (typeof DISTANCES)[number];

/** Where each band ends, in grid spaces. Neighbours are 1 apart. */
export type BandLimits = Record<Band, number>;

export const USUAL_BANDS: BandLimits = { engaged: 1, near: 6, far: 24 };

/** "Everyone engaged with the target". Without a band there is no area. */
export interface Area {
  band: (typeof AREA_BANDS)[number] | "";
  around: (typeof AREA_CENTRES)[number];
  whom: (typeof AREA_GROUPS)[number];
}

export interface Aim {
  /** "" for any distance. */
  reach: Band | "";
  /** The most that it may have, those in its area included; 0 for any number. */
  targets: number;
  area: Area;
}

/** Someone else with a token that is not hidden. */
export interface Figure {
  uuid: string;
  side: "enemies" | "allies" | "neither";
  /** False for one whom walls or darkness keep from the player. */
  seen: boolean;
}

/** The map around one character's token. */
export interface Surroundings {
  limits: BandLimits;
  figures: readonly Figure[];
  /** In grid spaces, from edge to edge. Undefined unless both are the character or one of the figures. */
  spaces(from: string, to: string): number | undefined;
  /** Undefined for one who is no character. */
  character(uuid: string): Character | undefined;
  isDown(uuid: string): boolean;
}

export const noArea = (): Area => ({ band: "", around: "target", whom: "everyone" });

/** A part of a space is rounded, so that neighbours across a corner, or nearly touching with no grid, are engaged. */
export const bandOf = (spaces: number, limits: BandLimits): Distance =>
  BANDS.find((band) => Math.round(spaces) <= limits[band]) ?? "beyond";

/** "" where nothing is measured. */
export function distanceBetween(map: Surroundings | undefined, from: string, to: string): Distance | "" {
  const spaces = map?.spaces(from, to);
  return map && spaces !== undefined ? bandOf(spaces, map.limits) : "";
}

/** What was not measured is never too far. */
export const isWithin = (distance: Distance | "", band: Band | ""): boolean =>
  !distance || !band || DISTANCES.indexOf(distance) <= DISTANCES.indexOf(band);

export const farthest = (distances: readonly (Distance | "")[]): Distance | "" =>
  DISTANCES.findLast((distance) => distances.includes(distance)) ?? "";

/** The figures that the player can see, nearest first. */
export const figuresAround = (map: Surroundings, centre: string): Figure[] =>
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
