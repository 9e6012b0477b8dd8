// What happens to all that refers to an item when the item's identifier or attribute changes, or it is deleted.
import { identifierOf, shippedItems } from "../../data/catalogue";
import { actorAt, everyActor } from "../../data/actors";
import { characterOf } from "../../data/snapshots";
import { notify } from "../../text/notify";
import { listText, t } from "../../text/translate";
import { familyOf, macroUses, marksReferTo, redirectActor, redirectItem, redirectMacro, refersTo } from "./references";
import type { Named } from "./references";

type Held = Item.Implementation;

const MOST_NAMES = 12;
/** A ledger calls an action card a card. */
const LEDGER_KINDS: Record<string, string[]> = {
  action: ["card"],
  talent: ["talent"],
  skill: ["skill"],
  career: ["career", "reward"],
};

function namesText(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  const count = distinct.length - MOST_NAMES;
  return listText([...distinct.slice(0, MOST_NAMES), ...(count > 0 ? [t("Item.references.more", { count })] : [])]);
}

const actorName = ({ token, name }: Actor.Implementation): string => token?.name ?? name;

const itemName = ({ name, actor }: Held): string => (actor ? `${name} (${actorName(actor)})` : name);

const macroName = ({ name }: Macro.Implementation): string => t("Item.references.macro", { name });

const macrosUsing = (named: Named, actor: Actor.Implementation | null): Macro.Implementation[] =>
  game.macros.filter(({ command }) => macroUses(command, named, actor?.uuid));

const others = (items: Iterable<Held>, item: Held): Held[] => [...items].filter(({ uuid }) => uuid !== item.uuid);

const isAmong = (items: Iterable<Held>, { type, identifier }: Named): boolean =>
  [...items].some((item) => familyOf(type).includes(item.type) && identifierOf(item) === identifier);

/** Whether an item of the world or of the system's compendia has an identifier, leaving one item aside. */
async function isListed(named: Named, aside: Held): Promise<boolean> {
  const shipped = (await Promise.all(familyOf(named.type).map(shippedItems))).flat();
  return isAmong([...others(game.items, aside), ...shipped], named);
}

/** A refund finds what was bought by its identifier. */
async function redirectLedger(actor: Actor.Implementation, from: Named, to: Named): Promise<void> {
  const ledger = characterOf(actor)?.state.ledger ?? [];
  const bought = ledger.filter(
    ({ kind, subject }) => LEDGER_KINDS[from.type]?.includes(kind) && subject === from.identifier,
  );
  if (from.identifier === to.identifier || !bought.length || !actor.isOwner) return;
  const entries = ledger.map((entry) => (bought.includes(entry) ? { ...entry, subject: to.identifier } : entry));
  await actor.update({ system: { ledger: entries } });
}

/** A world item's change reaches the whole world, and a held item's reaches only what is its holder's. */
export async function followChange(item: Held, from: Named, to: Named, mark: object): Promise<void> {
  const isTaken = async (named: Named): Promise<boolean> =>
    from.identifier !== to.identifier &&
    (item.actor ? isAmong(others(item.actor.items, item), named) : isListed(named, item));
  // While another item has the old identifier, such as the one that this was copied from, the references are to that.
  if (await isTaken(from)) return;
  // Mixed with another item's references, these could never be told apart again.
  const clashes = await isTaken(to);

  const followed: string[] = [];
  const left: string[] = [];
  const write = async (name: string, allowed: boolean, update: () => Promise<unknown>): Promise<void> => {
    // A module may veto the update, which then gives nothing.
    (allowed && !clashes && (await update()) ? followed : left).push(name);
  };
  const redirect = async (items: Iterable<Held>): Promise<void> => {
    for (const other of others(items, item)) {
      const update = redirectItem(other._source, from, to);
      if (Object.keys(update).length)
        await write(itemName(other), other.isOwner, () => other.update(update, { ...mark }));
    }
  };
  if (!item.actor) await redirect(game.items);
  for (const { uuid } of item.actor ? [item.actor] : everyActor()) {
    // Read afresh: an unlinked token that has followed its actor by now must not be given copies of its own.
    const actor = actorAt(uuid);
    if (!actor) continue;
    await redirect(actor.items);
    const update = item.actor ? {} : redirectActor(actor._source.system, from, to);
    if (Object.keys(update).length) await write(actorName(actor), actor.isOwner, () => actor.update(update));
    if (!clashes) await redirectLedger(actor, from, to);
  }
  for (const macro of macrosUsing(from, item.actor)) {
    const command = redirectMacro(macro.command, from, to);
    if (command !== macro.command) await write(macroName(macro), macro.isOwner, () => macro.update({ command }));
  }

  const { name } = item;
  if (followed.length) notify("info", t("Item.references.followed", { name, names: namesText(followed) }));
  if (!left.length) return;
  const details = { name, identifier: from.identifier, names: namesText(left) };
  notify("warn", t(clashes ? "Item.references.clash" : "Item.references.left", details), { permanent: true });
}

/** Names what still refers to a deleted item, unless another of its identifier takes its place. */
export async function warnOfDeletion(deleted: Held, named: Named): Promise<void> {
  const { name, actor } = deleted;
  const items = actor ? [...actor.items] : [...game.items, ...everyActor().flatMap(({ items }) => [...items])];
  const names = [
    ...items.filter((item) => refersTo(named, item._source)).map(itemName),
    ...(actor ? [] : everyActor()).filter(({ _source }) => marksReferTo(named, _source.system)).map(actorName),
    // A macro plays its actor's own copy, which outlives the world's item.
    ...macrosUsing(named, actor)
      .filter(() => actor || !isAmong(items, named))
      .map(macroName),
  ];
  if (!names.length || (actor && isAmong(items, named)) || (await isListed(named, deleted))) return;
  const details = { name, identifier: named.identifier, names: namesText(names) };
  notify("warn", t("Item.references.deleted", details), { permanent: true });
}
