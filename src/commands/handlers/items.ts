// Commands that put items on actors.
import {
  changePartyCard,
  changesOf,
  characterIn,
  enterCareer,
  findCharacter,
  GEAR_TYPES,
  inTheWayOf,
  inUse,
  isItemField,
  giveCondition,
  isOneOf,
  knownCondition,
  newCondition,
  ownershipRefusal,
  Refusal,
  refuseOn,
  set,
  withoutDowning,
  withSystem,
} from "../../rules";
import type { ActorSnapshot, Armour, Character, Gear, ItemData, Weapon } from "../../rules";
import type { ActorData, ItemRecord } from "../host";
import { heldItem, itemAs, itemIdFor, ownedActor, ownedCharacter, requireOneOf } from "./command";
import type { Command, Decision, Handler } from "./command";
import { report, reportAnyChange } from "./report";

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
  if (type === "circumstance") throw new Refusal("notCarried", { name });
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

const gearOf = (item: ItemRecord): Gear | undefined => GEAR_TYPES.map((type) => itemAs(item, type)).find(Boolean);

/** A new piece is put to use where nothing of its kind is, and nothing is in its way. */
function hasRoomFor(holder: Character, piece: Gear & Partial<Weapon & Armour>): boolean {
  const rivals = [
    ...inUse(holder.weapons).filter(({ kind }) => kind === piece.kind),
    ...inUse(holder.armours).filter(({ shield }) => shield === piece.shield),
    ...inTheWayOf(holder, piece),
  ];
  return !rivals.length;
}

function holderOf(command: Command, actor: ActorData): ActorSnapshot {
  const holder = command.draft.find(actor.uuid);
  if (!holder) throw new Refusal("actorGone");
  return holder;
}

/** An actor has one career or one party card, so a new one replaces the one held. */
function replaceSingle(command: Command, holder: ActorSnapshot, item: ItemRecord): Decision {
  const { draft } = command;
  const [data, career] = [copyOf(item, holder.uuid, command, 0), itemAs(item, "career")];
  withoutDowning(draft, holder, () => {
    if (holder.kind === "party") changePartyCard(draft, holder, data);
    else if (career && holder.kind === "character") enterCareer(draft, holder, career, data);
  });
  const replaced = changesOf(draft).some(({ field, to }) => isItemField(field) && !to);
  const facts = { kind: career ? "career" : "partyCard", name: holder.name, subject: item.name } as const;
  return replaced ? { post: report(command, facts) } : {};
}

/** An actor holds no item for a condition, but a record of it. */
function putInForce(command: Command, actor: ActorData, item: ItemRecord): Decision {
  const character = characterIn(command.draft, actor.uuid);
  const { description: _, ...data } = Object(item.source.system);
  const condition =
    knownCondition(character, data.identifier) ??
    newCondition(data.identifier, { ...data, name: item.name, img: item.img });
  giveCondition(command.draft, character, condition);
  return reportAnyChange(command, { kind: "condition" });
}

const addItems: Handler<{ actor: string; items: string[] }> = async (intent, command) => {
  const items = await Promise.all(intent.items.map((uuid) => visibleItem(command, uuid)));
  const actor = ownedActor(command, intent.actor);
  const holder = holderOf(command, actor);
  items.forEach((item, index) => refuseUnfit(item, actor, items.slice(0, index), command));
  const single = items.find(({ type }) => type === "career" || type === "partyCard");
  if (single && items.length > 1) throw new Refusal("addAlone", { name: single.name });
  if (single) return replaceSingle(command, holder, single);
  const condition = items.find(({ type }) => type === "condition");
  if (condition && items.length > 1) throw new Refusal("addAlone", { name: condition.name });
  if (condition) return putInForce(command, actor, condition);

  items.forEach((item, index) => {
    const [data, piece] = [copyOf(item, actor.uuid, command, index), gearOf(item)];
    const equipped = piece && holder.kind === "character" && hasRoomFor(holder, piece);
    set(command.draft, holder, `item.${data._id}`, piece ? withSystem(data, { equipped }) : data);
  });
  return {};
};

/** Gives a character a blank item, to be filled in on its own sheet. */
const makeItem: Handler<{ actor: string; type: string; name: string }> = (intent, command) => {
  const actor = ownedActor(command, intent.actor);
  const type = requireOneOf(BLANK_TYPES, intent.type);
  const name = String(intent.name).trim();
  if (!name) throw new Refusal("itemUnnamed");
  if (actor.type === "party") throw new Refusal("notForParty", { name, type: `Item.${type}` });
  const blank = { _id: itemIdFor(command, 0), type, name, sort: sortAfterLast(command, actor.uuid, 0) };
  set(command.draft, holderOf(command, actor), `item.${blank._id}`, blank);
  return {};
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
  set(command.draft, taker, `item.${data._id}`, withSystem(data, { equipped: false }));
  set(command.draft, giver, `item.${item.id}`, null);
  const post = report(command, { kind: "handover", name: `${giver.name} → ${taker.name}`, subject: item.name });
  return { post: { ...post, whisper: giver.hero && taker.hero ? [] : [command.sender.id] } };
};

export const ITEM_HANDLERS = { addItems, makeItem, handOver };
