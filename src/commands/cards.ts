// The GM's writes from the card workshop. They touch no state of play, so they do not pass through the authority.
import { ActionModel } from "../data/item/models";
import { stored } from "../data/model";
import { everyActor } from "../data/snapshots";
import { Refusal, same } from "../rules";
import { cardOfItem, itemOfCard } from "../workshop/items";
import type { CardItem, Step } from "../workshop/items";

/** Small enough for the window to stay alive between writes. */
const BATCH = 50;

export type HeldCard = CardItem & { item: Item.Implementation };

/** The action cards among these items, as they are stored. */
export const actionCards = (items: Iterable<unknown>): HeldCard[] =>
  [...items]
    .filter((item): item is Item.Implementation => item instanceof Item)
    .flatMap((item) =>
      item.system instanceof ActionModel ? [{ item, name: item.name, img: item.img, system: stored(item.system) }] : [],
    );

export interface Destination {
  /** A compendium's id; without one, the world. */
  pack?: string;
  /** Where new cards go. */
  folder?: string;
}

function requireGm(): void {
  if (!game.user.isGM) throw new Refusal("gmOnly");
}

/** Creates the new cards and replaces the changed ones, calling `progress` with the share done. */
export async function importCards(
  steps: readonly Step<HeldCard>[],
  { pack, folder }: Destination,
  progress: (done: number) => void,
): Promise<void> {
  requireGm();
  const due = steps.filter(({ status }) => status !== "unchanged");
  for (let start = 0; start < due.length; start += BATCH) {
    const batch = due.slice(start, start + BATCH);
    const created = batch.flatMap(({ card, held }) =>
      held ? [] : { ...itemOfCard(card), type: "action" as const, folder: folder ?? null },
    );
    const updated = batch.flatMap(({ card, held }) => (held ? { ...itemOfCard(card, held), _id: held.item.id } : []));
    if (created.length) await Item.implementation.createDocuments(created, { pack });
    if (updated.length) await Item.implementation.updateDocuments(updated, { pack });
    progress((start + batch.length) / due.length);
  }
}

/** An actor's copy of a card, which differs from the original. */
export interface Holding {
  original: HeldCard;
  copy: HeldCard;
  /** The same copy on the actor's unlinked tokens, which follow the actor. */
  followers: HeldCard[];
}

const alike = (a: CardItem, b: CardItem): boolean =>
  a.system.description === b.system.description && same(cardOfItem(a), cardOfItem(b));

/** Who holds a different copy of any of these cards, in the world or on an unlinked token. */
export function holdingsOf(cards: readonly Item.Implementation[]): Holding[] {
  const originals = new Map(actionCards(cards).map((card) => [card.system.identifier, card]));
  const holdings: Holding[] = [];
  for (const actor of everyActor()) {
    for (const copy of actionCards(actor.items)) {
      const original = originals.get(copy.system.identifier);
      if (!original || alike(original, copy)) continue;
      const inherited = game.actors.get(actor.token?.actorId ?? "")?.items.get(copy.item.id ?? "");
      const base = holdings.find((holding) => holding.copy.item === inherited);
      if (base && alike(base.copy, copy)) base.followers.push(copy);
      else holdings.push({ original, copy, followers: [] });
    }
  }
  return holdings;
}

/** Replaces each copy in place. Its id stays, and with it the recharge that its holder keeps under that id. */
export async function pushCards(holdings: readonly Holding[]): Promise<void> {
  requireGm();
  for (const { original, copy, followers } of holdings) {
    const { name, img, system } = original;
    for (const uuid of [copy, ...followers].map(({ item }) => item.uuid)) {
      // Read afresh: a token that has followed its actor by now must not be given a copy of its own.
      const [now] = actionCards([foundry.utils.fromUuidSync(uuid, { strict: false })]);
      if (now && !alike(original, now)) await now.item.update({ name, img, system: foundry.utils.deepClone(system) });
    }
  }
}
