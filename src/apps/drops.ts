import { send } from "../commands";
import { identifierOf } from "../data/catalogue";
import { CareerModel, TalentModel } from "../data/item/models";
import { actorAt, characterOf, owned } from "../data/snapshots";
import { byName } from "../foundry/languages";
import { GEAR_TYPES, isOneOf, listPrice, ownershipRefusal, talentsLost } from "../rules";
import { notify } from "../text/notify";
import { listText, t } from "../text/translate";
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
async function give(actor: Actor.Implementation, intent: Parameters<typeof send>[0]): Promise<boolean> {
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

/** No source says that Foundry's own `getSubfolders` looks inside a compendium. */
function withSubfolders(folder: Folder.Implementation): Folder.Implementation[] {
  const all = game.packs.get(folder.pack ?? "")?.folders.contents ?? game.folders.contents;
  return [folder, ...all.filter(({ _source }) => _source.folder === folder.id).flatMap(withSubfolders)];
}

/** What a folder and its subfolders hold. A compendium's folder lists only index entries, so each is fetched. */
export function documentsIn(folder: Folder.Implementation): Promise<unknown[]> {
  const entries = withSubfolders(folder).flatMap(({ contents }): { uuid: string }[] => contents);
  return Promise.all(entries.map(({ uuid }) => foundry.utils.fromUuid(uuid)));
}

/** Gives a character all of a folder's items that they can take, in one command, and names the rest. */
export async function dropFolder(actor: Actor.Implementation, folder: Folder.Implementation): Promise<boolean> {
  const items = (await documentsIn(folder)).filter((found) => found instanceof Item).filter(({ visible }) => visible);
  const character = characterOf(actor);
  const taken: Item.Implementation[] = [];
  const left: string[] = [];
  for (const item of items.sort(byName)) {
    const twin = (other: Item.Implementation): boolean =>
      other.type === item.type && identifierOf(other) === identifierOf(item);
    const talent = owned(item, TalentModel);
    const unfit =
      // Each of these replaces the one held or takes effect at once, which is a choice to make on its own.
      isOneOf(["career", "partyCard", "condition", "circumstance"], item.type) ||
      (!isOneOf(GEAR_TYPES, item.type) && (!character || [...actor.items, ...taken].some(twin))) ||
      (character && talent && ownershipRefusal(character, talent));
    if (unfit) left.push(item.name);
    else taken.push(item);
  }
  if (!items.length) notify("info", t("Sheet.folderEmpty", { folder: folder.name }));
  if (left.length) notify("info", t("Sheet.folderLeft", { names: listText(left) }));
  return taken.length > 0 && give(actor, { kind: "addItems", actor: actor.uuid, items: taken.map(({ uuid }) => uuid) });
}
