// The outcomes that wait for the GM's Apply, wherever they are in the log.
import { send } from "../commands";
import { awaitsApply, isFinal, isTestMessage } from "../data/message/access";
import type { TestMessage } from "../data/message/access";
import type { Load } from "../rules";
import { testControls } from "./test-controls";
import { forgetTable, readTable } from "./watch";

let candidates: Set<string> | undefined;

/** The log is read once, and followed from then on. */
function candidateIds(): Set<string> {
  if (candidates) return candidates;
  const ids = new Set<string>();
  const note = (message: ChatMessage.Implementation): void => {
    if (isTestMessage(message) && !message.system.receipt.undone) ids.add(message.id);
  };
  for (const message of game.messages) note(message);
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) Hooks.on(hook, note);
  return (candidates = ids);
}

/** Oldest first. */
export function waitingTests(find: Load): TestMessage[] {
  const ids = candidateIds();
  const waiting = [...ids].flatMap((id) => {
    const message: ChatMessage.Implementation | undefined = game.messages.get(id);
    // One that is final stays a candidate, since the sleep or the session that ended it can be undone.
    if (isTestMessage(message) && isFinal(message, find)) return [];
    if (isTestMessage(message) && awaitsApply(message, find)) return testControls(message, find).apply ? message : [];
    ids.delete(id);
    return [];
  });
  return waiting.sort((a, b) => a.timestamp - b.timestamp);
}

/** Each keeps its own receipt and Undo. */
export async function applyWaiting(): Promise<void> {
  forgetTable();
  await Promise.all(waitingTests(readTable()).map(({ id }) => send({ kind: "apply", message: id })));
}
