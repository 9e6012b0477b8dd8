// Sorts what a hero could learn by how far off it is, and shows how far their own career has come.
import {
  careerGoals,
  experienceEarned,
  finishRefusal,
  hasFinished,
  heroRank,
  isWithinReach,
  lacksOf,
  RANK_EXPERIENCE,
} from "../../rules";
import type { Career, CareerGoal, Catalogue, Character, Learning } from "../../rules";
import { rankNumeral, refusalText } from "../../text/terms";
import { t } from "../../text/translate";

export const SHELVES = ["open", "next", "far"] as const;

export type Shelf = (typeof SHELVES)[number];

export interface Shelved<Item> {
  items: Item[];
  /** The buttons that choose a shelf; none while all is on sale. */
  shelves: { id: Shelf; count: number; pressed: boolean }[];
}

export interface CareerProgress {
  name: string;
  finished: boolean;
  goals: (CareerGoal & { share: number })[];
  /** What finishing brings and opens. */
  brings: string;
  refusal: string | null;
}

export function shelfOf(hero: Character, item: Learning | Career): Shelf {
  const lacks = lacksOf(hero, item);
  if (!lacks.length) return "open";
  return lacks.every((lack) => isWithinReach(hero, lack)) ? "next" : "far";
}

/** The items of the chosen shelf, or of the first that holds any. */
export function shelved<Item extends Learning>(hero: Character, all: readonly Item[], chosen: Shelf): Shelved<Item> {
  const filled = SHELVES.map((id) => ({ id, items: all.filter((item) => shelfOf(hero, item) === id) })).filter(
    ({ items }) => items.length,
  );
  const shown = filled.find(({ id }) => id === chosen) ?? filled[0];
  const shelves = filled.map(({ id, items }) => ({ id, count: items.length, pressed: id === shown?.id }));
  return { items: shown?.items ?? [], shelves: filled.some(({ id }) => id !== "open") ? shelves : [] };
}

export function rankView(hero: Character): { numeral: string; next: string } {
  const rank = heroRank(hero);
  const needed = RANK_EXPERIENCE[rank];
  const next = needed && t("Growth.nextRank", { rank: rankNumeral(rank + 1), count: needed - experienceEarned(hero) });
  return { numeral: rankNumeral(rank), next: next || "" };
}

export function careerProgress(hero: Character, { careers, cards, talents }: Catalogue): CareerProgress | null {
  if (!hero.career) return null;
  const { identifier, name, reward } = hero.career;
  const [finished, why] = [hasFinished(hero, identifier), finishRefusal(hero)];
  const opened = [
    ...careers.filter(({ after }) => after.includes(identifier)),
    ...[...cards, ...talents].filter(({ prerequisites }) =>
      prerequisites.some(({ kind, subject }) => kind === "career" && subject === identifier),
    ),
  ];
  const list = opened.map((item) => item.name).join(", ");
  return {
    name,
    finished,
    goals: finished ? [] : careerGoals(hero).map((goal) => ({ ...goal, share: goal.done / goal.needed })),
    brings: [!finished && t("Growth.brings", { count: reward }), list && t("Growth.opens", { list })]
      .filter(Boolean)
      .join(" "),
    refusal: why && refusalText(why),
  };
}
