import { currentTargets } from "../../commands";
import { surroundingsInView } from "../../data/map";
import { characterAt } from "../../data/snapshots";
import { lineOdds, planTest } from "../../rules";
import type { Card, Character, Owned, Plan, Stance } from "../../rules";
import { opposition } from "./opposition";

/** What playing a face would come to now. The plan has its targets, their distances and its refusals. */
export interface Outlook {
  plan: Plan;
  /** Exact chances on the first roll. That of passing is undefined where the opposing dice are not known. */
  pass: number | undefined;
  boon: number;
  bane: number;
}

/** Reads the targets and the map once, for as many of a character's cards as are asked about. */
export function outlookOf(
  character: Character,
  targetUuids: readonly string[] = currentTargets(),
): (card: Owned<Card>, stance?: Stance) => Outlook {
  const targets = targetUuids.flatMap((uuid) => characterAt(uuid) ?? []);
  const mates = character.mob?.flatMap((uuid) => characterAt(uuid) ?? []);
  const map = surroundingsInView(character.uuid);
  return (card, stance = character.state.stance) => {
    const plan = planTest({ character, card, stance, targets, mates, map });
    const { built, mis } = plan;
    const against = opposition(plan);
    const pool = built?.pool ?? null;
    const { pass, boon, bane } = lineOdds({
      pool,
      against: against ?? mis,
      lines: card[stance],
      boonRules: built?.boonRules,
    });
    return { plan, pass: against === undefined ? undefined : pass, boon, bane };
  };
}
