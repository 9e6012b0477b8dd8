// Keeps one message for each fight's initiative. The GM's tab writes it, since a player cannot add to another's message.
import { authority } from "../commands/send";
import { bossTurnOf, isShown, sharingTurn } from "../data/fighters";
import { InitiativeModel } from "../data/message/initiative";
import type { InitiativeRow } from "../data/message/initiative";
import { publicOptions } from "../foundry/compat";
import { SYSTEM_ID } from "../foundry/system";
import { same } from "../rules";

const rollOf = (combatant: Combatant.Implementation): { total: number; faces: number[] } | undefined => {
  const rolled = combatant.getFlag(SYSTEM_ID, "rolled");
  return rolled?.total === combatant.initiative ? rolled : undefined;
};

/** Hidden combatants are left out of the data, which every client receives. A mob has one row, and a boss one for each turn. */
export const initiativeRows = (turns: readonly Combatant.Implementation[]): InitiativeRow[] =>
  turns.flatMap((combatant) => {
    const shown = sharingTurn(combatant).filter(isShown);
    if (shown[0] !== combatant || combatant.initiative === null) return [];
    const turn = bossTurnOf(combatant);
    const tag = shown.length > 1 ? ` +${shown.length - 1}` : turn ? ` (${turn.number}/${turn.turns})` : "";
    return {
      actor: combatant.actor?.uuid ?? "",
      name: `${combatant.name ?? ""}${tag}`,
      img: combatant.img ?? "",
      result: Math.floor(Number(combatant.initiative)),
      faces: rollOf(combatant)?.faces ?? [],
    };
  });

async function write(fightId: string, hasRolled: boolean): Promise<void> {
  // The fight's own id is taken by the report of its end.
  const id = `init${fightId.slice(4)}`;
  const [fight, message] = [game.combats.get(fightId), game.messages.get(id)];
  if (!fight || !game.user.isActiveGM || !(await authority.leads())) return;
  const system = { rows: initiativeRows(fight.turns) };
  if (message?.system instanceof InitiativeModel) {
    if (!same(message.system.rows, system.rows)) await message.update({ system });
  } else if (hasRolled) {
    await ChatMessage.implementation.create(
      { _id: id, type: "initiative", system },
      { keepId: true, ...publicOptions() },
    );
  }
}

export function postInitiative(): void {
  const queue = new foundry.utils.Semaphore(1);
  const keep = (fight: string | null | undefined, hasRolled = false): void => {
    if (fight) void queue.add(() => write(fight, hasRolled));
  };
  Hooks.on("updateCombatant", (combatant, changed) =>
    keep(combatant.parent?.id, "initiative" in changed && isShown(combatant) && !!rollOf(combatant)),
  );
  Hooks.on("deleteCombatant", ({ parent }) => keep(parent?.id));
  Hooks.on("updateToken", (_token, changed) => {
    if ("hidden" in changed || "name" in changed) for (const { id } of game.combats) keep(id);
  });
}
