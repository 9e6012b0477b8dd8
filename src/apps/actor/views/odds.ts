import { currentTargets } from "../../../commands";
import { characterAt } from "../../../data/snapshots";
import { lineOdds, planTest, STANCES } from "../../../rules";
import type { Card, Character, Owned, Stance } from "../../../rules";
import { chanceText, t } from "../../../text/translate";
import { opposition } from "../../views/opposition";

export interface OddsView {
  stance: Stance;
  pass: string;
  boon: string;
  bane: string;
}

/** A character's exact chances on the first roll with each face of a card, against the user's targets. */
export function oddsViews(character: Character, card: Owned<Card>): OddsView[] {
  const targets = currentTargets().flatMap((uuid) => characterAt(uuid) ?? []);
  return STANCES.map((stance) => {
    const plan = planTest({ character, card, stance, targets });
    const { built, mis } = plan;
    const against = opposition(plan);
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
