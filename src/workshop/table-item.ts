// A condition, a talent or a piece of gear as the workshop reads and writes it.
import { blankFace, isOneOf } from "../rules";
import { fieldsOf } from "./item-fields";
import type { Stored } from "./item-fields";
import { initialOf } from "./json-shapes";
import { ITEM_TYPES, kindOf } from "./kinds";
import type { ItemType, Kind } from "./kinds";
import { tidyFace, tidyNaming } from "./table-card";
import type { Naming, TableCard } from "./table-card";

/** It has just the fields of its type. */
export interface TableItem extends Naming, Partial<Omit<Stored, "identifier">> {
  type: ItemType;
}

/** Whatever a table or a JSON file holds. */
export type Entry = TableCard | TableItem;

export interface ReadEntry {
  card: Entry;
  /** Whether its identifier was made from its name. */
  derived: boolean;
}

export const isItem = (entry: Entry): entry is TableItem => isOneOf(ITEM_TYPES, entry.type);

/** The type of the item that an entry becomes. */
export const typeOf = (entry: Entry): ItemType | "action" => (isItem(entry) ? entry.type : "action");

export const kindOfEntry = (entry: Entry): Kind => kindOf(typeOf(entry));

/** The one form of all the items that play alike, with whatever was left out filled in. */
export function tidyItem(given: TableItem): TableItem {
  const fields = fieldsOf(given.type);
  const item: TableItem = { ...tidyNaming(given), type: given.type };
  for (const { key, format } of fields) {
    const value = given[key] ?? initialOf(format.json);
    Object.assign(item, { [key]: format.tidy?.(value) ?? value });
  }
  if (kindOf(item.type) === "gear") item.use = tidyFace(given.use ?? blankFace());
  for (const { key, guess } of fields)
    Object.assign(item, { [key]: given[key] === undefined ? (guess?.(item) ?? item[key]) : item[key] });
  return item;
}
