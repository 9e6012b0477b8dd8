// Starts this tab's part in the authority, and tells upkeep which actors an event has touched.
import { send } from "../commands";
import { answerPings, leads } from "../commands/authority/election";
import { serveRequests } from "../commands/authority/server";
import { BY_UPKEEP, scheduleFullUpkeep, scheduleUpkeep } from "../commands/authority/upkeep";
import { openWire } from "../commands/authority/wire";
import { statusEffectId } from "../documents/register";
import { CONDITIONS } from "../rules";
import { onTableChange } from "./table-changes";

/** A condition toggled on a token, or deleted from a sheet, becomes a command; upkeep then moves the icon. */
function asCommand(effect: ActiveEffect.Implementation, options: object, rounds: number | null): boolean {
  const condition = CONDITIONS.find((id) => statusEffectId(id) === effect._id);
  const actor = effect.parent;
  if (!condition || BY_UPKEEP in options || !(actor instanceof Actor)) return true;
  void send({ kind: "condition", actor: actor.uuid, condition, rounds });
  return false;
}

export function startAuthority(): void {
  openWire();
  answerPings();
  serveRequests();
  // Elected now, so that the first command does not wait for it.
  void leads();
  scheduleFullUpkeep();

  onTableChange((actors) => scheduleUpkeep(actors.map(({ uuid }) => uuid)));
  Hooks.on("deleteCombat", scheduleFullUpkeep);
  Hooks.on("userConnected", scheduleFullUpkeep);
  Hooks.on("updateUser", (user) => {
    if (user.isSelf) scheduleFullUpkeep();
  });
  Hooks.on("preCreateActiveEffect", (effect, _data, options) => asCommand(effect, options, 1));
  Hooks.on("preDeleteActiveEffect", (effect, options) => asCommand(effect, options, null));
}
