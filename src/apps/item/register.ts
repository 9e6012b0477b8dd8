import { ITEM_MODELS } from "../../data/models";
import { SYSTEM_ID } from "../../foundry/system";
import { ActionSheet } from "./action-sheet";
import { PlainItemSheet } from "./item-sheet";

export function registerItemSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const others = Object.keys(ITEM_MODELS).filter((type) => type !== "action");
  const options = { makeDefault: true, label: "ANIMUSZ.Item.sheet" };
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, ActionSheet, { ...options, types: ["action"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, PlainItemSheet, { ...options, types: others });
}
