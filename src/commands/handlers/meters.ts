// Moves of a personal meter or a tracker by hand.
import { meterField, moveMeter, read, Refusal } from "../../rules";
import { ownedCharacter, requireGm } from "./command";
import type { Handler } from "./command";
import { reportAnyChange } from "./report";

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

export const METER_HANDLERS = { meter, tracker };
