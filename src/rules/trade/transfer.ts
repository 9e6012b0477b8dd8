// The one move behind buying, selling, looting, the stash and handing over (12.2).
import { add, set } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { hasRoomFor, MAX_MONEY } from "../characters/gear";
import { withSystem } from "../items";
import type { ItemData } from "../items";
import { MAX_COUNT, sum } from "../numbers";
import { Refusal, requireWhole } from "../refusal";
import { same } from "../values";
import { chargesIn, isMerchant, moneyOf, priceOf, stacksOf } from "./goods";
import type { Holder, Stack } from "./goods";

/** Some pieces of the item with this id. */
export interface Lot {
  item: string;
  count: number;
}

export interface Pieces {
  stack: Stack;
  count: number;
}

/** Refuses a lot that the giver does not have in full. */
export function piecesOf(giver: Holder, lots: readonly Lot[]): Pieces[] {
  const stacks = stacksOf(giver);
  return lots.map(({ item, count }, index) => {
    if (lots.findIndex((lot) => lot.item === item) < index) throw new Refusal("unknownOption", { value: item });
    const stack = stacks.find(({ id }) => id === item);
    if (!stack) throw new Refusal("goodsGone", { name: giver.name });
    // An empty stack can change hands too.
    requireWhole("pieces", count, Math.min(1, stack.quantity), MAX_COUNT);
    if (count > stack.quantity) throw new Refusal("tooFew", { item: stack.name, left: stack.quantity });
    return { stack, count };
  });
}

export const totalPrice = (giver: Holder, taker: Holder, goods: readonly Pieces[]): number =>
  sum(goods.map(({ stack, count }) => priceOf(giver, taker, stack, count)));

export function spendCoins(draft: Draft, payer: Holder, coins: number): void {
  if (coins > moneyOf(payer)) throw new Refusal("tooPoor", { name: payer.name, needs: coins, has: moneyOf(payer) });
  add(draft, payer, "money", -coins);
}

export function moveCoins(draft: Draft, giver: Holder, taker: Holder, coins: number): void {
  requireWhole("coins", coins, 0, MAX_MONEY);
  spendCoins(draft, giver, coins);
  if (moneyOf(taker) + coins > MAX_MONEY) throw new Refusal("noRoom", { name: taker.name });
  add(draft, taker, "money", coins);
}

/** All that tells one kind of gear from another. */
function kindOf(data: ItemData): object {
  const { type, name, effects = [] } = Object(data);
  return { type, name, effects, system: { ...data.system, quantity: 0, equipped: false } };
}

function takeOut(draft: Draft, giver: Holder, { stack, count }: Pieces, spent: number): void {
  // A merchant keeps the empty shelf, for the GM to fill again.
  if (count === stack.quantity && !isMerchant(giver)) return set(draft, giver, `item.${stack.id}`, null);
  add(draft, giver, `items.${stack.id}.quantity`, -count);
  add(draft, giver, `items.${stack.id}.spent`, -spent);
}

/** `placeOf` gives the id and the place on the sheet of the nth new item. */
export function moveGoods(
  draft: Draft,
  giver: Holder,
  taker: Holder,
  goods: readonly Pieces[],
  placeOf: (index: number) => Pick<ItemData, "_id" | "sort">,
): void {
  const held = stacksOf(taker);
  goods.forEach(({ stack, count }, index) => {
    const spent = count * stack.charges - chargesIn(stack, count);
    takeOut(draft, giver, { stack, count }, spent);
    // Gear with charges stays apart, since Undo could not tell whose charges had been used.
    const twin = held.find(
      ({ data, quantity }) => !stack.charges && quantity + count <= MAX_COUNT && same(kindOf(data), kindOf(stack.data)),
    );
    if (twin) {
      twin.quantity += count;
      return add(draft, taker, `items.${twin.id}.quantity`, count);
    }
    const equipped = isMerchant(giver) && taker.kind === "character" && hasRoomFor(taker, Object(stack.data.system));
    const data = withSystem({ ...stack.data, ...placeOf(index) }, { quantity: count, spent, equipped });
    set(draft, taker, `item.${data._id}`, data);
  });
}

/** 12.5: gives each an equal share, and returns it. The remainder stays, and so does the giver's own share. */
export function splitCoins(draft: Draft, giver: Holder, members: readonly Holder[], coins: number): number {
  requireWhole("coins", coins, 0, MAX_MONEY);
  if (coins > moneyOf(giver)) throw new Refusal("tooPoor", { name: giver.name, needs: coins, has: moneyOf(giver) });
  const share = members.length && Math.floor(coins / members.length);
  if (!share) throw new Refusal("tooFewCoins", { coins, members: members.length });
  for (const member of members) if (member !== giver) moveCoins(draft, giver, member, share);
  return share;
}
