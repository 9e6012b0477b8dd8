// Between the workshop's cards and the data of items.
import { same } from "../rules";
import type { Card } from "../rules";
import { htmlOf, keepSecrets, plainText } from "./description";
import { caseless, fold } from "./fold";
import { distinctIdentifierFor, identifierFor, tidy } from "./table-card";
import type { TableCard } from "./table-card";

export interface CardItem {
  name: string;
  img?: string | null;
  system: Card & { description: string };
}

export const cardOfItem = ({ name, img, system }: CardItem): TableCard =>
  tidy({ ...system, name, img: img ?? "", description: plainText(system.description) });

/** A description whose words are those of the item that it replaces keeps that item's formatting. */
export function itemOfCard({ name, img, description, ...card }: TableCard, old?: CardItem): CardItem {
  const html = old && cardOfItem(old).description === description ? old.system.description : htmlOf(description);
  return { name, ...(img && { img }), system: { ...card, description: html } };
}

export interface Step<Held> {
  status: "new" | "changed" | "unchanged";
  card: TableCard;
  /** The item that the card replaces. */
  held?: Held;
}

/** "Łaska" and "Laska" are two words, which make one identifier. */
const differInDiacritics = (a: string, b: string): boolean => fold(a) === fold(b) && caseless(a) !== caseless(b);

/** The item of each card's identifier. An exact match comes before one in another case. */
function matchIdentifiers<Held extends CardItem>(
  cards: readonly TableCard[],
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

/**
 * What importing would do to the items held. `derived` are the identifiers that were made from names. Such a card also
 * finds the one item of its name, which may have been made in the editor. A card without a picture keeps the item's.
 */
export function planImport<Held extends CardItem>(
  cards: readonly TableCard[],
  items: readonly Held[],
  derived: ReadonlySet<string> = new Set(),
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
