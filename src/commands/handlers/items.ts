// Commands that put items on actors.
import { characterIn, findCharacter, isOneOf, ownershipRefusal, partyIn, Refusal, refuseOn, set } from "../../rules";
import type { Draft, ItemData, ItemWrites, Party } from "../../rules";
import type { ActorData, ItemRecord } from "../host";
import { changeCareer } from "./career";
import { heldItem, itemAs, itemIdFor, ownedActor, ownedCharacter, report, requireOneOf } from "./command";
import type { Command, Handler } from "./command";

/** Things that can be held several times over, and handed to another. */
export const GEAR_TYPES = ["weapon", "armour", "gear"] as const;

/** What a character can be given blank. A career is left out, since taking one has a price and consequences. */
export const BLANK_TYPES = ["action", "skill", "talent", ...GEAR_TYPES] as const;

/** An item that the sender may see, in the world, on an actor or in a compendium. */
export async function visibleItem({ sender, world }: Command, uuid: string): Promise<ItemRecord> {
  const item = await world.findItem(uuid, sender);
  if (!item) throw new Refusal("itemGone");
  return item;
}

/** The gap that Foundry leaves between the sort values of neighbours. */
const SORT_GAP = 100_000;

const sortAfterLast = ({ world }: Command, actor: string, index: number): number =>
  Math.max(0, ...world.items(actor).map((held) => held.sort)) + (index + 1) * SORT_GAP;

/** An item's data as the nth that a command puts on an actor, last on its sheet. */
export const copyOf = (item: ItemRecord, actor: string, command: Command, index: number): ItemData => ({
  ...item.source,
  _id: itemIdFor(command, index),
  sort: sortAfterLast(command, actor, index),
});

function refuseUnfit(item: ItemRecord, actor: ActorData, others: readonly ItemRecord[], command: Command): void {
  const { name, type } = item;
  if ((type === "partyCard") !== (actor.type === "party")) {
    throw new Refusal(actor.type === "party" ? "notForParty" : "onlyForParty", { name, type: `Item.${type}` });
  }
  const twin = (other: ItemRecord): boolean =>
    other.type === type && other.system.identifier === item.system.identifier;
  if (!isOneOf(GEAR_TYPES, type) && [...command.world.items(actor.uuid), ...others].some(twin))
    throw new Refusal("secondCopy", { name, actor: actor.name });
  const talent = itemAs(item, "talent");
  if (talent) refuseOn(ownershipRefusal(characterIn(command.draft, actor.uuid), talent));
}

/** What a weapon or a piece of armour is in use as, if it is one. A new one is put to use where that place is free. */
function slotOf(item: ItemRecord): string {
  const armour = itemAs(item, "armour");
  return armour ? (armour.shield ? "shield" : "suit") : (itemAs(item, "weapon")?.kind ?? "");
}

const inSlot = (item: ItemRecord): string => (Reflect.get(item.system, "equipped") ? slotOf(item) : "");

const withEquipped = (data: ItemData, equipped: boolean): ItemData => ({
  ...data,
  system: { ...Object(data.system), equipped },
});

/** 6.5: the old card's sockets go with it, so the talents lent to them return. */
function changePartyCard(draft: Draft, party: Party, data: ItemData): ItemWrites {
  set(draft, party, "lent", []);
  return { actor: party.uuid, create: [data], remove: party.card ? [party.card.id] : [] };
}

const addItems: Handler<{ actor: string; items: string[] }> = async (intent, command) => {
  const items = await Promise.all(intent.items.map((uuid) => visibleItem(command, uuid)));
  const actor = ownedActor(command, intent.actor);
  items.forEach((item, index) => refuseUnfit(item, actor, items.slice(0, index), command));
  const create = items.map((item, index) => {
    const data = copyOf(item, actor.uuid, command, index);
    const first = items.findIndex((other) => slotOf(other) === slotOf(item)) === index;
    return slotOf(item)
      ? withEquipped(data, first && !command.world.items(actor.uuid).some((held) => inSlot(held) === slotOf(item)))
      : data;
  });

  // An actor has one career and one party card, so either replaces the one held.
  const single = items.find(({ type }) => type === "career" || type === "partyCard");
  if (single && items.length > 1) throw new Refusal("addAlone", { name: single.name });
  if (!single || !create[0]) return { writes: { items: [{ actor: actor.uuid, create }] } };
  const { draft } = command;
  const career = itemAs(single, "career");
  const [kind, writes] = career
    ? (["career", changeCareer(draft, characterIn(draft, actor.uuid), career, create[0])] as const)
    : (["partyCard", changePartyCard(draft, partyIn(draft, actor.uuid), create[0])] as const);
  // Replacing takes several writes, which a message journals.
  const post = writes.remove?.length ? report(command, { kind, name: actor.name, subject: single.name }) : undefined;
  return { post, writes: { items: [writes] } };
};

/** Gives a character a blank item, to be filled in on its own sheet. */
const makeItem: Handler<{ actor: string; type: string; name: string }> = (intent, command) => {
  const actor = ownedActor(command, intent.actor);
  const type = requireOneOf(BLANK_TYPES, intent.type);
  const name = String(intent.name).trim();
  if (!name) throw new Refusal("itemUnnamed");
  if (actor.type === "party") throw new Refusal("notForParty", { name, type: `Item.${type}` });
  const blank = { _id: itemIdFor(command, 0), type, name, sort: sortAfterLast(command, actor.uuid, 0) };
  return { writes: { items: [{ actor: actor.uuid, create: [blank] }] } };
};

/** Moves gear to another actor of the sender's, or to a fellow member of the party. */
const handOver: Handler<{ actor: string; item: string; to: string }> = (intent, command) => {
  const giver = ownedCharacter(command, intent.actor);
  const taker = findCharacter(command.draft, intent.to);
  const item = heldItem(command.world, giver.uuid, intent.item);
  if (!item || !isOneOf(GEAR_TYPES, item.type)) throw new Refusal("itemGone");
  if (!command.world.actor(intent.to)) throw new Refusal("actorGone");
  if (!taker) throw new Refusal("notForParty", { name: item.name, type: `Item.${item.type}` });
  if (taker === giver) return {};
  if (!command.world.owns(command.sender, taker.uuid) && !(giver.party && giver.party === taker.party)) {
    throw new Refusal("notOwner", { name: taker.name });
  }
  const data = copyOf(item, taker.uuid, command, 0);
  const carried = slotOf(item) ? withEquipped(data, false) : data;
  const post = report(command, { kind: "handover", name: `${giver.name} → ${taker.name}`, subject: item.name });
  const items = [
    { actor: taker.uuid, create: [carried] },
    { actor: giver.uuid, remove: [intent.item] },
  ];
  return { post: { ...post, whisper: giver.hero && taker.hero ? [] : [command.sender.id] }, writes: { items } };
};

export const ITEM_HANDLERS = { addItems, makeItem, handOver };
