// Goods and coins that change hands, and what the GM opens to the players.
import {
  add,
  canBeOpened,
  controls,
  isMerchant,
  isOpen,
  isPartOf,
  MAX_COUNT,
  MAX_MONEY,
  mayGiveTo,
  mayTakeFrom,
  membersOf,
  moneyOf,
  moveCoins,
  moveGoods,
  partyIn,
  piecesOf,
  Refusal,
  requireWhole,
  set,
  splitCoins,
  stacksOf,
  totalPrice,
} from "../../rules";
import type { Holder, Lot, Reach } from "../../rules";
import { ownedActor, requireGm } from "./command";
import type { Command, Decision, Handler } from "./command";
import { goodsText, holderIn, placeOf, reportUnpaid } from "./goods";
import { report } from "./report";

export interface Transfer {
  /** Who gives or sells. */
  actor: string;
  to: string;
  goods?: Lot[];
  coins?: number;
  /** What the sender was shown that the goods cost. A GM who leaves it out gives them for nothing. */
  price?: number;
}

const reachOf = ({ draft, world, sender }: Command): Reach => ({
  find: draft.find,
  owns: (uuid) => world.owns(sender, uuid),
});

/** The refusal does not name what is closed, since the player may not know of it. */
function refuseUnless(allowed: boolean, holder: Holder): void {
  if (allowed) return;
  throw canBeOpened(holder) && !isOpen(holder)
    ? new Refusal("notOpen")
    : new Refusal("notOwner", { name: holder.name });
}

function requireCoinsFree(reach: Reach, giver: Holder): void {
  refuseUnless(isMerchant(giver) ? controls(reach, giver) : mayTakeFrom(reach, giver), giver);
}

/** Everyone reads of it, unless it involves what the GM has not opened. */
function told(command: Command, holders: Holder[], facts: Parameters<typeof report>[1]): Decision {
  const secret = holders.some((holder) => canBeOpened(holder) && !isOpen(holder));
  const whisper = secret ? [...new Set([command.sender.id, ...command.world.gmIds()])] : [];
  return { post: { ...report(command, facts), whisper } };
}

const transfer: Handler<Transfer> = ({ goods: lots = [], coins = 0, ...intent }, command) => {
  const [{ draft, sender }, reach] = [command, reachOf(command)];
  const [giver, taker] = [holderIn(command, intent.actor), holderIn(command, intent.to)];
  refuseUnless(mayTakeFrom(reach, giver), giver);
  refuseUnless(mayGiveTo(reach, taker), taker);
  // A player is always one side of it, and so never spends another's coins.
  refuseUnless(controls(reach, giver) || controls(reach, taker), taker);
  if (coins) requireCoinsFree(reach, giver);
  if (giver === taker || (!lots.length && !coins)) return {};

  const goods = piecesOf(giver, lots);
  const fixed = goods.find(({ stack }) => isPartOf(giver, stack) && !controls(reach, giver));
  if (fixed) throw new Refusal("goodsGone", { name: giver.name });
  const price = sender.isGM && intent.price === undefined ? 0 : totalPrice(giver, taker, goods);
  if (price !== (intent.price ?? 0)) throw new Refusal("newPrice", { price });
  if (price && !isMerchant(taker)) refuseUnless(controls(reach, taker), taker);
  moveCoins(draft, taker, giver, price);
  moveCoins(draft, giver, taker, coins);
  moveGoods(draft, giver, taker, goods, (index) => placeOf(command, taker.uuid, index));

  const subject = goodsText(goods.map(({ stack, count }) => [stack.name, count]));
  if (!price)
    return told(command, [giver, taker], { kind: "handover", name: `${giver.name} → ${taker.name}`, subject });
  const facts = isMerchant(giver)
    ? ({ kind: "bought", name: taker.name } as const)
    : ({ kind: "sold", name: giver.name } as const);
  return told(command, [giver, taker], { ...facts, subject });
};

/** A whole stack, as when it is dragged from one sheet to another. */
const handOver: Handler<{ actor: string; item: string; to: string }> = ({ actor, item, to }, command) => {
  const count = stacksOf(holderIn(command, actor)).find(({ id }) => id === item)?.quantity ?? 1;
  return transfer({ actor, to, goods: [{ item, count }] }, command);
};

const split: Handler<{ actor: string; party: string; coins: number }> = (intent, command) => {
  const [giver, party, reach] = [
    holderIn(command, intent.actor),
    partyIn(command.draft, intent.party),
    reachOf(command),
  ];
  requireCoinsFree(reach, giver);
  refuseUnless(controls(reach, party), party);
  splitCoins(command.draft, giver, membersOf(command.draft, party), intent.coins);
  return told(command, [giver], { kind: "split", name: giver.name });
};

const open: Handler<{ actors: string[]; open: boolean }> = (intent, command) => {
  requireGm(command);
  const holders = [...new Set(intent.actors)].map((uuid) => holderIn(command, uuid));
  const changing = holders.filter((holder) => canBeOpened(holder) && isOpen(holder) !== !!intent.open);
  if (!changing.length) return {};
  for (const holder of changing) set(command.draft, holder, "open", !!intent.open);
  // Numbered tokens of one kind are named once.
  const kinds = changing.map(({ name }) => name.replace(/ \(\d+\)$/, ""));
  const counted = [...new Set(kinds)].map((kind) => [kind, kinds.filter((other) => other === kind).length] as const);
  const name = changing.length > 1 ? goodsText(counted) : (changing[0]?.name ?? "");
  const post = report(command, { kind: intent.open ? "opened" : "closed", name });
  return { post: { ...post, whisper: intent.open ? [] : command.world.gmIds() } };
};

/** 12.6: a player has typed in more of an item or, with none named, more money. */
const raise: Handler<{ actor: string; item?: string; more: number }> = ({ actor, item, more }, command) => {
  const holder = holderIn(command, ownedActor(command, actor).uuid);
  const stack = stacksOf(holder).find(({ id }) => id === item);
  if (item && !stack) throw new Refusal("itemGone");
  requireWhole(stack ? "pieces" : "coins", more, 1, stack ? MAX_COUNT - stack.quantity : MAX_MONEY - moneyOf(holder));
  add(command.draft, holder, stack ? `items.${stack.id}.quantity` : "money", more);
  return reportUnpaid(command, holder, stack ? [[stack.name, more]] : [], more * (stack?.price ?? 0));
};

export const TRADE_HANDLERS = { transfer, handOver, split, open, raise };
