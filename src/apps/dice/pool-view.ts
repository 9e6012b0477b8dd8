import { showsOdds } from "../../foundry/settings";
import { animuszOf, blankFace, lineOdds, MAX_POOL, odds, POOL_KINDS, statOf } from "../../rules";
import type { Plan } from "../../rules";
import { sourceRows, wasTrimmed } from "../../text/pool";
import type { SourceRow } from "../../text/pool";
import { chanceText, t } from "../../text/translate";
import { dieView } from "../views/dice";
import type { DieView } from "../views/dice";
import { lineViews } from "../views/lines";
import type { LineView } from "../views/lines";
import type { Goal } from "./goal";

export interface PoolView {
  lines: LineView[];
  dice?: DieView[];
  sources?: SourceRow[];
  trimmed?: string | false;
  /** The first is the headline, and always speaks of passing. */
  odds?: { label: string; chance: string; why?: string }[];
}

/** A pool's dice, the source of each, and its exact chances. */
export function poolView(plan: Plan, goal: Goal): PoolView {
  const { against } = goal;
  const { built, character, card, mis } = plan;
  const lines = card?.face ?? blankFace();
  if (!built) return { lines: lineViews(lines) };

  const chances = showsOdds() ? lineOdds({ ...built, against: against ?? mis, lines }) : undefined;
  const animusz = animuszOf(character).value;
  const rescued =
    chances &&
    goal.kind === "pass" &&
    against !== undefined &&
    odds({ mis, gn: statOf(character, "gn"), pool: built.pool, animusz });
  const label = t(`Pool.odds.${goal.kind}`);
  const headline =
    "unknown" in goal
      ? { label, chance: "?", why: t(`Pool.unknown.${goal.unknown}`) }
      : { label, chance: chanceText(chances?.pass ?? 0) };
  const rows: [string, number | false | undefined][] = [
    [
      t(animusz ? "Pool.odds.rescued" : "Pool.odds.gnOnly"),
      rescued && rescued.passWithFollowUps > rescued.pass && rescued.passWithFollowUps,
    ],
    [t("Pool.odds.boon"), chances?.boon],
    [t("Pool.odds.bane"), chances?.bane],
  ];
  return {
    dice: POOL_KINDS.flatMap((kind) => Array.from({ length: built.pool[kind] }, () => dieView(kind))),
    sources: sourceRows(built),
    trimmed: wasTrimmed(built) && t("Pool.trimmed", { max: MAX_POOL }),
    odds: chances && [
      headline,
      ...rows.flatMap(([label, chance]) => (typeof chance === "number" ? { label, chance: chanceText(chance) } : [])),
    ],
    lines: lineViews(lines, { odds: against === undefined ? undefined : chances }),
  };
}
