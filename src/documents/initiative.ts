// Rolls a fight's initiative. It is fetched with the first roll.
import { inStep, mobOf, sharingTurn, turnsOf } from "../data/fighters";
import { SYSTEM_ID } from "../foundry/system";

type Fight = Combat.Implementation;
type Fighter = Combatant.Implementation;

/** One for each mob, and with a boss those of its other turns that have no place yet. */
export function whoRolls(fight: Fight, ids: readonly string[]): Fighter[] {
  const asked = ids.flatMap((id) => fight.combatants.get(id) ?? []);
  const all = asked.flatMap((one) => turnsOf(one).filter((turn) => turn === one || turn.initiative === null));
  return [...new Map(all.map((one) => [mobOf(one) ?? one, one])).values()];
}

export async function rollFor(
  fight: Fight,
  rolling: readonly Fighter[],
  options: Combat.InitiativeOptions,
): Promise<void> {
  const updates = [];
  for (const combatant of rolling) {
    if (!combatant.isOwner) continue;
    const { total, dice } = await combatant.getInitiativeRoll(options.formula ?? undefined).evaluate();
    // The dice of another formula would not mean what ours do.
    const faces = options.formula ? [] : dice.flatMap(({ results }) => results.map(({ result }) => result));
    for (const { id } of sharingTurn(combatant).filter(({ isOwner }) => isOwner))
      updates.push({ _id: id, initiative: total, flags: { [SYSTEM_ID]: { rolled: { total, faces } } } });
  }
  const turn = options.updateTurn === false && fight.turn !== null ? { combatTurn: fight.turn } : {};
  if (updates.length) await fight.updateEmbeddedDocuments("Combatant", updates, { ...inStep(), ...turn });
}
