import type { Journal, Writes } from "../../data/message/journal";
import type { UserRef } from "../../data/message/permissions";
import { characterIn, findCharacter, isOneOf, Refusal } from "../../rules";
import type { Character, Draft, Owned, Stamp } from "../../rules";
import type {
  ActorData,
  ItemRecord,
  ItemSystems,
  MessageContent,
  MessageOf,
  NewMessage,
  RollData,
  World,
} from "../host";

/** One intent being decided by the authority. */
export interface Command extends Stamp {
  /** Who asked, as the server says. */
  sender: UserRef;
  /** The actors as they are now. What a handler changes here is written for it. */
  draft: Draft;
  world: World;
  session: number;
  /** Whether an actor can be written to now. With no GM online, few can. */
  canWrite(uuid: string): boolean;
}

/** New values for a message of any type, and dice to add to it. */
export type Amendment = {
  [Type in MessageContent["type"]]: {
    message: MessageOf<Type>;
    system: Partial<Omit<MessageOf<Type>["system"], keyof Journal>>;
    rolls?: RollData[];
  };
}[MessageContent["type"]];

/** What a handler wants written besides its draft. Writing to several actors takes a message, which journals it. */
export interface Decision {
  post?: NewMessage;
  amend?: Amendment;
  writes?: Omit<Writes, "intent" | "changes" | "items" | "place">;
}

export type Handler<Intent> = (intent: Intent, command: Command) => Decision | Promise<Decision>;

export function requireGm({ sender }: Command): void {
  if (!sender.isGM) throw new Refusal("gmOnly");
}

export function ownedActor({ sender, world }: Pick<Command, "sender" | "world">, uuid: string): ActorData {
  const actor = world.actor(uuid);
  if (!actor) throw new Refusal(String(uuid).startsWith("Compendium.") ? "inCompendium" : "actorGone");
  if (!world.owns(sender, uuid)) throw new Refusal("notOwner", { name: world.snapshot(uuid)?.name ?? "" });
  return actor;
}

/** A character in the draft whom the sender owns. */
export const ownedCharacter = (command: Pick<Command, "sender" | "world" | "draft">, uuid: string): Character =>
  characterIn(command.draft, ownedActor(command, uuid).uuid);

export function requireOneOf<Option extends string>(options: readonly Option[], value: unknown): Option {
  if (!isOneOf(options, value)) throw new Refusal("unknownOption", { value: String(value) });
  return value;
}

export const heldItem = (world: World, actor: string, id: string): ItemRecord | undefined =>
  world.items(actor).find((item) => item.id === id);

/** An item as the rules see it, or undefined if it is of another type. */
export function itemAs<Type extends keyof ItemSystems>(
  item: ItemRecord | undefined,
  type: Type,
): Owned<ItemSystems[Type]> | undefined {
  if (item?.type !== type) return undefined;
  const { id, owner, name, img } = item;
  const data: object = { ...item.system, id, owner, name, img };
  // An item's type decides its data model.
  return data as Owned<ItemSystems[Type]>;
}

/** An id for the nth item that a command creates: the same on every repeat, so that a repeat creates nothing. */
export const itemIdFor = ({ use }: Command, index: number): string =>
  use.slice(0, 13) + index.toString(36).padStart(3, "0");

export function targetsIn(draft: Draft, uuids: readonly string[] = []): Character[] {
  return [...new Set(uuids)].map((uuid) => {
    const target = findCharacter(draft, uuid);
    if (!target) throw new Refusal("targetGone");
    return target;
  });
}
