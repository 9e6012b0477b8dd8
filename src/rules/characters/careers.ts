// Working through a career, and finishing it (9.6).
import { add, set } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { Refusal, refusal, refuseOn } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";
import { hasFinished } from "./learning";
import type { LedgerEntry } from "./ledger";

/** The purchases that finish a career. Steps count only in its own skills. */
const CAREER_GOALS = [
  { kind: "skill", needed: 3 },
  { kind: "card", needed: 2 },
  { kind: "talent", needed: 1 },
] as const;

export interface CareerGoal {
  kind: (typeof CAREER_GOALS)[number]["kind"];
  needed: number;
  done: number;
}

/** How far a hero has come since they last changed or finished a career. */
export function careerGoals({ state: { ledger }, career }: Character): CareerGoal[] {
  const standing = ledger.filter(({ refunded }) => !refunded);
  const bought = standing
    .slice(standing.findLastIndex(({ kind }) => kind === "career" || kind === "reward") + 1)
    .filter(({ kind, subject, amount }) => amount < 0 && (kind !== "skill" || career?.skills.includes(subject)));
  return CAREER_GOALS.map(({ kind, needed }) => ({
    kind,
    needed,
    done: Math.min(needed, bought.filter((entry) => entry.kind === kind).length),
  }));
}

export function finishRefusal(hero: Character): RefusalReason | null {
  const { career, name } = hero;
  if (!hero.hero) return refusal("onlyHeroes", { name });
  if (!career) return refusal("careerMissing");
  if (hasFinished(hero, career.identifier)) return refusal("finishedAlready", { name, career: career.name });
  const unfinished = careerGoals(hero).some(({ done, needed }) => done < needed);
  return unfinished ? refusal("careerUnfinished", { career: career.name }) : null;
}

/** Enters the career in the ledger as finished, and pays its reward. */
export function finishCareer(draft: Draft, hero: Character): LedgerEntry {
  refuseOn(finishRefusal(hero));
  if (!hero.career) throw new Refusal("careerMissing");
  const { identifier: subject, name, reward: amount } = hero.career;
  const entry: LedgerEntry = { id: draft.action, kind: "reward", amount, subject, name, value: 0, refunded: false };
  add(draft, hero, "experience", amount);
  set(draft, hero, `ledger.${entry.id}`, entry);
  return entry;
}
