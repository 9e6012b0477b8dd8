// Makes one command's writes to actors and to the world. Each is safe to repeat.
import type { ItemWrites, Writes } from "../../data/message/journal";
import { actorAt, pieceAt } from "../../data/table";
import { setting } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";
import { openDraft, replay, same } from "../../rules";

/** How many command ids an actor remembers, besides those still pending. */
const REMEMBERED = 30;

/** Throws if this tab has stopped being the authority. It is called before every write. */
export type Fence = () => void;

export const canWrite = (uuid: string): boolean => actorAt(uuid)?.isOwner ?? true;

export const intentsOf = (actor: Actor.Implementation | undefined): string[] =>
  (actor && Reflect.get(actor.system, "intents")) ?? [];

/** The actors that still exist and have yet to take these writes. */
export function actorsAwaiting({ intent, changes, items = [], actorUpdate }: Writes): Actor.Implementation[] {
  const uuids = [
    ...items.map(({ actor }) => actor),
    ...changes.filter(({ from, to }) => !same(from, to)).map(({ who }) => who),
    ...(actorUpdate ? [actorUpdate.actor] : []),
  ];
  return [...new Set(uuids)]
    .flatMap((uuid) => actorAt(uuid) ?? [])
    .filter((actor) => !intentsOf(actor).includes(intent));
}

async function writeItems(
  actor: Actor.Implementation,
  { create = [], update = [], remove = [] }: ItemWrites,
  fence: Fence,
): Promise<void> {
  const missing = create.filter(({ _id }) => !actor.items.has(_id));
  fence();
  // The data is an item's own source, which the types cannot see through a message.
  if (missing.length)
    await actor.createEmbeddedDocuments("Item", missing as unknown as Item.CreateData[], { keepId: true });
  if (missing.some(({ _id }) => !actor.items.has(_id))) throw new Error(`An item was not added to ${actor.name}.`);

  const held = update.filter(({ _id }) => actor.items.has(_id));
  fence();
  if (held.length) await actor.updateEmbeddedDocuments("Item", structuredClone(held));

  const leaving = remove.filter((id) => actor.items.has(id));
  fence();
  if (leaving.length) await actor.deleteEmbeddedDocuments("Item", leaving);
}

/** The changes and the command's id go in one write: an actor has both or neither. */
export async function writeActor(
  actor: Actor.Implementation,
  writes: Writes,
  stillPending: ReadonlySet<string>,
  fence: Fence,
): Promise<void> {
  for (const items of writes.items ?? []) if (items.actor === actor.uuid) await writeItems(actor, items, fence);

  const draft = openDraft(pieceAt);
  for (const change of writes.changes)
    if (change.who === actor.uuid && !same(change.from, change.to)) replay(draft, change);
  const known = intentsOf(actor);
  if (known.includes(writes.intent)) return;
  const kept = known.filter((id, index) => index >= known.length - REMEMBERED || stillPending.has(id));
  const update: object = {
    ...(writes.actorUpdate?.actor === actor.uuid && writes.actorUpdate.data),
    ...Object.fromEntries(draft.changes.map(({ field, to }) => [`system.${field}`, to])),
    "system.intents": [...kept, writes.intent],
  };
  fence();
  await actor.update(structuredClone(update));
  // An update that is invalid, or that a module vetoes, resolves as if all were well.
  if (!intentsOf(actor).includes(writes.intent)) throw new Error(`${actor.name} was not updated.`);
}

export const worldAwaits = ({ session, time }: Writes): boolean =>
  (session !== undefined && session > setting("session")) || (time !== undefined && time > game.time.worldTime);

export async function writeWorld({ session, time }: Writes, fence: Fence): Promise<void> {
  fence();
  if (session !== undefined && session > setting("session")) await game.settings.set(SYSTEM_ID, "session", session);
  fence();
  if (time !== undefined && time > game.time.worldTime) await game.time.advance(time - game.time.worldTime);
}
