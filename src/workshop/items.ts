// Between the workshop's cards and the data of items.
import { isOneOf, same } from "../rules";
import type { Card } from "../rules";
import { htmlOf, keepSecrets, plainText } from "./description";
import { caseless, fold } from "./fold";
import type { Stored } from "./item-fields";
import { ITEM_TYPES } from "./kinds";
import type { ItemType } from "./kinds";
import { distinctIdentifierFor, identifierFor, tidy } from "./table-card";
import { isItem, tidyItem, typeOf } from "./table-item";
import type { Entry } from "./table-item";

interface ItemOf<Type, System> {
  type: Type;
  name: string;
  img?: string | null;
  system: System & { identifier: string; description: string };
}

export type ActionItem = ItemOf<"action", Card>;
export type OtherItem = ItemOf<ItemType, Partial<Stored>>;
export type CardItem = ActionItem | OtherItem;

const isOther = (item: CardItem): item is OtherItem => isOneOf(ITEM_TYPES, item.type);

export function cardOfItem(item: CardItem): Entry {
  const naming = { name: item.name, img: item.img ?? "", description: plainText(item.system.description) };
  return isOther(item) ? tidyItem({ ...item.system, ...naming, type: item.type }) : tidy({ ...item.system, ...naming });
}

/** A description whose words are those of the item that it replaces keeps that item's formatting. */
export function itemOfCard(entry: Entry, old?: CardItem): CardItem {
  const description =
    old && cardOfItem(old).description === entry.description ? old.system.description : htmlOf(entry.description);
  if (isItem(entry)) {
    const { name, img, type, ...system } = entry;
    return { type, name, ...(img && { img }), system: { ...system, description } };
  }
  const { name, img, ...system } = entry;
  return { type: "action", name, ...(img && { img }), system: { ...system, description } };
}

export interface Step<Held> {
  status: "new" | "changed" | "unchanged";
  card: Entry;
  /** The item that the card replaces. */
  held?: Held;
}

/** "Łaska" and "Laska" are two words, which make one identifier. */
const differInDiacritics = (a: string, b: string): boolean => fold(a) === fold(b) && caseless(a) !== caseless(b);

/** The item of each card's identifier. An exact match comes before one in another case. */
function matchIdentifiers<Held extends CardItem>(
  cards: readonly Entry[],
  items: readonly Held[],
  derived: ReadonlySet<string>,
): (Held | undefined)[] {
  const [exact, loose] = [String, caseless].map(
    (keyOf) => new Map(items.toReversed().map((item) => [keyOf(item.system.identifier), item])),
  );
  return cards.map(({ identifier, name }) => {
    const item = exact?.get(identifier) ?? loose?.get(caseless(identifier));
    return item && derived.has(identifier) && differInDiacritics(item.name, name) ? undefined : item;
  });
}

function planType<Held extends CardItem>(
  cards: readonly Entry[],
  items: readonly Held[],
  derived: ReadonlySet<string>,
): Step<Held>[] {
  const matches = matchIdentifiers(cards, items, derived);
  const claimed = new Set(matches.map((item) => item?.system.identifier));
  const byName = new Map<string, Held | undefined>();
  for (const item of items.filter(({ system }) => !claimed.has(system.identifier))) {
    const name = caseless(item.name);
    byName.set(name, byName.has(name) ? undefined : item);
  }
  const taken = new Set(items.map(({ system }) => caseless(system.identifier)));
  return cards.map((given, index) => {
    const { identifier, name } = given;
    const goesByName = derived.has(identifier) || identifier === identifierFor(name);
    const held = matches[index] ?? (goesByName ? byName.get(caseless(name)) : undefined);
    if (!held) {
      const card = taken.has(identifier) ? { ...given, identifier: distinctIdentifierFor(name) } : given;
      return { status: "new", card };
    }
    const old = cardOfItem(held);
    const description = keepSecrets(given.description, old.description);
    const card = { ...given, identifier: old.identifier, img: given.img || old.img, description };
    return { status: same(card, old) ? "unchanged" : "changed", card, held };
  });
}

/**
 * What importing would do to the items held. `derived` are the identifiers that were made from names. Such a card also
 * finds the one item of its name, which may have been made in the editor. A card without a picture keeps the item's.
 */
export function planImport<Held extends CardItem>(
  cards: readonly Entry[],
  items: readonly Held[],
  derived: ReadonlySet<string> = new Set(),
): Step<Held>[] {
  return [...new Set(cards.map(typeOf))].flatMap((type) =>
    planType(
      cards.filter((card) => typeOf(card) === type),
      items.filter((item) => item.type === type),
      derived,
    ),
  );
}
