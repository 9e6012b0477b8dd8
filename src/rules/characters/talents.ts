import type { Effect } from "../effects/effects";
import type { PersonalMeter } from "../effects/meters";
import type { Modifier, StatBonus } from "../effects/modifiers";
import type { Owned } from "../items";
import type { Learning } from "./prerequisites";

export const SOCKET_CATEGORIES = ["focus", "reputation", "tactics"] as const;
export const TALENT_CATEGORIES = [...SOCKET_CATEGORIES, "unique"] as const;
export const CAREER_SOCKETS = 2;
/** 9.6 */
export const USUAL_REWARD = 10;

export type SocketCategory = (typeof SOCKET_CATEGORIES)[number];
export type TalentCategory = (typeof TALENT_CATEGORIES)[number];

export interface Talent extends Learning {
  identifier: string;
  category: TalentCategory;
  /** An active talent is declared, then recharges. */
  active: boolean;
  recharge: number;
  /** An active talent's count only in the test that it is declared for. */
  modifiers: Modifier[];
  /** Changes to derived values, for as long as the talent is working. */
  bonuses: StatBonus[];
  /** For an active talent: what declaring it does. */
  effects: Effect[];
  /** For an active talent: what declaring it costs. */
  costs: Effect[];
  meters: PersonalMeter[];
}

export interface Career {
  identifier: string;
  /** The category of each of the two sockets. */
  sockets: SocketCategory[];
  /** Identifiers of the career's skills. */
  skills: string[];
  /** Identifiers of the weapons, armour and gear that a new hero gets. */
  gear: string[];
  /** For an advanced career: the careers of which one must be finished first. */
  after: string[];
  /** The experience that finishing it brings. */
  reward: number;
  meters: PersonalMeter[];
}

/** 5.2 */
export const fitsCareer = (talent: Talent, career: Career | null): boolean =>
  !!career &&
  (talent.category === "unique" ? talent.career === career.identifier : career.sockets.includes(talent.category));

/** 5.2: of these talents, those that come with a career. */
export const uniqueTalents = (talents: readonly Owned<Talent>[], career: Career | null): Owned<Talent>[] =>
  talents.filter((talent) => talent.category === "unique" && fitsCareer(talent, career));

/** The id of the first talent that fits each of a career's sockets, or "". */
export function fillSockets(
  career: Career | null,
  talents: readonly Pick<Owned<Talent>, "id" | "category">[],
): string[] {
  const ids: string[] = [];
  for (const category of career?.sockets ?? []) {
    ids.push(talents.find((talent) => talent.category === category && !ids.includes(talent.id))?.id ?? "");
  }
  return ids;
}
