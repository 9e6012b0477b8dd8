import { send } from "../../commands";
import type { FieldValue } from "../base/fields";

/**
 * 12.6: a player's edit that raises money or a quantity goes as a command, so that it leaves the GM a line.
 * Undefined for any other edit, which the caller then writes itself.
 */
export function raiseByHand(
  edited: Actor.Implementation | Item.Implementation,
  path: string,
  value: FieldValue,
): Promise<unknown> | undefined {
  const [actor, item] = edited instanceof Item ? [edited.actor, edited.id ?? ""] : [edited, undefined];
  if (game.user.isGM || !actor || actor.pack || path !== (item ? "system.quantity" : "system.money")) return undefined;
  const more = Number(value) - Number(foundry.utils.getProperty(edited._source, path));
  return more > 0 ? send({ kind: "raise", actor: actor.uuid, item, more }) : undefined;
}
