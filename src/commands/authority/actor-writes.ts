// Makes commands' writes to actors. Each is safe to repeat.
import type { Writes } from "../../data/message/journal";
import { Refusal, same, updateFor } from "../../rules";
import type { ActorSnapshot, ItemWrites, Point } from "../../rules";
import type { Host } from "../host";
import { requireLease } from "./election";
import type { WriteLease } from "./election";

/** How many command ids an actor remembers, besides those that a message still holds as pending. */
const REMEMBERED = 30;

/** What a command may update on an actor. Its writes are stored in a message, which the author can edit. */
const UPDATABLE = /^(name|img|system|prototypeToken|flags)(\.|$)/;

function withValue(parent: unknown, [key = "", ...rest]: string[], value: unknown): object {
  const values: Record<string, unknown> = Object(parent);
  return { ...values, [key]: rest.length ? withValue(values[key], rest, value) : value };
}

/** What a command's changes set under an actor's `system`, and the actor as it would then be. */
export function afterWrites(
  snapshot: ActorSnapshot,
  { changes }: Writes,
): { values: Record<string, unknown>; snapshot: ActorSnapshot } {
  const values = updateFor(snapshot, changes);
  let state: object = snapshot.state;
  for (const [path, value] of Object.entries(values)) state = withValue(state, path.split("."), value);
  return { values, snapshot: Object.assign({ ...snapshot }, { state }) };
}

const notSaved = ({ world }: Host, uuid: string): Refusal =>
  new Refusal("actorNotSaved", { name: world.snapshot(uuid)?.name ?? "" });

async function writeItems(host: Host, writes: ItemWrites, lease: WriteLease): Promise<void> {
  const { actor, create = [], update = [], remove = [] } = writes;
  const holds = (id: string): boolean => host.world.items(actor).some((item) => item.id === id);

  const missing = create.filter(({ _id }) => !holds(_id));
  requireLease(lease);
  if (missing.length) await host.store.createItems(actor, missing);
  if (missing.some(({ _id }) => !holds(_id))) throw notSaved(host, actor);

  const held = update.filter(({ _id }) => holds(_id));
  requireLease(lease);
  if (held.length) await host.store.updateItems(actor, held);

  const leaving = remove.filter(holds);
  requireLease(lease);
  if (leaving.length) await host.store.deleteItems(actor, leaving);
  if (leaving.some(holds)) throw notSaved(host, actor);
}

interface Move {
  intent: string;
  token: string;
  to: Point;
}

/** Moves each token once, to its last place. Gives the commands whose token did not stir, as when a module vetoes it. */
async function moveTokens(host: Host, uuid: string, moves: readonly Move[], lease: WriteLease): Promise<string[]> {
  const placeOf = (token: string): Point | undefined => {
    const actor = host.world.snapshot(uuid);
    return actor?.kind === "character" ? actor.state.places?.[token] : undefined;
  };
  const stuck = new Set<string>();
  for (const { token, to } of new Map(moves.map((move) => [move.token, move])).values()) {
    const from = placeOf(token);
    requireLease(lease);
    await host.store.moveToken(uuid, token, to);
    if (!same(from, to) && same(from, placeOf(token))) stuck.add(token);
  }
  return moves.filter(({ token }) => stuck.has(token)).map(({ intent }) => intent);
}

/** The changes and the commands' ids go in one write: an actor has both or neither. */
async function writeActor(
  host: Host,
  uuid: string,
  commands: readonly Writes[],
  open: ReadonlySet<string>,
  lease: WriteLease,
): Promise<void> {
  const { world, store } = host;
  for (const items of commands.flatMap((writes) => writes.items ?? []))
    if (items.actor === uuid) await writeItems(host, items, lease);

  const known = world.actor(uuid)?.intents ?? [];
  const due = commands.filter(({ intent }) => !known.includes(intent));
  let snapshot = world.snapshot(uuid);
  if (!snapshot || !due.length) return;
  const update: Record<string, unknown> = {};
  const moves: Move[] = [];
  for (const writes of due) {
    const plain = writes.actorUpdate?.actor === uuid ? writes.actorUpdate.data : {};
    for (const [path, value] of Object.entries(plain)) if (UPDATABLE.test(path)) update[path] = value;
    const after = afterWrites(snapshot, writes);
    for (const [path, value] of Object.entries(after.values)) {
      if (!path.startsWith("places.")) update[`system.${path}`] = value;
      else if (value) moves.push({ intent: writes.intent, token: path.slice("places.".length), to: Object(value) });
    }
    snapshot = after.snapshot;
  }
  const blocked = moves.length ? await moveTokens(host, uuid, moves, lease) : [];
  const before = world.actor(uuid)?.blockedMoves ?? [];
  if (blocked.length) update["system.blockedMoves"] = [...before, ...blocked].slice(-REMEMBERED);

  const kept = known.filter((id, index) => index >= known.length - REMEMBERED || open.has(id));
  const added = due.map(({ intent }) => intent);
  requireLease(lease);
  await store.updateActor(uuid, { ...update, "system.intents": [...kept, ...added] });
  // An update that is invalid, or that a module vetoes, resolves as if all were well.
  if (added.some((id) => world.actor(uuid)?.intents.includes(id) === false)) throw notSaved(host, uuid);
}

/** Writes each actor once, side by side. Gives the error of each one that failed. */
export async function writeActors(
  host: Host,
  due: readonly { writes: Writes; actors: readonly string[] }[],
  open: ReadonlySet<string>,
  lease: WriteLease,
): Promise<Map<string, unknown>> {
  const failures = new Map<string, unknown>();
  const uuids = [...new Set(due.flatMap(({ actors }) => actors))];
  const bases = new Map(uuids.map((uuid) => [uuid, host.world.actor(uuid)?.base ?? ""]));

  async function write(uuid: string): Promise<void> {
    // Its unlinked tokens go first. They would inherit its changes, and the id that says that theirs are made.
    const tokens = uuids.filter((other) => bases.get(other) === uuid);
    if (tokens.length) await Promise.all(tokens.map(write));
    const failed = tokens.find((token) => failures.has(token));
    if (failed) return void failures.set(uuid, failures.get(failed));
    const commands = due.filter(({ actors }) => actors.includes(uuid)).map(({ writes }) => writes);
    await writeActor(host, uuid, commands, open, lease).catch((error: unknown) => failures.set(uuid, error));
  }

  await Promise.all(uuids.filter((uuid) => !uuids.includes(bases.get(uuid) ?? "")).map(write));
  return failures;
}
