// What a table holds, and so which words its header is read in.
import Papa from "papaparse";
import { findHeader, HEAD } from "./header";
import type { ColumnMap, Header, HeaderWords } from "./header";
import { columnOf, fieldsOf } from "./item-fields";
import { ITEM_TYPES, kindOf } from "./kinds";
import type { Kind } from "./kinds";
import type { Vocabulary } from "./vocabulary";

export const headerWords = (kind: Kind, words: Vocabulary): HeaderWords =>
  kind === "action" ? words : { line: words.line, column: words.itemColumn };

/** A type in one of the first rows decides. Without any, a table is of cards unless its columns say otherwise. */
function likelyKind(text: string, { delimiter, row, columns }: Header, words: Vocabulary): Kind {
  const has = (key: string): boolean => columns.some((column) => column.key === key);
  const index = columns.find(({ key }) => key === "type")?.index ?? -1;
  const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: row + HEAD.rows });
  const typed = data.slice(row).map((cells) => cells[index] ?? "");
  const [type] = typed.flatMap((cell) => words.itemType.read(cell) ?? []);
  // Weapons are melee or ranged too.
  const ofCards = typed.some((cell) => words.type.read(cell) && !words.weaponKind.read(cell));
  if (ofCards || has("stance")) return "action";
  if (type) return kindOf(type);
  if (has("usable") || has("consumed")) return "gear";
  const told = ITEM_TYPES.find((each) => fieldsOf(each).some((field) => field.telling && has(columnOf(field))));
  // A table of cards may have a column for its author's own prices or categories.
  return told && !has("test") && !columns.some(({ line }) => line) ? kindOf(told) : "action";
}

export function layoutOf(
  text: string,
  words: Vocabulary,
  mapped: ColumnMap,
  chosen?: Kind,
): { kind: Kind; header: Header } {
  const header = findHeader(text, headerWords("gear", words), mapped);
  const kind = chosen ?? likelyKind(text, header, words);
  return { kind, header: kind === "action" ? findHeader(text, words, mapped) : header };
}
