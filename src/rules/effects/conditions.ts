export const CONDITIONS = ["guarded", "exposed", "inspired", "shaken"] as const;

export type Condition = (typeof CONDITIONS)[number];
