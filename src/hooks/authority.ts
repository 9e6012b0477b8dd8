// Starts this tab's part in the authority, and tells upkeep which actors an event has touched.
import { send } from "../commands";
import { hasPending } from "../commands/authority/commit";
import { answerPings, leads } from "../commands/authority/election";
import { answerDrains, noteUpheaval } from "../commands/authority/handover";
import { serveRequests } from "../commands/authority/server";
import { BY_UPKEEP, scheduleFullUpkeep, scheduleUpkeep } from "../commands/authority/upkeep";
import { openWire } from "../commands/authority/wire";
import { statusEffectId } from "../documents/register";
import { SYSTEM_ID } from "../foundry/system";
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

/** Every event that can change who the authority is. */
function followHandovers(): void {
  const handOver = (newcomer?: string): void => {
    noteUpheaval(newcomer);
    scheduleFullUpkeep();
  };
  game.socket.on("disconnect", () => noteUpheaval());
  game.socket.on("connect", () => handOver());
  Hooks.on("userConnected", (user, connected) => handOver(connected ? (user.id ?? "") : ""));
  Hooks.on("updateUser", (user, changed) => {
    if ("role" in changed || foundry.utils.hasProperty(changed, `flags.${SYSTEM_ID}.leadTab`)) handOver();
  });
  Hooks.on("updateActor", (_actor, changed) => {
    if (Object.keys(changed).some((key) => key.endsWith("ownership"))) handOver();
  });
}

export function startAuthority(): void {
  openWire();
  answerPings();
  answerDrains();
  followHandovers();
  serveRequests();
  // Elected now, so that the first command does not wait for it.
  void leads();
  scheduleFullUpkeep();

  onTableChange((actors) => scheduleUpkeep(actors.map(({ uuid }) => uuid)));
  Hooks.on("deleteCombat", scheduleFullUpkeep);
  for (const hook of ["createChatMessage", "updateChatMessage"] as const)
    Hooks.on(hook, () => void (hasPending() && scheduleUpkeep()));
  Hooks.on("preCreateActiveEffect", (effect, _data, options) => asCommand(effect, options, 1));
  Hooks.on("preDeleteActiveEffect", (effect, options) => asCommand(effect, options, null));
}
