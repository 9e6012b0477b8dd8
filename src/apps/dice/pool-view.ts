import { showsOdds } from "../../foundry/settings";
import { animuszOf, blankFace, lineOdds, MAX_POOL, odds, POOL_KINDS, statOf } from "../../rules";
import type { Plan } from "../../rules";
import { sourceRows, wasTrimmed } from "../../text/pool";
import { chanceText, t } from "../../text/translate";
import { dieView } from "../views/dice";
import { lineViews } from "../views/lines";
import { opposition } from "../views/opposition";

/** A pool's dice, the source of each, and its exact chances. `aimKnown` is false where the MIS is hidden from this user. */
export function poolView(plan: Plan, aimKnown: boolean): object {
  const { built, character, card, mis } = plan;
  const lines = card?.face ?? blankFace();
  if (!built) return { lines: lineViews(lines) };

  const against = aimKnown ? opposition(plan) : undefined;
  const chances = showsOdds() ? lineOdds({ ...built, against: against ?? mis, lines }) : undefined;
  const animusz = animuszOf(character).value;
  const rescued =
    chances && typeof against === "number" && odds({ mis, gn: statOf(character, "gn"), pool: built.pool, animusz });
  const rows: [string, number | false | undefined][] = [
    [t(plan.opposedBy.attribute ? "Pool.odds.win" : "Pool.odds.pass"), against !== undefined && chances?.pass],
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
    odds: rows.flatMap(([label, chance]) => (typeof chance === "number" ? { label, chance: chanceText(chance) } : [])),
    lines: lineViews(lines, { odds: against === undefined ? undefined : chances }),
  };
}
