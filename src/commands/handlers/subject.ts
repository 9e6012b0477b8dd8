import type { MessageData, World } from "../host";
import type { Intent } from "./intents";

/** The UUID of the actor that a message is mainly about, or "". */
export function subjectOfMessage(message: MessageData | undefined): string {
  if (message?.type === "test") return message.system.test.user.uuid;
  return (message?.type === "report" && message.system.changes[0]?.who) || "";
}

/** The UUID of the actor that an intent is mainly about, or "". With no GM online, its owners elect the authority. */
export function subjectOf(intent: Intent, world: World): string {
  if ("actor" in intent) return intent.actor;
  if ("party" in intent) return intent.party;
  if ("actors" in intent) return intent.actors[0] ?? "";
  return "message" in intent ? subjectOfMessage(world.message(intent.message)) : "";
}
