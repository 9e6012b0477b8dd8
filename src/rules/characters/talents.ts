import { rechargeLeft } from "../clock";
import type { Effect } from "../effects/effects";
import type { Modifier, StatBonus } from "../effects/modifiers";
import { isSameItem } from "../snapshots";
import type { Character, Owned } from "../snapshots";
import { refusal } from "../refusal";
import type { RefusalReason } from "../refusal";

export const SOCKET_CATEGORIES = ["focus", "reputation", "tactics"] as const;
export const TALENT_CATEGORIES = [...SOCKET_CATEGORIES, "unique"] as const;
export const CAREER_SOCKETS = 2;

export type SocketCategory = (typeof SOCKET_CATEGORIES)[number];
export type TalentCategory = (typeof TALENT_CATEGORIES)[number];

export interface Talent {
  identifier: string;
  category: TalentCategory;
  /** For a unique talent: its career's identifier. */
  career: string;
  /** An active talent is declared, then recharges. */
  active: boolean;
  recharge: number;
  /** An active talent's count only in the test that it is declared for. */
  modifiers: Modifier[];
  /** Changes to derived values, for as long as the talent is working. */
  bonuses: StatBonus[];
  /** For an active talent: what declaring it does. */
  effects: Effect[];
}

export interface Career {
  identifier: string;
  /** The category of each of the two sockets. */
  sockets: SocketCategory[];
  /** Identifiers of the career's skills. */
  skills: string[];
  /** Identifiers of the weapons, armour and gear that a new hero gets. */
  gear: string[];
}

/** 5.2 */
export const fitsCareer = (talent: Talent, career: Career | null): boolean =>
  !!career &&
  (talent.category === "unique" ? talent.career === career.identifier : career.sockets.includes(talent.category));

/** 5.2: of these talents, those that come with a career. */
export const uniqueTalents = (talents: readonly Owned<Talent>[], career: Career | null): Owned<Talent>[] =>
  talents.filter((talent) => talent.category === "unique" && fitsCareer(talent, career));

/** 5.2 and 8.6: why a character may not own a talent, if so. */
export function ownershipRefusal(character: Character, talent: Talent & { name: string }): RefusalReason | null {
  const { hero, career } = character;
  if (!hero || fitsCareer(talent, career)) return null;
  if (!career) return refusal("talentNeedsCareer", { name: talent.name });
  const details = { name: talent.name, career: career.name };
  return talent.category === "unique"
    ? refusal("talentOfOtherCareer", details)
    : refusal("talentOfOtherCategory", { ...details, category: talent.category });
}

export const isLent = ({ lent }: Character, talent: Owned<Talent>): boolean =>
  lent.some((other) => isSameItem(other, talent));

/** The talent in each of the career's sockets. One that no longer fits there, or is lent, leaves it empty. */
export function socketed(character: Character): (Owned<Talent> | undefined)[] {
  const { career, talents, state } = character;
  return (career?.sockets ?? []).map((category, index) =>
    talents.find(
      (talent) => talent.id === state.sockets[index] && talent.category === category && !isLent(character, talent),
    ),
  );
}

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

/** The talents that serve a character now (5.2, 6.5, 8.6). Two copies of one count once. */
export function workingTalents(character: Character): Owned<Talent>[] {
  const { hero, talents, career, lent } = character;
  const unique = uniqueTalents(talents, career);
  const own = hero ? [...socketed(character).filter((talent) => talent !== undefined), ...unique] : talents;
  return [...own, ...lent].filter(
    (talent, index, all) =>
      !talent.identifier || all.findIndex(({ identifier }) => identifier === talent.identifier) === index,
  );
}

/** 5.3 and 6.5: a lent talent has one recharge, which its lender keeps. */
export function talentRechargeLeft(character: Character, talent: Owned<Talent>): number {
  const used =
    talent.owner === character.uuid
      ? character.state.recharge[talent.id]
      : character.lent.find((other) => isSameItem(other, talent))?.used;
  return rechargeLeft(used, character.clock);
}
