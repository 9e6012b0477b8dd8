import { AVERAGE_ATTRIBUTE, buildPool, checkedPool, isOpposed, lineOdds, planTest } from "../../rules";
import type { Card, Character, Owned, Stance } from "../../rules";
import { chanceText, t } from "../../text/translate";
import { diceViews } from "../views/dice";
import type { DiceView } from "../views/dice";
import { lineViews } from "../views/lines";
import type { LineView } from "../views/lines";

export interface FaceOdds {
  pass: string;
  pool: DiceView[];
  lines: LineView[];
  /** What was assumed of an opponent who was not chosen. */
  note: string;
}

/** The exact chances of one face for a character as they are now, before Animusz and GN. */
export function faceOdds(card: Owned<Card>, stance: Stance, character: Character, target?: Character): FaceOdds {
  const face = card[stance];
  const { built, mis } = planTest({ character, card, stance, targets: target ? [target] : [] });
  const opposed = isOpposed(face);
  const answer = target && opposed && buildPool({ character: target, check: face.opposedBy }).pool;
  const odds = lineOdds({
    pool: built?.pool ?? null,
    against: opposed ? answer || checkedPool({ trait: AVERAGE_ATTRIBUTE }) : mis,
    lines: face,
    boonRules: built?.boonRules,
  });
  return {
    pass: chanceText(odds.pass),
    pool: diceViews(built?.pool ?? {}),
    lines: lineViews(face, { odds }),
    note: opposed && !target ? t("Item.odds.average", { dice: AVERAGE_ATTRIBUTE }) : "",
  };
}
