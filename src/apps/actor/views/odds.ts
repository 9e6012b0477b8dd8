import { STANCES } from "../../../rules";
import type { Card, Character, Owned, Stance } from "../../../rules";
import { chanceText, t } from "../../../text/translate";
import { outlookOf } from "../../views/outlook";

export interface OddsView {
  stance: Stance;
  pass: string;
  boon: string;
  bane: string;
}

/** A character's exact chances on the first roll with each face of a card, against the user's targets. */
export function oddsViews(character: Character, card: Owned<Card>): OddsView[] {
  const outlook = outlookOf(character);
  return STANCES.map((stance) => {
    const { pass, boon, bane } = outlook(card, stance);
    return {
      stance,
      pass: pass === undefined ? t("Sheet.opposed") : chanceText(pass),
      boon: chanceText(boon),
      bane: chanceText(bane),
    };
  });
}
