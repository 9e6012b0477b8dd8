export type Generation = 13 | 14;

/** Facts about Foundry that no public source settles. The sandbox plays each either way; the first is the default. */
export const VARIANTS = {
  invalidUpdate: ["resolve", "reject"],
  faceDirection: ["up", "down"],
  finalPhase: ["afterDerived", "beforeDerived"],
  duplicateId: ["reject", "overwrite"],
  bareRollMessage: ["public", "writersMode"],
} as const;

export type Variants = { -readonly [Name in keyof typeof VARIANTS]: (typeof VARIANTS)[Name][number] };

export interface Host {
  generation: Generation;
  variants: Variants;
  /** The route prefix, with a leading slash and no trailing one. */
  prefix: string;
}

export const DEFAULT_VARIANTS: Variants = {
  invalidUpdate: "resolve",
  faceDirection: "up",
  finalPhase: "afterDerived",
  duplicateId: "reject",
  bareRollMessage: "public",
};

export const BUILDS: Record<Generation, number> = { 13: 351, 14: 367 };

export const coreVersion = (generation: Generation): string => `${generation}.${BUILDS[generation]}`;

/** The server writes this global into the page, so that it is known before any module runs. */
export const HOST_GLOBAL = "sandboxHost";

export const host: Host = Reflect.get(globalThis, HOST_GLOBAL) ?? {
  generation: 14,
  variants: DEFAULT_VARIANTS,
  prefix: "",
};
