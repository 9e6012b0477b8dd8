import type { MessageData, World } from "../host";
import { ADVANCEMENT_HANDLERS } from "./advancement";
import { AWARD_HANDLERS } from "./awards";
import { CHARACTER_HANDLERS } from "./character";
import { CIRCUMSTANCE_HANDLERS } from "./circumstances";
import { CREATION_HANDLERS } from "./creation";
import { EFFECT_HANDLERS } from "./effects";
import { ITEM_HANDLERS } from "./items";
import { METER_HANDLERS } from "./meters";
import { OUTCOME_HANDLERS } from "./outcomes";
import { PARTY_HANDLERS } from "./party";
import { TEST_HANDLERS } from "./tests";

export const HANDLERS = {
  ...TEST_HANDLERS,
  ...OUTCOME_HANDLERS,
  ...CHARACTER_HANDLERS,
  ...CIRCUMSTANCE_HANDLERS,
  ...EFFECT_HANDLERS,
  ...PARTY_HANDLERS,
  ...METER_HANDLERS,
  ...AWARD_HANDLERS,
  ...ITEM_HANDLERS,
  ...CREATION_HANDLERS,
  ...ADVANCEMENT_HANDLERS,
};

type Handlers = typeof HANDLERS;

/** What a user wants done, as plain JSON. Actors are named by UUID, items and messages by id. */
export type Intent = { [Kind in keyof Handlers]: { kind: Kind } & Parameters<Handlers[Kind]>[0] }[keyof Handlers];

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
