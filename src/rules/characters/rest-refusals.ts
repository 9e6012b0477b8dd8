// When a character cannot rest.
import { rechargeLeft } from "../clock";
import { heldConditions } from "../effects/held-conditions";
import { refusal } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";

export const sleepRefusal = ({ clock, name }: Character): RefusalReason | null =>
  clock.fight ? refusal("inFight", { name }) : null;

/** 4.8: why a character cannot catch breath, if so. One that would do nothing is refused, so that it is not wasted. */
export function breathRefusal(character: Character): RefusalReason | null {
  const { state, clock, name } = character;
  if (clock.fight) return refusal("inFight", { name });
  if (state.breathUsed) return refusal("breathUsed", { name });
  const useful =
    [...Object.values(state.recharge), ...character.lent.map(({ used }) => used)].some(
      (used) => rechargeLeft(used, clock) > 0,
    ) || heldConditions(character).some(({ record }) => !record.terms?.bySleeps);
  return useful ? null : refusal("nothingToReady");
}
