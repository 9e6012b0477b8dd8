// A test that nobody waits on folds to its summary once a newer one has come. Its buttons stay.
import { isTestMessage } from "../data/message/access";
import type { TestMessage } from "../data/message/access";

/** The ids of the folded cards that this user has opened. */
export const unfolded = new Set<string>();

/** An answer is drawn in its request's card, and a secret test is one line anyway. */
const hasOwnCard = (message: ChatMessage.Implementation): message is TestMessage =>
  isTestMessage(message) && !message.system.request && message.isContentVisible;

let newest: string | undefined;

/** The id of the newest test whose card this user can read, or "". */
export const newestTest = (): string => (newest ??= game.messages.contents.findLast(hasOwnCard)?.id ?? "");

/** Calls back with each card that has become the newest, or has stopped being it. */
export function followNewestTest(onChange: (id: string) => void): void {
  const moveTo = (id?: string): void => {
    const before = newest;
    newest = id;
    if (before !== undefined && before !== newestTest()) for (const one of [before, newestTest()]) onChange(one);
  };
  Hooks.on("createChatMessage", (message) => void (hasOwnCard(message) && moveTo(message.id)));
  Hooks.on("deleteChatMessage", ({ id }) => void (id === newest && moveTo()));
  Hooks.on("updateChatMessage", (_message, changed) => void ("whisper" in changed && moveTo()));
}
