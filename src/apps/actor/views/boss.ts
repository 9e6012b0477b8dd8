import { lifeAtMark, RANKS, statOf } from "../../../rules";
import type { Character } from "../../../rules";
import { markText } from "../../../text/effects";
import { t } from "../../../text/translate";

export interface RankView {
  ranks: { value: number; label: string; selected: boolean }[];
}

export interface LifeMarksView {
  boss?: { marks: { life: number; text: string }[] };
}

export const rankView = ({ boss }: Character): RankView => ({
  ranks: RANKS.map((gives, rank) => ({
    value: rank,
    label: rank ? t("Boss.option", { rank, ...gives }) : t("Boss.none"),
    selected: rank === (boss?.rank ?? 0),
  })),
});

/** For a boss's owners alone: an observer learns of a mark when it fires. */
export function lifeMarksView({ isOwner }: Actor.Implementation, npc: Character): LifeMarksView {
  if (!npc.boss || !isOwner) return {};
  const marks = npc.boss.lifeMarks.map((mark) => ({
    life: lifeAtMark(statOf(npc, "life"), mark),
    text: markText(mark.effects),
  }));
  return { boss: { marks: marks.sort((a, b) => b.life - a.life) } };
}
