// What an actor has to pass on, and what it costs (12.1, 12.3).
import { read } from "../actions/fields";
import { GEAR_TYPES } from "../characters/gear";
import type { Gear } from "../characters/gear";
import { usesLeft } from "../items";
import type { ItemData } from "../items";
import type { ActorSnapshot, Store, Tracker } from "../snapshots";
import { isOneOf } from "../values";

/** Whoever can hold gear and coins. */
export type Holder = Exclude<ActorSnapshot, Tracker>;

/** One item of gear, with all its pieces. */
export interface Stack extends Pick<Gear, "quantity" | "price" | "charges" | "spent"> {
  id: string;
  name: string;
  data: ItemData;
}

export const moneyOf = (holder: Holder): number => Number(read(holder, "money"));

/** Whether the GM has opened a store or an NPC to the players. */
export const isOpen = (holder: Holder): boolean => !!read(holder, "open");

export const canBeOpened = (holder: Holder): boolean =>
  holder.kind === "store" || (holder.kind === "character" && !holder.hero);

export const isMerchant = (holder: Holder): holder is Store => holder.kind === "store" && holder.merchant;

export function stacksOf({ items }: Holder): Stack[] {
  return items.flatMap((data) => {
    const { quantity = 1, price = 0, charges = 0, spent = 0 }: Partial<Gear> = data.system ?? {};
    const stack = { id: data._id, name: data.name ?? "", data, quantity, price, charges, spent };
    return isOneOf(GEAR_TYPES, data.type) ? stack : [];
  });
}

/** 12.4: teeth, claws and hide. */
export const isPartOf = (holder: Holder, { data, price }: Stack): boolean =>
  holder.kind === "character" && !holder.hero && data.type !== "gear" && !price;

/** The charges that go with some pieces of a stack. The fullest go first. */
export const chargesIn = (stack: Stack, count: number): number => Math.min(count * stack.charges, usesLeft(stack));

/** What the taker pays the giver: nothing, unless just one of them is a merchant. */
export function priceOf(giver: Holder, taker: Holder, stack: Stack, count: number): number {
  if (isMerchant(giver) === isMerchant(taker)) return 0;
  const [uses, perPiece] = stack.charges ? [chargesIn(stack, count), stack.charges] : [count, 1];
  if (isMerchant(taker)) return Math.floor((stack.price * uses * taker.buysAt) / (perPiece * 100));
  return Math.ceil((stack.price * uses) / perPiece);
}
