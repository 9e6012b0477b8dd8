// Makes one command's writes to actors and to the world. Each is safe to repeat.
import type { Writes } from "../../data/message/journal";
import { actorAt, snapshotAt } from "../../data/snapshots";
import { setting } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";
import { Refusal, storesAnything, updateFor } from "../../rules";
import type { ItemWrites } from "../../rules";
import { requireMandate } from "./election";
import type { Mandate } from "./election";

/** How many command ids an actor remembers, besides those still pending. */
const REMEMBERED = 30;

/** What a command may update on an actor. Its writes are stored in a message, which the author can edit. */
const UPDATABLE = /^(name|img|system|prototypeToken|flags)(\.|$)/;

export const intentsOf = (actor: Actor.Implementation | undefined): string[] =>
  (actor && Reflect.get(actor.system, "intents")) ?? [];

/** The actors that still exist and have yet to take these writes. */
export function actorsAwaiting({ intent, changes, items = [], actorUpdate }: Writes): Actor.Implementation[] {
  const uuids = [
    ...items.map(({ actor }) => actor),
    ...changes.filter(storesAnything).map(({ who }) => who),
    ...(actorUpdate ? [actorUpdate.actor] : []),
  ];
  const actors = [...new Set(uuids)].flatMap((uuid) => actorAt(uuid) ?? []);
  // Tokens go first: an unlinked one would inherit its base actor's changes, and the id that says they are made.
  return actors
    .filter((actor) => !intentsOf(actor).includes(intent))
    .sort((a, b) => Number(b.isToken) - Number(a.isToken));
}

const notSaved = ({ name }: Actor.Implementation): Refusal => new Refusal("actorNotSaved", { name });

async function writeItems(
  actor: Actor.Implementation,
  { create = [], update = [], remove = [] }: ItemWrites,
  mandate: Mandate,
): Promise<void> {
  const missing = create.filter(({ _id }) => !actor.items.has(_id));
  requireMandate(mandate);
  // The data is an item's own source, which the types cannot see through a message.
  if (missing.length)
    await actor.createEmbeddedDocuments("Item", missing as unknown as Item.CreateData[], { keepId: true });
  if (missing.some(({ _id }) => !actor.items.has(_id))) throw notSaved(actor);

  const held = update.filter(({ _id }) => actor.items.has(_id));
  requireMandate(mandate);
  if (held.length) await actor.updateEmbeddedDocuments("Item", structuredClone(held));

  const leaving = remove.filter((id) => actor.items.has(id));
  requireMandate(mandate);
  if (leaving.length) await actor.deleteEmbeddedDocuments("Item", leaving);
  if (leaving.some((id) => actor.items.has(id))) throw notSaved(actor);
}

/** The changes and the command's id go in one write: an actor has both or neither. */
export async function writeActor(
  actor: Actor.Implementation,
  writes: Writes,
  stillPending: ReadonlySet<string>,
  mandate: Mandate,
): Promise<void> {
  for (const items of writes.items ?? []) if (items.actor === actor.uuid) await writeItems(actor, items, mandate);

  const snapshot = snapshotAt(actor.uuid);
  const changed = Object.entries(snapshot ? updateFor(snapshot, writes.changes) : {});
  const known = intentsOf(actor);
  if (known.includes(writes.intent)) return;
  const kept = known.filter((id, index) => index >= known.length - REMEMBERED || stillPending.has(id));
  const plain = writes.actorUpdate?.actor === actor.uuid ? writes.actorUpdate.data : {};
  const update: object = {
    ...Object.fromEntries(Object.entries(plain).filter(([path]) => UPDATABLE.test(path))),
    ...Object.fromEntries(changed.map(([path, value]) => [`system.${path}`, value])),
    "system.intents": [...kept, writes.intent],
  };
  requireMandate(mandate);
  await actor.update(structuredClone(update));
  // An update that is invalid, or that a module vetoes, resolves as if all were well.
  if (!intentsOf(actor).includes(writes.intent)) throw notSaved(actor);
}

export const worldAwaits = ({ session, time }: Writes): boolean =>
  (session !== undefined && session > setting("session")) || (time !== undefined && time > game.time.worldTime);

export async function writeWorld({ session, time }: Writes, mandate: Mandate): Promise<void> {
  requireMandate(mandate);
  if (session !== undefined && session > setting("session")) await game.settings.set(SYSTEM_ID, "session", session);
  requireMandate(mandate);
  if (time !== undefined && time > game.time.worldTime) await game.time.advance(time - game.time.worldTime);
}
