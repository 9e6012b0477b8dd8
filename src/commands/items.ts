// Commands that put items on actors.
import { identifierOf } from "../data/catalogue";
import { ArmourModel, CareerModel, TalentModel, WeaponModel } from "../data/item/models";
import { owns } from "../data/message/access";
import { actorAt } from "../data/snapshots";
import { characterIn, findCharacter, isOneOf, ownershipRefusal, partyIn, Refusal, refuseOn, set } from "../rules";
import type { Draft, ItemData, ItemWrites, Party } from "../rules";
import { changeCareer } from "./career";
import { itemIdFor, ownedActor, ownedCharacter, report, requireOneOf } from "./command";
import type { Command, Handler } from "./command";

/** Things that can be held several times over, and handed to another. */
export const GEAR_TYPES = ["weapon", "armour", "gear"] as const;

/** What a character can be given blank. A career is left out, since taking one has a price and consequences. */
export const BLANK_TYPES = ["action", "skill", "talent", ...GEAR_TYPES] as const;

/** An item that the sender may see, in the world, on an actor or in a compendium. */
export async function visibleItem({ sender }: Command, uuid: string): Promise<Item.Implementation> {
  const item: unknown = await foundry.utils.fromUuid(uuid);
  if (!(item instanceof Item) || !item.testUserPermission(sender, "LIMITED")) throw new Refusal("itemGone");
  return item;
}

const sortAfterLast = (actor: Actor.Implementation, index: number): number =>
  Math.max(0, ...actor.items.map((held) => held.sort)) + (index + 1) * CONST.SORT_INTEGER_DENSITY;

/** An item's data as the nth that a command puts on an actor, last on its sheet. */
export function copyOf(
  item: Item.Implementation,
  actor: Actor.Implementation,
  command: Command,
  index: number,
): ItemData {
  const { folder, ownership, ...data } = item.toObject();
  const sort = sortAfterLast(actor, index);
  const compendiumSource = item.pack ? item.uuid : item._stats.compendiumSource;
  return { ...data, _id: itemIdFor(command, index), sort, _stats: { compendiumSource } };
}

function refuseUnfit(
  item: Item.Implementation,
  actor: Actor.Implementation,
  others: readonly Item.Implementation[],
  command: Command,
): void {
  const { name, type, system } = item;
  if ((type === "partyCard") !== (actor.type === "party")) {
    throw new Refusal(actor.type === "party" ? "notForParty" : "onlyForParty", { name, type: `Item.${type}` });
  }
  const twin = (other: Item.Implementation): boolean =>
    other.type === type && identifierOf(other) === identifierOf(item);
  if (!isOneOf(GEAR_TYPES, type) && [...actor.items, ...others].some(twin))
    throw new Refusal("secondCopy", { name, actor: actor.name });
  if (system instanceof TalentModel)
    refuseOn(ownershipRefusal(characterIn(command.draft, actor.uuid), { ...system, name }));
}

/** What a weapon or a piece of armour is in use as, if it is one. A new one is put to use where that place is free. */
function slotOf({ system }: Item.Implementation): string {
  if (system instanceof WeaponModel) return system.kind;
  return system instanceof ArmourModel ? (system.shield ? "shield" : "suit") : "";
}

const inSlot = (item: Item.Implementation): string => (Reflect.get(item.system, "equipped") ? slotOf(item) : "");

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
    const data = copyOf(item, actor, command, index);
    const first = items.findIndex((other) => slotOf(other) === slotOf(item)) === index;
    return slotOf(item)
      ? withEquipped(data, first && !actor.items.some((held) => inSlot(held) === slotOf(item)))
      : data;
  });

  // An actor has one career and one party card, so either replaces the one held.
  const single = items.find(({ type }) => type === "career" || type === "partyCard");
  if (single && items.length > 1) throw new Refusal("addAlone", { name: single.name });
  if (!single || !create[0]) return { writes: { items: [{ actor: actor.uuid, create }] } };
  const { draft } = command;
  const [kind, writes] =
    single.system instanceof CareerModel
      ? (["career", changeCareer(draft, characterIn(draft, actor.uuid), single.system, create[0])] as const)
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
  const blank = { _id: itemIdFor(command, 0), type, name, sort: sortAfterLast(actor, 0) };
  return { writes: { items: [{ actor: actor.uuid, create: [blank] }] } };
};

/** Moves gear to another actor of the sender's, or to a fellow member of the party. */
const handOver: Handler<{ actor: string; item: string; to: string }> = (intent, command) => {
  const giver = ownedCharacter(command, intent.actor);
  const taker = findCharacter(command.draft, intent.to);
  const [item, receiver] = [actorAt(giver.uuid)?.items.get(intent.item), actorAt(intent.to)];
  if (!item || !isOneOf(GEAR_TYPES, item.type)) throw new Refusal("itemGone");
  if (!receiver) throw new Refusal("actorGone");
  if (!taker) throw new Refusal("notForParty", { name: item.name, type: `Item.${item.type}` });
  if (taker === giver) return {};
  if (!owns(command.sender, taker.uuid) && !(giver.party && giver.party === taker.party)) {
    throw new Refusal("notOwner", { name: taker.name });
  }
  const data = copyOf(item, receiver, command, 0);
  const carried = slotOf(item) ? withEquipped(data, false) : data;
  const post = report(command, { kind: "handover", name: `${giver.name} → ${taker.name}`, subject: item.name });
  const items = [
    { actor: taker.uuid, create: [carried] },
    { actor: giver.uuid, remove: [intent.item] },
  ];
  return { post: { ...post, whisper: giver.hero && taker.hero ? [] : [command.sender.id ?? ""] }, writes: { items } };
};

export const ITEM_HANDLERS = { addItems, makeItem, handOver };
