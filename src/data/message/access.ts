// Finds tests among Foundry's messages, and asks `permissions.ts` about them.
import { setting } from "../../foundry/settings";
import { finality, Refusal } from "../../rules";
import type { Load } from "../../rules";
import { actorAt } from "../actors";
import * as permissions from "./permissions";
import { TestModel } from "./test";

export { awaitsApply, isPublic, seesDice, seesVerdict } from "./permissions";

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

export const owns = (user: User, uuid: string): boolean => actorAt(uuid)?.testUserPermission(user, "OWNER") ?? false;

export const isFinal = ({ system }: TestMessage, find: Load): boolean =>
  finality(system.receipt, find, setting("session")) !== null;

export const mayApply = (message: TestMessage, user: User): boolean =>
  permissions.mayApply(message, user, { owns, setting });

export const mayUndo = (message: TestMessage, user: User): boolean =>
  permissions.mayUndo(message, user, { owns, setting });

let answerIds: Map<string, string[]> | undefined;

/** The ids of the tests that answer each request. The log is read once, and followed from then on. */
function answersByRequest(): Map<string, string[]> {
  if (answerIds) return answerIds;
  const index = new Map<string, string[]>();
  const note = (message: ChatMessage.Implementation): void => {
    if (!isTestMessage(message) || !message.system.request) return;
    index.set(message.system.request, [...(index.get(message.system.request) ?? []), message.id]);
  };
  for (const message of game.messages) note(message);
  Hooks.on("createChatMessage", note);
  return (answerIds = index);
}

export const answersTo = (request: string): TestMessage[] =>
  (answersByRequest().get(request) ?? [])
    .map((id): ChatMessage.Implementation | undefined => game.messages.get(id))
    .filter(isTestMessage);

/** The test with which an actor answered a request. One that was undone no longer counts. */
export const answerTo = (request: string, uuid: string): TestMessage | undefined =>
  answersTo(request).find(({ system }) => system.test.user.uuid === uuid && !system.receipt.undone);
