// What a table can hold. Besides action cards, these types of item have a row each.
import { GEAR_TYPES, isOneOf } from "../rules";

export const KINDS = ["action", "condition", "talent", "gear"] as const;
export const ITEM_TYPES = ["condition", "talent", ...GEAR_TYPES] as const;

export type Kind = (typeof KINDS)[number];
export type ItemType = (typeof ITEM_TYPES)[number];

/** Of an item's type. Weapons, armour and other gear share a table. */
export const kindOf = (type: ItemType | "action"): Kind => (isOneOf(GEAR_TYPES, type) ? "gear" : type);
