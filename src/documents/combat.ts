import { SYSTEM_ID } from "../foundry/system";

export class AnimuszCombat extends Combat {
  /** Foundry's posts a message for each combatant. Here the dice are noted on them, and the fight has one message. */
  override async rollInitiative(ids: string | string[], options: Combat.InitiativeOptions = {}): Promise<this> {
    // A macro that says what the messages are to be like gets Foundry's own.
    if (Object.keys(options.messageOptions ?? {}).length) return super.rollInitiative(ids, options);
    const updates = [];
    for (const combatant of [ids].flat().flatMap((id) => this.combatants.get(id) ?? [])) {
      if (!combatant.isOwner) continue;
      const { total, dice } = await combatant.getInitiativeRoll(options.formula ?? undefined).evaluate();
      // The dice of another formula would not mean what ours do.
      const faces = options.formula ? [] : dice.flatMap(({ results }) => results.map(({ result }) => result));
      updates.push({ _id: combatant.id, initiative: total, flags: { [SYSTEM_ID]: { rolled: { total, faces } } } });
    }
    const turn = options.updateTurn === false && this.turn !== null ? { combatTurn: this.turn } : {};
    if (updates.length) await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false, ...turn });
    return this;
  }
}
