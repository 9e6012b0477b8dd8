export const STANCES = ["conservative", "reckless"] as const;

export type Stance = (typeof STANCES)[number];

export const otherStance = (stance: Stance): Stance => (stance === "conservative" ? "reckless" : "conservative");
