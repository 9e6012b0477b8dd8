// Who may see and do what on a test's message. Chat cards and the authority both ask here, so they cannot disagree.
import type { RollMode } from "../../foundry/compat";
import { setting } from "../../foundry/settings";
import { finality, recipientsWaiting, Refusal } from "../../rules";
import type { Load } from "../../rules";
import { actorAt } from "../snapshots";
import { TestModel } from "./test";

type User = foundry.documents.User;

export type TestMessage = ChatMessage.Implementation & { id: string; system: TestModel };

export const isTestMessage = (message: ChatMessage.Implementation | undefined): message is TestMessage =>
  message?.system instanceof TestModel;

/** The message of a test that still exists and has not been undone. */
export function standingTest(id: string): TestMessage {
  const message = game.messages.get(id);
  if (!isTestMessage(message)) throw new Refusal("messageGone");
  if (message.system.receipt.undone) throw new Refusal("undone");
  return message;
}

export const gmIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);

/** A roll mode as a message stores it. It is the sender's mode, whichever client writes the message. */
export function audienceOf(mode: RollMode, sender: User): { whisper: string[]; blind: boolean } {
  if (mode === "public") return { whisper: [], blind: false };
  return { whisper: mode === "self" ? [sender.id ?? ""] : gmIds(), blind: mode === "blind" };
}

export const owns = (user: User, uuid: string): boolean => actorAt(uuid)?.testUserPermission(user, "OWNER") ?? false;

/** Foundry's `isContentVisible`, for any user. */
export const seesDice = ({ whisper, author, blind }: ChatMessage.Implementation, user: User): boolean =>
  !whisper.length || whisper.includes(user.id ?? "") || (author?.id === user.id && !blind);

export const seesVerdict = (message: TestMessage, user: User): boolean =>
  seesDice(message, user) && (user.isGM || !message.system.test.misHidden);

export const isPublic = ({ whisper, system }: TestMessage): boolean => !whisper.length && !system.test.misHidden;

export const isFinal = ({ system }: TestMessage, find: Load): boolean =>
  finality(system.receipt, find, setting("session")) !== null;

/** Whether some of the outcome has yet to be applied. */
export const awaitsApply = ({ system: { test, receipt } }: TestMessage, find: Load): boolean =>
  recipientsWaiting(test, receipt, find).length > 0;

/** The outcome of a test that is not public waits for the GM. */
export const mayApply = (message: TestMessage, user: User): boolean =>
  user.isGM || (isPublic(message) && owns(user, message.system.test.user.uuid));

export const mayUndo = (message: TestMessage, user: User): boolean =>
  user.isGM || (setting("playersMayUndo") && mayApply(message, user));

/** The test with which an actor answered a request. One that was undone no longer counts. */
export function answerTo(request: string, uuid: string): TestMessage | undefined {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  return messages
    .filter(isTestMessage)
    .find(({ system }) => system.request === request && system.test.user.uuid === uuid && !system.receipt.undone);
}
