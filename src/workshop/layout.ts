// What a table holds, and so which words its header is read in.
import Papa from "papaparse";
import { findHeader, HEAD } from "./header";
import type { Column, ColumnMap, Header, HeaderWords } from "./header";
import { columnOf, fieldsOf } from "./item-fields";
import { ITEM_TYPES, kindOf } from "./kinds";
import type { Kind } from "./kinds";
import type { Vocabulary } from "./vocabulary";

export const headerWords = (kind: Kind, words: Vocabulary): HeaderWords =>
  kind === "action" ? words : { line: words.line, column: words.itemColumn };

/** `by` is the header of the column that told, where that leaves room for doubt. */
interface Likely {
  kind: Kind;
  by?: string;
}

/** Columns of a card's face. With one of them, a table that the first release read as cards is still read so. */
const OF_A_FACE = ["test", "mis", "difficulty", "requirements", "rules", "recharge"];

/** A table of cards may have such columns for its author's own use. */
const AUTHORS_OWN = ["price", "category", "damage"];

/** A type in one of the first rows decides. Without any, a table is of cards unless its columns say otherwise. */
function likelyKind(text: string, { delimiter, row, columns }: Header, words: Vocabulary): Likely {
  const find = (key: string): Column | undefined => columns.find((column) => column.key === key);
  const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: row + HEAD.rows });
  const cellsOf = (key: string): string[] => data.slice(row).map((cells) => cells[find(key)?.index ?? -1] ?? "");
  const [type] = cellsOf("type").flatMap((cell) => words.itemType.read(cell) ?? []);
  // Weapons are melee or ranged too.
  const ofCards = cellsOf("type").some((cell) => words.type.read(cell) && !words.weaponKind.read(cell));
  if (ofCards || find("stance")) return { kind: "action" };
  if (type) return { kind: kindOf(type) };
  if (find("usable") ?? find("consumed")) return { kind: "gear" };

  const tells = (key: string): boolean =>
    !!find(key) && (key !== "category" || cellsOf(key).some((cell) => words.category.read(cell)));
  const telling = ITEM_TYPES.flatMap((each) =>
    fieldsOf(each).flatMap((field) => (field.telling ? { kind: kindOf(each), key: columnOf(field) } : [])),
  ).filter(({ key }) => tells(key));
  const [told] = telling;
  const ofFace = ({ key, line }: Column): boolean =>
    !!line || (OF_A_FACE.includes(key) && !(key === "recharge" && told?.kind === "talent"));
  if (!told || columns.some(ofFace)) return { kind: "action" };
  const doubtful = telling.every(({ key }) => AUTHORS_OWN.includes(key));
  return { kind: told.kind, by: doubtful ? find(told.key)?.header : undefined };
}

export function layoutOf(
  text: string,
  words: Vocabulary,
  mapped: ColumnMap,
  chosen?: Kind,
): Likely & { header: Header } {
  const header = findHeader(text, headerWords("gear", words), mapped);
  const likely = chosen ? { kind: chosen } : likelyKind(text, header, words);
  return { ...likely, header: likely.kind === "action" ? findHeader(text, words, mapped) : header };
}
