import { gmIds, owns } from "../data/message/access";
import type { Writes } from "../data/message/journal";
import type { Report } from "../data/message/report";
import { requireActor } from "../data/snapshots";
import { changesOf, characterIn, findCharacter, isOneOf, Refusal } from "../rules";
import type { Character, Draft, Stamp } from "../rules";

/** One intent being decided by the authority. */
export interface Command extends Stamp {
  /** Who asked, as the server says. */
  sender: foundry.documents.User;
  /** The table as it is now. What a handler changes here is written for it. */
  draft: Draft;
  session: number;
  /** Whether an actor can be written to now. With no GM online, few can. */
  canWrite(uuid: string): boolean;
}

/** A message to post, less its id, author and journal. */
export interface NewMessage {
  type: "test" | "request" | "report";
  system: object;
  /** A plain-text line for chat exports, and for clients without the system's own rendering. */
  summary?: string;
  speaker?: { alias: string; actor?: string | null; token?: string | null; scene?: string | null };
  whisper?: string[];
  blind?: boolean;
  rolls?: Roll[];
}

/** What a handler wants written besides its draft. Writing to several actors takes a message, which journals it. */
export interface Decision {
  post?: NewMessage;
  amend?: { message: ChatMessage.Implementation; system: object; rolls?: Roll[] };
  writes?: Omit<Writes, "intent" | "changes">;
}

export type Handler<Intent> = (intent: Intent, command: Command) => Decision | Promise<Decision>;

export function requireGm({ sender }: Command): void {
  if (!sender.isGM) throw new Refusal("gmOnly");
}

export function ownedActor({ sender }: Command, uuid: string): Actor.Implementation {
  const actor = requireActor(uuid);
  if (!owns(sender, uuid)) throw new Refusal("notOwner", { name: actor.name });
  return actor;
}

/** A character in the draft whom the sender owns. */
export const ownedCharacter = (command: Command, uuid: string): Character =>
  characterIn(command.draft, ownedActor(command, uuid).uuid);

export function requireOneOf<Option extends string>(options: readonly Option[], value: unknown): Option {
  if (!isOneOf(options, value)) throw new Refusal("unknownOption", { value: String(value) });
  return value;
}

/** An id for the nth item that a command creates: the same on every repeat, so that a repeat creates nothing. */
export const itemIdFor = ({ use }: Command, index: number): string =>
  use.slice(0, 13) + index.toString(36).padStart(3, "0");

/** A report of the draft's changes. One about NPCs alone is for the GM's eyes. */
export function report({ draft }: Pick<Command, "draft">, facts: Pick<Report, "kind"> & Partial<Report>): NewMessage {
  const changes = changesOf(draft);
  const npcsOnly = changes.length > 0 && changes.every(({ who }) => findCharacter(draft, who)?.hero === false);
  return { type: "report", system: { changes, ...facts }, whisper: npcsOnly ? gmIds() : [] };
}
