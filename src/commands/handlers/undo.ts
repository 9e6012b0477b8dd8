// Takes back a test or a report (10.2).
import { mayUndo, mayUndoReport } from "../../data/message/permissions";
import { allGear, findCharacter, isStock, Refusal, reopen, undo as undoReceipt } from "../../rules";
import type { Change } from "../../rules";
import type { MessageOf } from "../host";
import { withoutSwitch } from "./circumstances";
import type { Command, Decision, Handler } from "./command";
import { openTest } from "./open-test";
import type { OnMessage, TestMessage } from "./open-test";

/**
 * Whether Undo gives back the gear that a receipt says was spent. The author could change their own gear anyway. Anyone
 * else's comes back only at the word of one who owns it, and only as much as a talent that they hold costs.
 */
function isRefunded(
  { who, field, asked }: Change,
  { author }: TestMessage,
  { world, sender, draft }: Command,
): boolean {
  const id = author?.id ?? "";
  if (!isStock(field) || world.owns({ id, isGM: world.gmIds().includes(id) }, who)) return true;
  const holder = findCharacter(draft, who);
  const spent = holder && allGear(holder).find((piece) => field.startsWith(`items.${piece.id}.`));
  if (!spent || !world.owns(sender, who) || asked?.type !== "add") return false;
  const count = field.endsWith(".spent") ? asked.amount : -asked.amount;
  return [...holder.talents, ...holder.lent].some(({ costs }) =>
    costs.some(
      ({ kind, subject, amount }) => kind === "item" && subject === spent.identifier && count > 0 && count <= amount,
    ),
  );
}

function undoReport(message: MessageOf<"report">, { sender, world, draft, session }: Command): Decision {
  const { action, changes, kind } = message.system;
  if (!action) throw new Refusal("cannotUndo");
  if (!mayUndoReport(message, sender, world)) throw new Refusal("gmOnly");
  reopen(draft, action, changes);
  const { undone, unreversed } = undoReceipt(draft, message.system, session);
  // Only the GM begins a game session or switches a circumstance, and the author of a report can edit its kind.
  const byGm = sender.isGM && world.gmIds().includes(message.author?.id ?? "");
  const writes = {
    ...(byGm && kind === "session" && { session: { from: session, to: session - 1 } }),
    ...(byGm && kind.startsWith("circumstance") && withoutSwitch(world, action)),
  };
  return { amend: { message, system: { undone, unreversed } }, writes };
}

const undo: Handler<OnMessage> = (intent, command) => {
  const found = command.world.message(intent.message);
  if (found?.type === "report") return undoReport(found, command);
  const { message, receipt } = openTest(intent, command, isRefunded);
  if (!mayUndo(message, command.sender, command.world)) throw new Refusal("gmOnly");
  return { amend: { message, system: { receipt: undoReceipt(command.draft, receipt, command.session) } } };
};

export const UNDO_HANDLERS = { undo };
