import { GEAR_TYPES, send } from "../commands";
import { CareerModel } from "../data/item/models";
import { actorAt, characterOf } from "../data/snapshots";
import { isOneOf, talentsLost } from "../rules";
import { t } from "../text/translate";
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

/** Takes an item dropped from elsewhere. Gear from another of the user's actors moves; all else is copied. */
export async function dropItem(actor: Actor.Implementation, item: Item.Implementation): Promise<boolean> {
  const giver = actorAt(item.actor?.uuid ?? "");
  if (giver && giver !== actor && isOneOf(GEAR_TYPES, item.type)) {
    return (await send({ kind: "handOver", actor: giver.uuid, item: item.id ?? "", to: actor.uuid })).ok;
  }
  return (
    (await agreesToCareer(actor, item)) && (await send({ kind: "addItems", actor: actor.uuid, items: [item.uuid] })).ok
  );
}
