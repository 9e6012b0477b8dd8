// What the commands that add gear and those that move it share.
import { Refusal } from "../../rules";
import type { Holder, ItemData } from "../../rules";
import { itemIdFor } from "./command";
import type { Command, Decision } from "./command";
import { report } from "./report";

type Counted = readonly [name: string, count: number];

/** The gap that Foundry leaves between the sort values of neighbours. */
const SORT_GAP = 100_000;

/** The id of the nth item that a command puts on an actor, and its place, last on the sheet. */
export const placeOf = (command: Command, actor: string, index: number): Pick<ItemData, "_id" | "sort"> => ({
  _id: itemIdFor(command, index),
  sort: Math.max(0, ...command.world.items(actor).map((held) => held.sort)) + (index + 1) * SORT_GAP,
});

export function holderIn({ draft }: Command, uuid: string): Holder {
  const holder = draft.find(uuid);
  if (!holder || holder.kind === "tracker") throw new Refusal("actorGone");
  return holder;
}

export const goodsText = (goods: readonly Counted[]): string =>
  goods.map(([name, count]) => (count === 1 ? name : `${name} ×${count}`)).join(", ");

/** 12.6: the line that a player leaves for the GM. */
export function reportUnpaid(command: Command, { name }: Holder, goods: readonly Counted[], worth: number): Decision {
  if (command.sender.isGM) return {};
  const post = report(command, { kind: "unpaid", name, subject: goodsText(goods), worth });
  return { post: { ...post, whisper: command.world.gmIds() } };
}
