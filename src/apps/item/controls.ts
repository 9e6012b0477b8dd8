// What the item templates draw. A path is relative to the item's `system`.
import { MAX_COUNT } from "../../rules";
import { t } from "../../text/translate";
import { marked } from "../base/options";
import type { Option } from "../base/options";

export interface OptionGroup {
  label: string;
  options: Option[];
}

/** How a control's value becomes data, where it is not stored as it is. */
export type Reading = "check" | "effectKind" | "trait" | "set" | "traits" | "append";

/** The context of `{{> animusz.item.control}}`. */
export interface Control {
  kind: "number" | "text" | "prose" | "flag" | "menu";
  path: string;
  label: string;
  value: string | number | boolean;
  reading?: Reading;
  min?: number;
  max?: number;
  groups?: OptionGroup[];
  /** The id of a list of suggestions, after the sheet's own. */
  list?: string;
  placeholder?: string;
  /** Takes a whole row. */
  wide?: boolean;
}

export interface Row {
  controls: Control[];
  /** For a line: what it does. */
  inner?: List;
  /** For a line: the symbol beside its number. */
  symbol?: string;
}

/** The context of `{{> animusz.item.rows}}`: an array whose entries can be added and removed. */
export interface List {
  path: string;
  rows: (Row & { remove: string })[];
  add: string;
  /** What `add` appends, as JSON; absent when there is no room for more. */
  blank?: string;
  /** Whether the controls show their labels. */
  captions?: boolean;
}

/** The context of `{{> animusz.item.tags}}`: an array of identifiers. */
export interface Tags {
  path: string;
  tags: { label: string; remove: string }[];
  adder: Control;
}

/** The context of `{{> animusz.item.section}}`. */
export interface Section {
  title?: string;
  hint?: string;
  controls?: Control[];
  list?: List;
  tags?: Tags;
  /** Sentences in place of controls. */
  facts?: { term?: string; text: string }[];
}

export const label = (key: string): string => t(`Item.${key}`);

export const number = (path: string, text: string, value: number, min = 0, max = MAX_COUNT): Control => ({
  kind: "number",
  path,
  label: text,
  value,
  min,
  max,
});

export const words = (path: string, text: string, value: string): Control => ({
  kind: "text",
  path,
  label: text,
  value,
});

export const flag = (path: string, text: string, value: boolean): Control => ({
  kind: "flag",
  path,
  label: text,
  value,
});

export function groupedMenu(path: string, text: string, value: string, groups: readonly OptionGroup[]): Control {
  const shown = groups.map((group) => ({ ...group, options: marked(group.options, value) }));
  return { kind: "menu", path, label: text, value, groups: shown.filter(({ options }) => options.length) };
}

export const menu = (path: string, text: string, value: string, options: Option[]): Control =>
  groupedMenu(path, text, value, [{ label: "", options }]);

/** Options named by `nameOf`, or by the strings of a group; `blank` names the empty choice, if there is one. */
export function optionsOf(
  values: readonly string[],
  nameOf: string | ((value: string) => string),
  blank = "",
): Option[] {
  const options = values.map((value) => ({
    value,
    label: typeof nameOf === "string" ? t(`${nameOf}.${value}`) : nameOf(value),
  }));
  return blank ? [{ value: "", label: blank }, ...options] : options;
}

/** `noun` picks the wording of the buttons that add and remove. */
export function listOf<Entry>(
  path: string,
  noun: string,
  entries: readonly Entry[],
  blank: Entry | undefined,
  rowOf: (entry: Entry, path: string) => Row,
): List {
  const remove = label(`remove.${noun}`);
  const rows = entries.map((entry, index) => ({ ...rowOf(entry, `${path}.${index}`), remove }));
  return { path, rows, add: label(`add.${noun}`), blank: JSON.stringify(blank) };
}

export const tagsOf = (adder: Control, names: readonly string[]): Tags => ({
  path: adder.path,
  tags: names.map((name) => ({ label: name, remove: t("Item.remove.tag", { name }) })),
  adder,
});
