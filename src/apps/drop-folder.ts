// A whole folder dropped on a sheet.
import { identifierOf } from "../data/catalogue";
import { TalentModel } from "../data/item/models";
import { characterOf, owned } from "../data/snapshots";
import { byName } from "../foundry/languages";
import { GEAR_TYPES, isOneOf, ownershipRefusal } from "../rules";
import { notify } from "../text/notify";
import { listText, t } from "../text/translate";
import { give } from "./drops";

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
