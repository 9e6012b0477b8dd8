// Between the workshop's cards and the data of items, whose descriptions are HTML.
import { same } from "../rules";
import type { Card } from "../rules";
import { fold } from "./fold";
import { identifierFor, tidy } from "./table-card";
import type { TableCard } from "./table-card";

export interface CardItem {
  name: string;
  img?: string | null;
  system: Card & { description: string };
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0" };
const LAST_CODE_POINT = 0x10ffff;

function decodeEntity(entity: string, name: string): string {
  const code = name.startsWith("#") ? Number(name.slice(1).replace(/^x/i, "0x")) : NaN;
  if (code <= LAST_CODE_POINT) return String.fromCodePoint(code);
  return Object.hasOwn(ENTITIES, name) ? String(ENTITIES[name]) : entity;
}

export const plainText = (html: string): string =>
  html
    .replace(/\s*\n\s*/g, " ")
    .replace(/(<br\s*\/?>|<\/(p|li|h\d|tr)>)( (?=<))?/gi, "\n")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(#?\w+);/g, decodeEntity);

const paragraphs = (text: string): string =>
  text &&
  `<p>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("\n", "</p><p>")}</p>`;

export const cardOfItem = ({ name, img, system }: CardItem): TableCard =>
  tidy({ ...system, name, img: img ?? "", description: plainText(system.description) });

/** A description whose words are those of the item that it replaces keeps that item's formatting. */
export function itemOfCard({ name, img, description, ...card }: TableCard, old?: CardItem): CardItem {
  const html = old && cardOfItem(old).description === description ? old.system.description : paragraphs(description);
  return { name, ...(img && { img }), system: { ...card, description: html } };
}

export interface Step<Held> {
  status: "new" | "changed" | "unchanged";
  card: TableCard;
  /** The item that the card replaces. */
  held?: Held;
}

/**
 * What importing would do to the items held. A card whose identifier is only its name's also finds the one item of that
 * name, which may have been made in the editor. A card without a picture keeps the item's.
 */
export function planImport<Held extends CardItem>(cards: readonly TableCard[], items: readonly Held[]): Step<Held>[] {
  const byIdentifier = new Map(items.toReversed().map((item) => [item.system.identifier, item]));
  const claimed = new Set(cards.map(({ identifier }) => identifier));
  const byName = new Map<string, Held | undefined>();
  for (const item of items.filter(({ system }) => !claimed.has(system.identifier))) {
    const name = fold(item.name);
    byName.set(name, byName.has(name) ? undefined : item);
  }
  return cards.map((given) => {
    const named = given.identifier === identifierFor(given.name) ? byName.get(fold(given.name)) : undefined;
    const held = byIdentifier.get(given.identifier) ?? named;
    if (!held) return { status: "new", card: given };
    const old = cardOfItem(held);
    const card = { ...given, identifier: old.identifier, img: given.img || old.img };
    return { status: same(card, old) ? "unchanged" : "changed", card, held };
  });
}
