import { turnNumberOf } from "../data/fighters";
import { characterOf } from "../data/snapshots";
import { setting } from "../foundry/settings";
import { initiativeOfTurn, initiativeTieBreak, SIDES, statOf } from "../rules";

export class AnimuszCombatant extends Combatant {
  /** 8.4: an NPC that is down is out of the fight until healed. A hero's fate is the GM's to mark. */
  override get isDefeated(): boolean {
    return super.isDefeated || (this.actor?.type === "npc" && this.actor.statuses.has("down"));
  }

  /** 8.2 and 8.12 */
  protected override _getInitiativeFormula(): string {
    const character = characterOf(this.actor ?? undefined);
    const initiative = character ? initiativeOfTurn(statOf(character, "initiative"), turnNumberOf(this)) : 0;
    if (!initiative || setting("initiative") === "fixed") return String(initiative);
    return `${initiative}d${SIDES}even + ${initiativeTieBreak(initiative)}`;
  }
}
