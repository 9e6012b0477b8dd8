import { getProperty } from "../../../common/utils";
import { DocumentSheetV2 } from "../api/document-sheet";
import type { Context } from "../api/options";
import { AdventureImporter } from "./adventure-importer";
import { ActiveEffectConfig } from "./effect-config";
import { JournalSheet } from "./journal-sheet";

type SheetClass = new (options: Context) => DocumentSheetV2;
type Registration = { documentName: string; sheet: SheetClass; types?: string[]; makeDefault?: boolean };

const registered: Registration[] = [
  { documentName: "ActiveEffect", sheet: ActiveEffectConfig },
  { documentName: "Adventure", sheet: AdventureImporter },
  { documentName: "JournalEntry", sheet: JournalSheet },
  { documentName: "JournalEntryPage", sheet: JournalSheet },
];

export function registerSheet(
  { documentName }: { documentName: string },
  _scope: string,
  sheet: SheetClass,
  { types, makeDefault }: Partial<Registration> = {},
): void {
  if (!(sheet.prototype instanceof DocumentSheetV2)) throw new Error(`${sheet.name} is not a DocumentSheetV2.`);
  registered.push({ documentName, sheet, types, makeDefault });
}

/** Core has no sheet for an actor or an item. */
export function sheetClassFor(document: ClientDocument): SheetClass | undefined {
  const type = String(getProperty(document, "type"));
  const fitting = registered.filter(
    ({ documentName, types }) => documentName === document.documentName && (!types?.length || types.includes(type)),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting[0])?.sheet;
}
