// Where cards come from and go to. A place is "" for the whole world, a compendium's id, or a folder's or actor's UUID.
import { tableItems } from "../../commands/cards";
import type { Destination, HeldCard } from "../../commands/cards";
import { actorAt } from "../../data/actors";
import { isCreature } from "../../data/snapshots";
import { byName, compareText } from "../../foundry/languages";
import { isOneOf } from "../../rules";
import { t } from "../../text/translate";
import { ITEM_TYPES, kindOf, KINDS } from "../../workshop/kinds";
import type { Kind } from "../../workshop/kinds";
import type { Option } from "../base/options";
import { groupedMenu, menu, optionsOf } from "../item/controls";
import type { Control } from "../item/controls";

export interface Source {
  name: string;
  cards: HeldCard[];
  actor?: Actor.Implementation;
}

const byLabel = (a: Option, b: Option): number => compareText(a.label, b.label);

const itemPacks = (): foundry.documents.collections.CompendiumCollection.Any[] =>
  game.packs.filter((pack) => pack.metadata.type === "Item" && pack.visible);

const itemFolders = (): Folder.Stored[] => game.folders.filter(({ type }) => type === "Item");

const pathOf = (folder: Folder.Implementation): string =>
  folder.folder ? `${pathOf(folder.folder)} / ${folder.name}` : folder.name;

const isInside = (folder: Folder.Implementation | null, outer: Folder.Implementation): boolean =>
  !!folder && (folder === outer || isInside(folder.folder, outer));

const folderOptions = (): Option[] =>
  itemFolders()
    .map((folder) => ({ value: folder.uuid, label: pathOf(folder) }))
    .sort(byLabel);

export function sourceMenu(chosen: string): Control {
  const packs = itemPacks().filter(({ index }) =>
    index.some((entry) => isOneOf(["action", ...ITEM_TYPES], Reflect.get(entry, "type"))),
  );
  const actors = game.actors.filter(({ system }) => isCreature(system));
  return groupedMenu("source", t("Workshop.source.label"), chosen, [
    { label: "", options: [{ value: "", label: t("Workshop.source.world") }] },
    { label: t("Workshop.source.folders"), options: folderOptions() },
    {
      label: t("Workshop.source.packs"),
      options: packs.map((pack) => ({ value: pack.collection, label: pack.title })).sort(byLabel),
    },
    {
      label: t("Workshop.source.hands"),
      options: actors.map(({ uuid, name }) => ({ value: uuid, label: name })).sort(byLabel),
    },
  ]);
}

export function destinationMenu(chosen: string): Control {
  const packs = itemPacks()
    // The system's own compendia are replaced by each update, and imported cards with them.
    .filter(({ metadata, locked }) => !locked || metadata.packageType === "world")
    .map(({ collection, title: name, locked }) => ({
      value: collection,
      label: locked ? t("Workshop.import.locked", { name }) : name,
      disabled: locked,
    }));
  return groupedMenu("destination", t("Workshop.import.into"), chosen, [
    { label: "", options: [{ value: "", label: t("Workshop.import.world") }] },
    { label: t("Workshop.source.folders"), options: folderOptions() },
    { label: t("Workshop.source.packs"), options: packs.sort(byLabel) },
  ]);
}

export const destinationAt = (place: string): Destination => ({
  pack: game.packs.get(place)?.collection,
  folder: itemFolders().find(({ uuid }) => uuid === place)?.id,
});

/** A hand keeps the order of its sheet; other cards go by name. A place that is gone stands for the world. */
export async function sourceAt(place: string, actor = actorAt(place)): Promise<Source> {
  if (actor)
    return { name: actor.name, actor, cards: tableItems(actor.items).sort((a, b) => a.item.sort - b.item.sort) };
  const pack = game.packs.get(place);
  const folder = itemFolders().find(({ uuid }) => uuid === place);
  const items = pack
    ? await pack.getDocuments()
    : game.items.filter((item) => !folder || isInside(item.folder, folder));
  const cards = tableItems(items).sort(byName);
  return { name: pack?.title ?? folder?.name ?? game.world.title, cards };
}

/** A source's items of one kind: the one that is wanted or, if it has none of those, the first that it has. */
export function ofKind(all: readonly HeldCard[], wanted: Kind): { kind: Kind; cards: HeldCard[]; kinds: Control } {
  const held = KINDS.filter((each) => all.some(({ type }) => kindOf(type) === each));
  const kind = held.includes(wanted) ? wanted : (held[0] ?? wanted);
  const options = optionsOf(KINDS, "Workshop.kind").map((option) => ({
    ...option,
    disabled: option.value !== kind && !isOneOf(held, option.value),
  }));
  return {
    kind,
    cards: all.filter(({ type }) => kindOf(type) === kind),
    kinds: menu("kind", t("Workshop.kind.label"), kind, options),
  };
}
