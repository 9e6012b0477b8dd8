import { send } from "../commands";
import { CareerModel } from "../data/item/models";
import { actorAt } from "../data/actors";
import { characterOf } from "../data/snapshots";
import { GEAR_TYPES, isOneOf, listPrice, talentsLost } from "../rules";
import { t } from "../text/translate";
import { reveal } from "./actor/reveal";
import { confirm } from "./base/dialogs";

/** 5.2: a change of career is confirmed first, with the talents that it costs. */
async function agreesToCareer(actor: Actor.Implementation, item: Item.Implementation): Promise<boolean> {
  const character = characterOf(actor);
  if (!character || !(item.system instanceof CareerModel)) return true;
  const held = character.career;
  const details = talentsLost(character, item.system).map(({ name }) => name);
  if (held ? held.identifier === item.system.identifier : !details.length) return true;
  const change = t(details.length ? "Drop.careerLosing" : "Drop.career", { name: character.name, career: item.name });
  const question = held && character.hero ? `${t("Drop.careerFree")} ${change}` : change;
  return confirm({ title: t("Drop.careerTitle"), question, details });
}

/** Sends a command that gives an actor items, and points them out on its sheet. */
export async function give(actor: Actor.Implementation, intent: Parameters<typeof send>[0]): Promise<boolean> {
  const before = new Set(actor.items.keys());
  const { ok } = await send(intent);
  const added = actor.items.filter(({ id }) => !before.has(id ?? ""));
  if (ok) await reveal(actor, added);
  return ok;
}

/** Takes an item dropped from elsewhere. Gear from another of the user's actors moves; all else is copied. */
export async function dropItem(actor: Actor.Implementation, item: Item.Implementation): Promise<boolean> {
  const giver = actorAt(item.actor?.uuid ?? "");
  if (giver && giver !== actor && isOneOf(GEAR_TYPES, item.type)) {
    return give(actor, { kind: "handOver", actor: giver.uuid, item: item.id ?? "", to: actor.uuid });
  }
  return (
    (await agreesToCareer(actor, item)) && give(actor, { kind: "addItems", actor: actor.uuid, items: [item.uuid] })
  );
}

/** 12.1: pays for gear from the catalogue out of the actor's own money. */
export const buyItem = (actor: Actor.Implementation, item: Item.Implementation): Promise<boolean> =>
  give(actor, { kind: "addItems", actor: actor.uuid, items: [item.uuid], price: listPrice(item.system) });
