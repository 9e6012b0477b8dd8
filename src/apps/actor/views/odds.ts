import { currentTargets } from "../../../commands";
import { actorAt, characterAt } from "../../../data/table";
import { buildPool, lineOdds, planTest, STANCES } from "../../../rules";
import type { Card, Character, Owned, Plan, Pool } from "../../../rules";
import { chanceText, t } from "../../../text/translate";

/** The dice of the one who opposes, if the user may know them. */
function opposition({ targets: [target], opposedBy }: Plan): Pool | undefined {
  const known = target && actorAt(target.uuid)?.testUserPermission(game.user, "OBSERVER");
  return known ? buildPool({ character: target, check: opposedBy }).pool : undefined;
}

/** A character's exact chances on the first roll with each face of a card, against the user's targets. */
export function oddsViews(character: Character, card: Owned<Card>): object[] {
  const targets = currentTargets().flatMap((uuid) => characterAt(uuid) ?? []);
  return STANCES.map((stance) => {
    const plan = planTest({ character, card, stance, targets });
    const { built, mis, opposedBy } = plan;
    const against = opposedBy.attribute ? opposition(plan) : mis;
    const pool = built?.pool ?? null;
    const odds = lineOdds({ pool, against: against ?? mis, lines: card[stance], boonRules: built?.boonRules });
    return {
      stance,
      pass: against === undefined ? t("Sheet.opposed") : chanceText(odds.pass),
      boon: chanceText(odds.boon),
      bane: chanceText(odds.bane),
    };
  });
}
