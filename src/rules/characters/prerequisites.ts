// What a card or a talent asks of one who would buy it.

/** 9.4: the experience at which a hero reaches each rank. */
export const RANK_EXPERIENCE = [0, 12, 36] as const;
export const HIGHEST_RANK = RANK_EXPERIENCE.length;

export const PREREQUISITE_KINDS = ["skill", "attribute", "card", "talent", "career"] as const;

/** 9.5: a skill or an attribute at a value, a card or a talent owned, or a career finished. */
export interface Prerequisite {
  kind: (typeof PREREQUISITE_KINDS)[number];
  /** The attribute, or the item's identifier. */
  subject: string;
  /** 0 but for a skill or an attribute. */
  value: number;
}

export interface Learning {
  rank: number;
  /** The identifier of the career that it belongs to, or "". */
  career: string;
  prerequisites: Prerequisite[];
}

export const openToAll = (): Learning => ({ rank: 1, career: "", prerequisites: [] });

export const hasValue = (kind: Prerequisite["kind"]): boolean => kind === "skill" || kind === "attribute";
