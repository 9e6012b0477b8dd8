// Ranks, careers and prerequisites in words.
import { RANK_EXPERIENCE } from "../rules";
import type { Lack, Learning } from "../rules";
import { attributeName, cardName, careerName, rankNumeral, skillName, talentName } from "./terms";
import { t } from "./translate";

const NAMES = {
  skill: skillName,
  attribute: attributeName,
  card: cardName,
  talent: talentName,
  career: careerName,
  follow: careerName,
};

const oneOf = (names: string[]): string => game.i18n.getListFormatter({ type: "disjunction" }).format(names);

export const rankText = (rank: number): string => t("Growth.rankOf", { rank: rankNumeral(rank) });

function lackText(lack: Lack): string {
  if (lack.kind === "rank")
    return t("Growth.lack.rank", { rank: rankNumeral(lack.value), count: RANK_EXPERIENCE[lack.value - 1] ?? 0 });
  if (lack.kind === "after") return t("Growth.lack.career", { name: oneOf(lack.subjects.map(careerName)) });
  return t(`Growth.lack.${lack.kind}`, {
    name: NAMES[lack.kind](lack.subject),
    value: "value" in lack ? lack.value : 0,
  });
}

/** "Needs: Melee 9, the card Lunge", or "" for nothing. */
export const needsText = (lacks: readonly Lack[]): string =>
  lacks.length ? t("Growth.needs", { list: lacks.map(lackText).join(", ") }) : "";

/** All that a card or a talent asks of a buyer, or "" if it is open to all. */
export const learningText = ({ rank, career, prerequisites }: Learning): string =>
  [rank > 1 && rankText(rank), career && careerName(career), needsText(prerequisites.filter(({ subject }) => subject))]
    .filter(Boolean)
    .join(" · ");
