// Ids, addresses and stamps of shipped documents.
import { createHash } from "node:crypto";
import { SYSTEM_ID } from "../../../src/foundry/system";
import { isOneOf } from "../../../src/rules";
import type { Language } from "../languages";
import { ITEM_PACKS, JOURNAL_PACKS } from "./types";
import type { Doc, ItemDoc, ItemSystems, ItemType, PackName } from "./types";

/** The oldest build of Foundry that we support: a stamp newer than the running one breaks a pack. */
const CORE_VERSION = "13.347";

/** Foundry spaces sort keys so that one can be put between two others. */
export const SORT_STEP = 100_000;

/** Sixteen letters and digits that depend on the key alone, so that links survive every build. */
export const idOf = (key: string): string =>
  createHash("sha256").update(key).digest("base64").replace(/[+/=]/g, "").slice(0, 16);

export const newDoc = (key: string, name: string): Doc => ({
  _id: idOf(key),
  name,
  _stats: { coreVersion: CORE_VERSION, systemId: SYSTEM_ID },
});

export const documentNameOf = (pack: PackName): "Item" | "Actor" | "JournalEntry" | "Adventure" => {
  if (pack === "campaign") return "Adventure";
  return isOneOf(ITEM_PACKS, pack) ? "Item" : isOneOf(JOURNAL_PACKS, pack) ? "JournalEntry" : "Actor";
};

/** An Adventure shares the id of its text, so that its pack's index is enough to tell whether a world has it. */
export const keyOf = (language: Language, pack: PackName | "scenes", identifier: string): string =>
  `${language}-${pack === "campaign" ? "adventure" : pack}/${identifier}`;

export const uuidOf = (language: Language, pack: PackName, identifier: string): string =>
  `Compendium.${SYSTEM_ID}.${language}-${pack}.${documentNameOf(pack)}.${idOf(keyOf(language, pack, identifier))}`;

export const ofType = <Type extends ItemType>(
  items: Iterable<ItemDoc>,
  type: Type,
): (ItemDoc & { system: ItemSystems[Type] })[] =>
  [...items].filter((item): item is ItemDoc & { system: ItemSystems[Type] } => item.type === type);
