// What a hero must have reached before a card, a talent or a career is on sale (9.4 to 9.6).
import { heldCards } from "../items";
import { sum } from "../numbers";
import type { Character } from "../snapshots";
import { byIdentifier, isOneOf } from "../values";
import { TESTED } from "./attributes";
import { RANK_EXPERIENCE } from "./prerequisites";
import type { Learning, Prerequisite } from "./prerequisites";
import type { Career } from "./talents";

/** One thing that a hero still lacks. */
export type Lack =
  | Prerequisite
  | { kind: "rank"; value: number }
  /** To follow or have finished a career. */
  | { kind: "follow"; subject: string }
  /** To have finished one of these careers. */
  | { kind: "after"; subjects: string[] };

export const isAdvanced = ({ after }: Career): boolean => after.length > 0;

/** 9.1: whether a new hero of a career can choose it. */
export const isForBeginners = ({ rank, career, prerequisites }: Learning, own: string): boolean =>
  rank <= 1 && (!career || career === own) && !prerequisites.length;

/** What is unspent, and what has been spent and not refunded. */
export const experienceEarned = ({ state }: Character): number =>
  state.experience +
  sum(state.ledger.map(({ kind, amount, refunded }) => (kind === "award" || refunded ? 0 : Math.max(0, -amount))));

/** 9.4 */
export const heroRank = (hero: Character): number =>
  RANK_EXPERIENCE.filter((needed) => needed <= experienceEarned(hero)).length;

/** 9.6 */
export const hasFinished = ({ state }: Character, career: string): boolean =>
  state.ledger.some(({ kind, subject, refunded }) => kind === "reward" && subject === career && !refunded);

/** Like prices, it goes by the hero's own values. A skill must have been trained to its value. */
export function meets(hero: Character, { kind, subject, value }: Prerequisite): boolean {
  if (!subject) return true;
  if (kind === "career") return hasFinished(hero, subject);
  if (kind === "attribute") return isOneOf(TESTED, subject) && hero.state.attributes[subject] >= value;
  if (kind === "skill") return (byIdentifier(hero.skills, subject)?.value ?? 0) >= value;
  return (kind === "card" ? heldCards(hero) : hero.talents).some(({ identifier }) => identifier === subject);
}

/** All that keeps a card, a talent or a career from a hero, its price aside. */
export function lacksOf(hero: Character, item: Learning | Career): Lack[] {
  if ("after" in item) {
    const open = !isAdvanced(item) || item.after.some((career) => hasFinished(hero, career));
    return open ? [] : [{ kind: "after", subjects: item.after }];
  }
  const { rank, career, prerequisites } = item;
  const lacks: Lack[] = [];
  if (rank > heroRank(hero)) lacks.push({ kind: "rank", value: rank });
  if (career && hero.career?.identifier !== career && !hasFinished(hero, career))
    lacks.push({ kind: "follow", subject: career });
  return [...lacks, ...prerequisites.filter((asked) => !meets(hero, asked))];
}

/** Whether a lack is one that the next few evenings could make up for. */
export function isWithinReach(hero: Character, lack: Lack): boolean {
  const own = hero.career?.identifier ?? "";
  switch (lack.kind) {
    case "rank":
      return lack.value === heroRank(hero) + 1;
    case "after":
      return lack.subjects.includes(own);
    case "follow":
      return false;
    case "career":
      return lack.subject === own;
    case "skill":
      return meets(hero, { ...lack, value: lack.value - 2 });
    case "attribute":
      return meets(hero, { ...lack, value: lack.value - 1 });
    case "card":
    case "talent":
      return true;
  }
}
