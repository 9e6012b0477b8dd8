// The GM's writes from the card workshop. They touch no state of play, so they do not pass through the authority.
import { identifierOf } from "../data/catalogue";
import { ActionModel, ConditionModel, isGear, TalentModel } from "../data/item/models";
import { stored } from "../data/model";
import { everyActor } from "../data/actors";
import { isOneOf, Refusal, same } from "../rules";
import { cardOfItem, itemOfCard } from "../workshop/items";
import type { CardItem, OtherItem, Step } from "../workshop/items";
import { ITEM_TYPES } from "../workshop/kinds";

/** Every write redraws the whole directory, so a large import makes larger writes and not more of them. */
const MOST_WRITES = 5;
const LEAST_BATCH = 50;

/** The fields of an item that describe its holder, and that updating a copy leaves alone. */
const HOLDERS_OWN = ["value", "quantity", "equipped", "spent"];

export type HeldCard = CardItem & { item: Item.Implementation };

/** Those of these items that a table can hold, as they are stored. */
export const tableItems = (items: Iterable<unknown>): HeldCard[] =>
  [...items]
    .filter((item): item is Item.Implementation => item instanceof Item)
    .flatMap((item): HeldCard[] => {
      const { type, name, img, system } = item;
      if (system instanceof ActionModel) return [{ item, type: "action", name, img, system: stored(system) }];
      const isOther = system instanceof ConditionModel || system instanceof TalentModel || isGear(system);
      return isOther && isOneOf(ITEM_TYPES, type)
        ? [{ item, type, name, img, system: stored<OtherItem["system"]>(system) }]
        : [];
    });

export const actionCards = (items: Iterable<unknown>): HeldCard[] =>
  tableItems(items).filter(({ type }) => type === "action");

export interface Destination {
  /** A compendium's id; without one, the world. */
  pack?: string;
  /** Where new cards go. */
  folder?: string;
}

/** What was really written: a module may veto any card. */
export interface Imported {
  created: Item.Implementation[];
  updated: Item.Implementation[];
}

function requireGm(): void {
  if (!game.user.isGM) throw new Refusal("gmOnly");
}

/** Creates the new cards and replaces the changed ones, calling `progress` with the share done. */
export async function importCards(
  steps: readonly Step<HeldCard>[],
  { pack, folder }: Destination,
  progress: (done: number) => void,
): Promise<Imported> {
  requireGm();
  const due = steps.filter(({ status }) => status !== "unchanged");
  const imported: Imported = { created: [], updated: [] };
  const size = Math.max(LEAST_BATCH, Math.ceil(due.length / MOST_WRITES));
  for (let start = 0; start < due.length; start += size) {
    const batch = due.slice(start, start + size);
    const created = batch.flatMap(({ card, held }) => (held ? [] : { ...itemOfCard(card), folder: folder ?? null }));
    const updated = batch.flatMap(({ card, held }) => {
      const { type: _type, ...changes } = itemOfCard(card, held);
      return held ? { ...changes, _id: held.item.id } : [];
    });
    if (created.length) imported.created.push(...(await Item.implementation.createDocuments(created, { pack })));
    if (updated.length) imported.updated.push(...(await Item.implementation.updateDocuments(updated, { pack })));
    progress((start + batch.length) / due.length);
  }
  return imported;
}

/** An actor's copy of an item, which differs from the original. */
export interface Holding {
  original: Item.Implementation;
  copy: Item.Implementation;
  /** The same copy on the actor's unlinked tokens, which follow the actor. */
  followers: Item.Implementation[];
}

interface Version {
  name: string;
  img: string | null;
  system: Record<string, unknown>;
}

/** What all copies of an item have in common when they are up to date. */
export const versionOf = ({ _source: { name, img, system } }: Item.Implementation): Version => ({
  name,
  img,
  system: Object.fromEntries(Object.entries(system).filter(([field]) => !HOLDERS_OWN.includes(field))),
});

function alike(a: Item.Implementation, b: Item.Implementation): boolean {
  if (same(versionOf(a), versionOf(b))) return true;
  // Cards play alike whatever the order of their lines.
  const [x, y] = actionCards([a, b]);
  return !!x && !!y && x.system.description === y.system.description && same(cardOfItem(x), cardOfItem(y));
}

const keyOf = (item: Item.Implementation): string => `${item.type} ${identifierOf(item)}`;

/** Who holds a different copy of any of these items, in the world or on an unlinked token. */
export function holdingsOf(items: readonly Item.Implementation[]): Holding[] {
  const originals = new Map(items.filter(identifierOf).map((item) => [keyOf(item), item]));
  const holdings = new Map<unknown, Holding>();
  for (const actor of originals.size ? everyActor() : []) {
    for (const copy of actor.items) {
      const original = originals.get(keyOf(copy));
      if (!original || alike(original, copy)) continue;
      const base = holdings.get(game.actors.get(actor.token?.actorId ?? "")?.items.get(copy.id ?? ""));
      if (base && alike(base.copy, copy)) base.followers.push(copy);
      else holdings.set(copy, { original, copy, followers: [] });
    }
  }
  return [...holdings.values()];
}

/**
 * Replaces each copy in place. Its id stays, and with it the recharge and the socket that its holder keeps under that id.
 * Returns how many were brought up to date: a module may veto any.
 */
export async function updateHoldings(holdings: readonly Holding[]): Promise<number> {
  requireGm();
  let updated = 0;
  for (const { original, copy, followers } of holdings) {
    // Read afresh: a token that has followed its actor by now must not be given a copy of its own.
    const outdated = ({ uuid }: Item.Implementation): Item.Implementation | undefined => {
      const now: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
      return now instanceof Item && !alike(original, now) ? now : undefined;
    };
    await outdated(copy)?.update(foundry.utils.deepClone(versionOf(original)));
    if (outdated(copy)) continue;
    for (const follower of followers) await outdated(follower)?.update(foundry.utils.deepClone(versionOf(original)));
    if (!followers.some(outdated)) updated += 1;
  }
  return updated;
}
