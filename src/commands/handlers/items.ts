// Commands that put items on actors.
import {
  changePartyCard,
  changesOf,
  characterIn,
  enterCareer,
  GEAR_TYPES,
  giveCondition,
  hasRoomFor,
  isItemField,
  isOneOf,
  knownCondition,
  lacksOf,
  listPrice,
  newCondition,
  ownershipRefusal,
  Refusal,
  refuseOn,
  set,
  spendCoins,
  sum,
  withoutDowning,
  withSystem,
} from "../../rules";
import type { ActorSnapshot, Gear, ItemData, Owned } from "../../rules";
import type { ActorData, ItemRecord } from "../host";
import { itemAs, ownedActor, requireOneOf } from "./command";
import type { Command, Decision, Handler } from "./command";
import { goodsText, holderIn, placeOf, reportUnpaid } from "./goods";
import { report, reportAnyChange } from "./report";

/** What a character can be given blank. A career is left out, since taking one has a price and consequences. */
export const BLANK_TYPES = ["action", "skill", "talent", ...GEAR_TYPES] as const;

/** An item that the sender may see, in the world, on an actor or in a compendium. */
export async function visibleItem({ sender, world }: Command, uuid: string): Promise<ItemRecord> {
  const item = await world.findItem(uuid, sender);
  if (!item) throw new Refusal("itemGone");
  return item;
}

/** An item's data as the nth that a command puts on an actor, last on its sheet. */
export const copyOf = (item: ItemRecord, actor: string, command: Command, index: number): ItemData => ({
  ...item.source,
  ...placeOf(command, actor, index),
});

function requireFitType(actor: ActorData, type: string, name: string): void {
  if (isOneOf(GEAR_TYPES, type)) return;
  const details = { name, type: `Item.${type}` };
  if (actor.type === "store") throw new Refusal("onlyGear", details);
  if ((type === "partyCard") !== (actor.type === "party"))
    throw new Refusal(actor.type === "party" ? "notForParty" : "onlyForParty", details);
}

function refuseUnfit(item: ItemRecord, actor: ActorData, others: readonly ItemRecord[], command: Command): void {
  const { name, type } = item;
  if (type === "circumstance") throw new Refusal("notCarried", { name });
  requireFitType(actor, type, name);
  const twin = (other: ItemRecord): boolean =>
    other.type === type && other.system.identifier === item.system.identifier;
  if (!isOneOf(GEAR_TYPES, type) && [...command.world.items(actor.uuid), ...others].some(twin))
    throw new Refusal("secondCopy", { name, actor: actor.name });
  const talent = itemAs(item, "talent");
  if (talent) refuseOn(ownershipRefusal(characterIn(command.draft, actor.uuid), talent));
}

const gearOf = (item: ItemRecord): Owned<Gear> | undefined =>
  GEAR_TYPES.map((type) => itemAs(item, type)).find(Boolean);

/** 12.6: a card or a talent that the hero could not yet buy. */
function isOutOfReach(holder: ActorSnapshot, item: ItemRecord): boolean {
  const learnt = itemAs(item, "action") ?? itemAs(item, "talent");
  return !!learnt && holder.kind === "character" && holder.hero && lacksOf(holder, learnt).length > 0;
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

/** With the `price` that the sender was shown, gear is bought at its list price (12.1). */
const addItems: Handler<{ actor: string; items: string[]; price?: number }> = async (intent, command) => {
  const items = await Promise.all(intent.items.map((uuid) => visibleItem(command, uuid)));
  const actor = ownedActor(command, intent.actor);
  const holder = holderIn(command, actor.uuid);
  items.forEach((item, index) => refuseUnfit(item, actor, items.slice(0, index), command));
  const single = items.find(({ type }) => type === "career" || type === "partyCard");
  if (single && items.length > 1) throw new Refusal("addAlone", { name: single.name });
  if (single) return replaceSingle(command, holder, single);
  const condition = items.find(({ type }) => type === "condition");
  if (condition && items.length > 1) throw new Refusal("addAlone", { name: condition.name });
  if (condition) return putInForce(command, actor, condition);

  const early = items.filter((item) => isOutOfReach(holder, item));
  items.forEach((item, index) => {
    const [data, piece] = [copyOf(item, actor.uuid, command, index), gearOf(item)];
    const equipped = piece && holder.kind === "character" && hasRoomFor(holder, piece);
    set(command.draft, holder, `item.${data._id}`, piece ? withSystem(data, { equipped }) : data);
  });
  const gear = items.flatMap((item) => gearOf(item) ?? []);
  const goods = [
    ...gear.map(({ name, quantity }) => [name, quantity] as const),
    ...early.map(({ name }) => [name, 1] as const),
  ];
  if (!goods.length) return {};
  const price = sum(gear.map(listPrice));
  if (intent.price === undefined) return reportUnpaid(command, holder, goods, price);
  if (intent.price !== price) throw new Refusal("newPrice", { price });
  spendCoins(command.draft, holder, price);
  return { post: report(command, { kind: "bought", name: holder.name, subject: goodsText(goods) }) };
};

/** Gives a character a blank item, to be filled in on its own sheet. */
const makeItem: Handler<{ actor: string; type: string; name: string }> = (intent, command) => {
  const actor = ownedActor(command, intent.actor);
  const type = requireOneOf(BLANK_TYPES, intent.type);
  const name = String(intent.name).trim();
  if (!name) throw new Refusal("itemUnnamed");
  requireFitType(actor, type, name);
  const [holder, blank] = [holderIn(command, actor.uuid), { ...placeOf(command, actor.uuid, 0), type, name }];
  set(command.draft, holder, `item.${blank._id}`, blank);
  return isOneOf(GEAR_TYPES, type) ? reportUnpaid(command, holder, [[name, 1]], 0) : {};
};

export const ITEM_HANDLERS = { addItems, makeItem };
