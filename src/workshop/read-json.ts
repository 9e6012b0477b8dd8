// Our JSON: an array of cards and other items, in which all but the name may be left out.
import { CARD_TYPES, causeOf, isOneOf } from "../rules";
import { plainText } from "./description";
import { caseless } from "./fold";
import * as formats from "./formats";
import { fieldsOf } from "./item-fields";
import { choice, face, group, isObject, list, picture, text, word } from "./json-shapes";
import type { Reader } from "./json-shapes";
import { ITEM_TYPES, kindOf } from "./kinds";
import type { ItemType, Kind } from "./kinds";
import { MAX_NAME, MAX_ROWS } from "./limits";
import { faultyPlaces, reporter } from "./problems";
import type { Problem, Report } from "./problems";
import { DEFAULT_TYPE, identifiersFor, tidy } from "./table-card";
import type { TableCard } from "./table-card";
import { tidyItem, kindOfEntry } from "./table-item";
import type { Entry, ReadEntry, TableItem } from "./table-item";

const NAMING = { identifier: word, name: word, img: picture, description: text };

const cardShape = group<TableCard>({
  ...NAMING,
  type: choice(CARD_TYPES, DEFAULT_TYPE),
  traits: list(word),
  set: word,
  rank: formats.rank.json,
  career: formats.career.json,
  prerequisites: formats.prerequisites.json,
  conservative: face,
  reckless: face,
});

/** A field that is left out stays so, to be guessed from the others. */
function itemShape(type: ItemType): Reader<TableItem> {
  const fields = fieldsOf(type).map(({ key, format }): [string, Reader<unknown>] => [
    key,
    (value, ...place) => (value === undefined || value === null ? undefined : format.json(value, ...place)),
  ]);
  const use = kindOf(type) === "gear" && { use: face };
  return group<TableItem>({ ...NAMING, type: choice([type], type), ...Object.fromEntries(fields), ...use });
}

/** `kind` is for an entry that gives no type. */
function entryOf(
  value: unknown,
  kind: Kind,
  at: (path: string) => Report,
  identifierOf: (name: string) => string,
): Entry {
  const { type = kind, conservative, reckless } = Object(value);
  const identified = <Given extends Entry>(given: Given): Given => ({
    ...given,
    identifier: given.identifier || identifierOf(given.name),
  });
  if (isOneOf(ITEM_TYPES, type)) return tidyItem(identified(itemShape(type)(value, "", at)));
  const card = tidy(identified(cardShape(value, "", at)));
  // As in a table, a card's only face serves as both.
  if (!reckless) card.reckless = card.conservative;
  else if (!conservative) card.conservative = card.reckless;
  return card;
}

/** Foundry's own export of an item is read too, without what describes its holder. */
function unwrapped(entry: unknown): unknown {
  const { name, img, type, system } = Object(entry);
  if (!isOneOf(["action", ...ITEM_TYPES], type) || !isObject(system)) return entry;
  const { description: html, equipped: _equipped, spent: _spent, ...own } = Object(system);
  const description = typeof html === "string" ? plainText(html) : html;
  return { ...(type !== "action" && { type }), ...own, name, img, description };
}

function entriesOf(json: string, report: Report): unknown[] {
  try {
    const entries: unknown[] = [JSON.parse(json)].flat();
    if (entries.length > MAX_ROWS) report("tooManyRows", { max: MAX_ROWS });
    else if (!entries.length) report("empty");
    else return entries;
  } catch (error) {
    report("badJson", { cause: causeOf(error) });
  }
  return [];
}

export function* readJson(json: string, kind: Kind, problems: Problem[]): Generator<number, ReadEntry[]> {
  const entries = entriesOf(json, reporter(problems)).map(unwrapped);
  const names = entries.flatMap((entry) => {
    const { identifier, name } = Object(entry);
    return !identifier && typeof name === "string" && name.length <= MAX_NAME ? name : [];
  });
  const derived = identifiersFor(names, (value, other) => reporter(problems)("nearNames", { value, other }));
  const cards: ReadEntry[] = [];
  const positions = new Map<string, number>();
  for (const [index, entry] of entries.entries()) {
    const at = (column: string): Report => reporter(problems, { card: index + 1, column });
    const read = entryOf(entry, kind, at, (name) => derived.get(caseless(name)) ?? "");
    const key = `${kindOfEntry(read)} ${caseless(read.identifier)}`;
    const other = positions.get(key);
    if (!read.name) at("name")("noName");
    else if (other) at("identifier")("twoCards", { value: read.identifier, other });
    positions.set(key, index + 1);
    yield cards.push({ card: read, derived: !Object(entry).identifier }) / entries.length;
  }
  const faulty = faultyPlaces(problems);
  return cards.filter((_, index) => !faulty.has(index + 1));
}
