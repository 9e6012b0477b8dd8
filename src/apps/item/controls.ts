// What the item templates draw. A path is relative to the item's `system`.
import type { ItemType } from "../../data/models";
import { t } from "../../text/translate";
import { marked } from "../base/options";
import type { Option } from "../base/options";

export interface OptionGroup {
  label: string;
  options: Option[];
}

/** What turns a control's value into data, where it is not stored as it is. */
export type Parser =
  | "check"
  | "effectKind"
  | "costKind"
  | "requirementKind"
  | "prerequisiteKind"
  | "trait"
  | "meter"
  | "set"
  | "traits"
  | "conditionTraits"
  | "append";

interface Labelled {
  path: string;
  label: string;
  parser?: Parser;
  /** Takes a whole row. */
  wide?: boolean;
}

export interface NumberControl extends Labelled {
  kind: "number";
  value: number;
  min: number;
  max: number;
}

export interface TextControl extends Labelled {
  kind: "text" | "prose";
  value: string;
  /** The id of a list of suggestions, after the sheet's own. */
  list?: string;
  placeholder?: string;
}

export interface Checkbox extends Labelled {
  kind: "flag";
  value: boolean;
}

export interface Menu extends Labelled {
  kind: "menu";
  value: string;
  groups: OptionGroup[];
}

/** The context of `{{> animusz.item.control}}`. */
export type Control = NumberControl | TextControl | Checkbox | Menu;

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

/** An item's `system` as it is shown, and the schema that gives its controls their bounds and choices. */
export interface Form<Data = unknown> {
  data: Data;
  schema: foundry.data.fields.DataField.Any;
}

export interface ItemForm<Data = unknown> extends Form<Data> {
  /** Whether an actor holds the item. */
  held: boolean;
  /** The items of these types that a menu can offer. */
  choices(...types: ItemType[]): Promise<Item.Implementation[]>;
}

/** Names an option: a function, or the group of strings that holds the names. */
type Namer = string | ((value: string) => string);

const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

export const label = (key: string): string => t(`Item.${key}`);

/** Not `getField`: nothing says that it takes an array's index in every version of Foundry. */
const fieldAt = ({ schema }: Form, path: string): unknown =>
  path.split(".").reduce<unknown>((field, key) => {
    if (field instanceof ArrayField) return field.element;
    return field instanceof SchemaField ? Reflect.get(field.fields, key) : undefined;
  }, schema);

const valueAt = ({ data }: Form, path: string): unknown => foundry.utils.getProperty(Object(data), path);

export function boundsAt(form: Form, path: string): { min: number; max: number } {
  const field = fieldAt(form, path);
  if (!(field instanceof NumberField)) throw new Error(`The schema has no number at ${path}.`);
  return { min: Number(field.min), max: Number(field.max) };
}

export function choicesAt(form: Form, path: string): string[] {
  const field = fieldAt(form, path);
  if (field instanceof StringField && Array.isArray(field.choices)) return field.choices;
  throw new Error(`The schema has no choices at ${path}.`);
}

export const numberInput = (form: Form, path: string, text: string): NumberControl => ({
  kind: "number",
  path,
  label: text,
  value: Number(valueAt(form, path)),
  ...boundsAt(form, path),
});

export const checkbox = (form: Form, path: string, text: string): Checkbox => ({
  kind: "flag",
  path,
  label: text,
  value: valueAt(form, path) === true,
});

export const textInput = (path: string, text: string, value: string): TextControl => ({
  kind: "text",
  path,
  label: text,
  value,
});

export function groupedMenu(path: string, text: string, value: string, groups: readonly OptionGroup[]): Menu {
  const shown = groups.map((group) => ({ ...group, options: marked(group.options, value) }));
  return { kind: "menu", path, label: text, value, groups: shown.filter(({ options }) => options.length) };
}

/** `blank` names the empty choice, if there is one. */
export const menu = (path: string, text: string, value: string, options: Option[], blank = ""): Menu =>
  groupedMenu(path, text, value, [{ label: "", options: blank ? [{ value: "", label: blank }, ...options] : options }]);

export const optionsOf = (values: readonly string[], nameOf: Namer): Option[] =>
  values.map((value) => ({ value, label: typeof nameOf === "string" ? t(`${nameOf}.${value}`) : nameOf(value) }));

/** A menu of what the schema allows at a path. */
export const choiceMenu = (form: Form, path: string, text: string, nameOf: Namer, blank = ""): Menu =>
  menu(path, text, String(valueAt(form, path)), optionsOf(choicesAt(form, path), nameOf), blank);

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
