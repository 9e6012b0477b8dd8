// Reads and writes the value at a path of an actor's snapshot.
import { MAX_MONEY } from "../characters/gear";
import { statOf } from "../characters/stats";
import { meterAt } from "../effects/held-meters";
import { isMeterField } from "../effects/meters";
import { withSystem } from "../items";
import type { ItemData } from "../items";
import { MAX_COUNT } from "../numbers";
import type { ActorSnapshot } from "../snapshots";
import { isOneOf } from "../values";
import { COUNTERS } from "./operations";
import type { Field, Fields, Value } from "./operations";

/** The lists of a snapshot that hold the items of each type. */
const LISTS = { skill: "skills", talent: "talents", weapon: "weapons", armour: "armours", gear: "gear" };
const SINGLES = { career: "career", partyCard: "card" };

const itemAt = ({ items }: ActorSnapshot, id: string): ItemData | undefined => items.find(({ _id }) => _id === id);

function valueAt(actor: ActorSnapshot, [head = "", key = "", part = ""]: string[]): unknown {
  if (head === "item") return itemAt(actor, key);
  if (head === "items") return Reflect.get(itemAt(actor, key)?.system ?? {}, part);
  if (key && head === "ledger" && actor.kind === "character") return actor.state.ledger.find(({ id }) => id === key);
  const value: unknown = Reflect.get(actor.state, head);
  return key ? Reflect.get(Object(value), key) : value;
}

export function read<Path extends Field>(actor: ActorSnapshot, field: Path): Fields[Path] {
  const value = valueAt(actor, field.split(".")) ?? null;
  // A meter starts empty, and one that has been shortened holds no more than fits.
  const held = isMeterField(field) ? Math.min(Number(value) || 0, meterAt(actor, field)?.max ?? MAX_COUNT) : value;
  // `Fields` gives the type at each path, which a walk by string cannot prove.
  return held as Fields[Path];
}

/** A list with one entry replaced, added at the end, or with null removed. */
function withEntry<Entry>(list: readonly Entry[], isIt: (entry: Entry) => boolean, entry: unknown): unknown[] {
  const at = list.findIndex(isIt);
  return [...list.slice(0, at < 0 ? undefined : at), ...(entry ? [entry] : []), ...(at < 0 ? [] : list.slice(at + 1))];
}

/** Keeps the rules' own lists in step, so that a weapon which is used up strikes no more in the same action. */
function writeItem(actor: ActorSnapshot, id: string, data: ItemData | null): void {
  const type = (data ?? itemAt(actor, id))?.type ?? "";
  const held = data && { ...data.system, id, owner: actor.uuid, name: data.name, img: data.img ?? "" };
  const [list, single]: (string | undefined)[] = [Reflect.get(LISTS, type), Reflect.get(SINGLES, type)];
  const isIt = (entry: { id: string } | null): boolean => entry?.id === id;
  Object.assign(
    actor,
    { items: withEntry(actor.items, ({ _id }) => _id === id, data) },
    list && list in actor && { [list]: withEntry(Reflect.get(actor, list), isIt, held) },
    single && (held || isIt(Reflect.get(actor, single))) && { [single]: held },
  );
}

/** Replaces what it changes rather than mutating it: the originals belong to whoever loaded the snapshot. */
export function write(actor: ActorSnapshot, field: Field, value: Value): void {
  const [head = "", key = "", part = ""] = field.split(".");
  if (head === "item") return writeItem(actor, key, value && Object(value));
  if (head === "items") {
    const item = itemAt(actor, key);
    return item && writeItem(actor, key, withSystem(item, { [part]: value }));
  }
  if (head === "attributes" && actor.kind === "character") {
    const moved = Reflect.get(actor.attributes, key) + Number(value) - Number(read(actor, field));
    actor.attributes = { ...actor.attributes, [key]: Math.max(0, moved) };
  }
  const old = Reflect.get(actor.state, head);
  const isEntry = ({ id }: { id: string }): boolean => id === key;
  const next = !key ? value : head === "ledger" ? withEntry(old, isEntry, value) : { ...old, [key]: value };
  Object.assign(actor, { state: { ...actor.state, [head]: next } });
}

/** How much there is of a piece of gear: its quantity, or its charges used. */
export const isStock = (field: string): boolean => /^items\.\w+\.(quantity|spent)$/.test(field);

export const isCounter = (field: Field): boolean => isOneOf(COUNTERS, field) || isMeterField(field) || isStock(field);

/** The most that a counter can hold now; undefined for any other value. */
export function maxOf(actor: ActorSnapshot, field: Field): number | undefined {
  if (field === "wounds" && actor.kind === "character") return statOf(actor, "life");
  if (field === "money") return MAX_MONEY;
  return isCounter(field) ? (meterAt(actor, field)?.max ?? MAX_COUNT) : undefined;
}

export const isItemField = (field: string): boolean => /^items?\./.test(field);
