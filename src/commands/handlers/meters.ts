// Moves of a personal meter or a tracker by hand, and of a tracker by a round.
import { countRound, meterField, moveMeter, read, Refusal, uncountedRound } from "../../rules";
import type { World } from "../host";
import { ownedCharacter, requireGm } from "./command";
import type { Handler } from "./command";
import { reportAnyChange } from "./report";
import type { Reconciliation } from "./reconcile";
import { draftIn } from "./sides";

/** A sheet's field gives the value that it wants, so that a click which arrives twice moves nothing twice. */
const meter: Handler<{ actor: string; meter: string; value: number }> = (intent, command) => {
  const character = ownedCharacter(command, intent.actor);
  const field = meterField(intent.meter);
  const marks = moveMeter(command.draft, character, field, intent.value - read(character, field));
  return reportAnyChange(command, { kind: "meter", marks });
};

const tracker: Handler<{ actor: string; delta: number }> = ({ actor, delta }, command) => {
  requireGm(command);
  const found = command.draft.find(actor);
  if (!found) throw new Refusal(String(actor).startsWith("Compendium.") ? "inCompendium" : "actorGone");
  return reportAnyChange(command, { kind: "meter", marks: moveMeter(command.draft, found, "progress", delta) });
};

/** The next round that a tracker has yet to count. */
export function trackerRound(world: World, uuid: string, id: string): Reconciliation | undefined {
  const draft = draftIn(world, id);
  const found = draft.find(uuid);
  if (found?.kind !== "tracker") return undefined;
  const fights = world.runningFights();
  const due = uncountedRound(found, fights);
  if (!due) return undefined;
  const marks = countRound(draft, found, due, fights);
  return { id, draft, decision: reportAnyChange({ draft, world }, { kind: "meter", marks }) };
}

export const METER_HANDLERS = { meter, tracker };
