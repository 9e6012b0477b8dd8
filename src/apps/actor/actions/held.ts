// What items and Active Effects on a sheet have in common.
import { isCreature } from "../../../data/snapshots";
import { notify } from "../../../text/notify";
import { t } from "../../../text/translate";
import { confirm } from "../../base/dialogs";
import { openMenu } from "../../base/menu";
import type { Press } from "./press";

export async function deleteAfterAsking(held: Item.Implementation | ActiveEffect.Implementation): Promise<void> {
  const yes = t("Sheet.delete");
  const question = t("Sheet.deleteQuestion", { name: held.name, actor: held.parent?.name ?? "" });
  if (await confirm({ title: yes, question, yes })) await held.delete();
}

/** Offers the user's other characters to copy something to, as dragging it onto their sheet would. */
export function offerCopy({ actor, button }: Press, copyTo: (taker: Actor.Implementation) => unknown): void {
  const takers = game.actors.filter((taker) => taker !== actor && taker.isOwner && isCreature(taker.system));
  if (!takers.length) return notify("info", t("Sheet.nobodyToCopyTo"));
  openMenu(
    button,
    takers.map((taker) => ({ icon: "hero", label: taker.name, run: () => copyTo(taker) })),
  );
}
