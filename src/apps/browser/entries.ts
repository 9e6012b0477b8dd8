// What the browser lists: the items and opponents that this user may see, each with the words it is found by.
import { NpcModel } from "../../data/actor/models";
import { catalogueOf, shippedItems, shippedPack } from "../../data/catalogue";
import { isCopyOf } from "../../data/imports";
import { ActionModel, TalentModel } from "../../data/item/models";
import type { ItemType } from "../../data/models";
import { byName } from "../../foundry/languages";
import { learningText } from "../../text/learning";
import { listText, t, threatText } from "../../text/translate";
import { fold } from "../../workshop/fold";
import { summaryOf } from "../actor/views/summary";

export type Listed = Item.Implementation | Actor.Implementation;
export type ListedType = ItemType | "npc";

export interface Entry {
  document: Listed;
  summary: string;
  /** Its name and summary, folded for searching. */
  words: string;
}

export const typeName = (type: string): string =>
  type === "npc" ? t("Browser.opponent") : game.i18n.localize(`TYPES.Item.${type}`);

function itemSummary(item: Item.Implementation): string {
  const { system } = item;
  const learning = (system instanceof ActionModel || system instanceof TalentModel) && learningText(system);
  return [summaryOf(item), learning].filter(Boolean).join(" · ");
}

function opponentSummary({ system, items }: Actor.Implementation): string {
  if (!(system instanceof NpcModel)) return "";
  return [
    system.threat && threatText(system.threat),
    system.rank ? t("Browser.boss", { rank: system.rank }) : system.minion && t("Browser.minion"),
    listText(items.filter(({ type }) => type === "action").map(({ name }) => name)),
  ]
    .filter(Boolean)
    .join(" · ");
}

const entryWith = (document: Listed, summary: string): Entry => ({
  document,
  summary,
  words: fold(`${document.name} ${summary}`),
});

/** A world may have thousands of items, and the list is made again for each letter typed. */
const known = new WeakMap<Listed, { modified: unknown; entry: Entry }>();

function entryOf(document: Listed): Entry {
  if (!(document instanceof Item)) return entryWith(document, opponentSummary(document));
  const [cached, modified] = [known.get(document), document._stats.modifiedTime];
  const entry = cached && cached.modified === modified ? cached.entry : entryWith(document, itemSummary(document));
  known.set(document, { modified, entry });
  return entry;
}

const isObserved = (document: Listed): boolean => document.testUserPermission(game.user, "OBSERVER");

async function shippedOpponents(): Promise<Actor.Implementation[]> {
  const pack = shippedPack("opponents");
  const packed: unknown[] = pack?.visible ? await pack.getDocuments() : [];
  return packed.filter((actor) => actor instanceof Actor);
}

/** The world's copy of a shipped opponent takes its place, unless it was renamed into someone else. */
export const standInFor = (shipped: Actor.Implementation): Actor.Implementation | undefined =>
  game.actors.find((actor) => actor.name === shipped.name && isCopyOf(shipped.id ?? "", actor));

function opponentsWith(shipped: readonly Actor.Implementation[]): Actor.Implementation[] {
  const world = game.actors.filter(({ type }) => type === "npc");
  return [...shipped.filter((actor) => !standInFor(actor)), ...world];
}

/** Reads the compendia once. The function that it gives lists them by name, with the world as it is at that moment. */
export async function loadEntries(types: readonly ListedType[]): Promise<() => Entry[]> {
  const lists = await Promise.all(
    types.map(async (type): Promise<() => Listed[]> => {
      if (type === "npc") {
        const shipped = await shippedOpponents();
        return () => opponentsWith(shipped);
      }
      const shipped = await shippedItems(type);
      return () => catalogueOf(type, shipped);
    }),
  );
  return () =>
    lists
      .flatMap((list) => list())
      .filter(isObserved)
      .sort(byName)
      .map(entryOf);
}
