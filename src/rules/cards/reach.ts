// The bands of distance, and how a face says its reach, targets and area (4.11).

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

export const noArea = (): Area => ({ band: "", around: "target", whom: "everyone" });

/** A part of a space is rounded, so that neighbours across a corner, or nearly touching with no grid, are engaged. */
export const bandOf = (spaces: number, limits: BandLimits): Distance =>
  BANDS.find((band) => Math.round(spaces) <= limits[band]) ?? "beyond";

/** What was not measured is never too far. */
export const isWithin = (distance: Distance | "", band: Band | ""): boolean =>
  !distance || !band || DISTANCES.indexOf(distance) <= DISTANCES.indexOf(band);

export const farthest = (distances: readonly (Distance | "")[]): Distance | "" =>
  DISTANCES.findLast((distance) => distances.includes(distance)) ?? "";
