// The message that tells of a command without dice, and holds its receipt.
import { isUndoable } from "../../data/message/permissions";
import type { Report } from "../../data/message/report";
import { blankReceipt, changesOf, findCharacter, isItemField, netChanges, withChanges } from "../../rules";
import type { NewMessage } from "../host";
import type { Command, Decision } from "./command";

type Facts = Pick<Report, "kind"> & Partial<Report>;
type Reporter = Pick<Command, "draft" | "world">;

/** A report of the draft's changes. One about NPCs alone is for the GM's eyes. */
export function report({ draft, world }: Reporter, facts: Facts): NewMessage {
  const { changes, ...receipt } = withChanges(blankReceipt(world.setting("session")), draft);
  const npcsOnly = changes.length > 0 && changes.every(({ who }) => findCharacter(draft, who)?.hero === false);
  // Only Undo needs the data of the items that came and went.
  const undo = isUndoable(facts.kind)
    ? { action: draft.action, changes }
    : { action: "", changes: changes.filter(({ field }) => !isItemField(field)) };
  const system = { name: "", subject: "", marks: [], ...receipt, ...undo, ...facts };
  return { type: "report", system, whisper: npcsOnly ? world.gmIds() : [] };
}

/** A report, unless the command has left everything as it was. */
export const reportAnyChange = (command: Reporter, facts: Facts): Decision =>
  netChanges(changesOf(command.draft)).length ? { post: report(command, facts) } : {};
