// Writes a decision exactly once: the message with its writes pending, then each actor, then the message as done.
import { isTestMessage } from "../../data/message/access";
import type { Journal, Writes } from "../../data/message/journal";
import { publicOptions } from "../../foundry/compat";
import { Refusal } from "../../rules";
import type { Decision, NewMessage } from "../command";
import { actorsAwaiting, worldAwaits, writeActor, writeWorld } from "./actor-writes";
import { requireMandate } from "./election";
import type { Mandate } from "./election";

type Message = ChatMessage.Implementation;

/** An author can store anything in a message, and one bad entry must not stop every later command. */
function isReadable(writes: Writes): boolean {
  try {
    actorsAwaiting(writes);
    return true;
  } catch {
    return false;
  }
}

function journalOf({ system }: Message): Journal {
  const pending: Writes[] = Reflect.get(system, "pending") ?? [];
  return { intents: Reflect.get(system, "intents") ?? [], pending: pending.filter(isReadable) };
}

const unfinished = (): Message[] => game.messages.filter((message) => journalOf(message).pending.length > 0);

const allPending = (): Writes[] => unfinished().flatMap((message) => journalOf(message).pending);

export const hasPending = (): boolean => unfinished().length > 0;

/** The message that has taken an intent, if one has. */
export const messageOfIntent = (intent: string): Message | undefined =>
  game.messages.find((message) => journalOf(message).intents.includes(intent));

async function updateMessage(message: Message, data: object, mandate: Mandate): Promise<void> {
  requireMandate(mandate);
  await message.update(structuredClone(data));
}

async function complete(message: Message, mandate: Mandate): Promise<void> {
  const { pending } = journalOf(message);
  const stillPending = new Set(allPending().map(({ intent }) => intent));
  // An author can edit their own message, so it may promise no more than its last writer could do unaided.
  const writer = game.users.get(message._stats.lastModifiedBy ?? "");
  let done = true;
  for (const writes of pending) {
    const promised = actorsAwaiting(writes).filter((actor) => writer && actor.testUserPermission(writer, "OWNER"));
    for (const actor of promised) {
      if (mandate.covers(actor.uuid)) await writeActor(actor, writes, stillPending, mandate);
      else done = false;
    }
    if (!writer?.isGM || !worldAwaits(writes)) continue;
    if (game.user.isGM) await writeWorld(writes, mandate);
    else done = false;
  }
  if (done && message.isOwner && game.messages.has(message.id ?? ""))
    await updateMessage(message, { "system.pending": [] }, mandate);
}

/** Completes, as far as this user may, what an earlier authority or a failed write left half done. False if a write failed. */
export async function completePending(mandate: Mandate): Promise<boolean> {
  let failed = false;
  for (const message of unfinished()) {
    await complete(message, mandate).catch((error: unknown) => {
      console.warn("Animusz | A pending write failed and will be tried again.", error);
      failed = true;
    });
  }
  requireMandate(mandate);
  return !failed;
}

/** Refuses, before anything is spent, what this client may not write or what would overtake an unfinished write. */
function refuseUnwritable({ amend, post }: Decision, writes: Writes, { covers }: Mandate): void {
  // Creating a message with a taken id may overwrite the one that has it.
  if (post && game.messages.has(writes.intent)) throw new Refusal("unknownOption", { value: writes.intent });
  const actors = actorsAwaiting(writes);
  const message = amend?.message;
  const touched = [...actors, ...(isTestMessage(message) ? [message.system.test.user] : [])];
  if (!touched.every(({ uuid }) => covers(uuid)) || message?.isOwner === false) throw new Refusal("needsGm");
  const behind = allPending().flatMap(actorsAwaiting);
  const blocked = actors.find((actor) => behind.includes(actor));
  if (blocked) throw new Refusal("unfinished", { name: blocked.name });
  // A new last writer would change what the message may promise: a player would void it, and a GM vouch for it.
  if (!message || !journalOf(message).pending.length) return;
  throw game.user.isGM ? new Refusal("unfinished", { name: message.alias }) : new Refusal("needsGm");
}

const serialised = (rolls: readonly Roll[] = []): string[] => rolls.map((roll) => JSON.stringify(roll));

async function post(
  { summary = "", system, rolls, ...rest }: NewMessage,
  author: string,
  journal: Journal,
  mandate: Mandate,
): Promise<void> {
  const data = {
    ...rest,
    // The command's id, so that two authorities in a handover cannot post it twice.
    _id: journal.intents[0],
    author,
    // With an element in the content, Foundry does not draw the rolls itself.
    content: `<p>${foundry.utils.escapeHTML(summary)}</p>`,
    rolls: serialised(rolls),
    ...(rolls?.length && { sound: CONFIG.sounds.dice }),
    system: structuredClone({ ...system, ...journal }),
  };
  // The audience is the sender's choice, so the roll mode of the authority must not narrow it.
  const options = { keepId: true, ...(!rest.whisper?.length && publicOptions()) };
  requireMandate(mandate);
  // Each handler builds the system data of its own type, which the types cannot pair up here.
  await ChatMessage.implementation.create(data as ChatMessage.CreateData, options);
}

/** Makes a decision real, and returns its message if it has one. */
export async function commit(
  decision: Decision,
  writes: Writes,
  author: string,
  mandate: Mandate,
): Promise<Message | undefined> {
  refuseUnwritable(decision, writes, mandate);
  const { intent } = writes;
  const actors = actorsAwaiting(writes);
  const pending = actors.length || worldAwaits(writes) ? [writes] : [];

  if (decision.post) {
    await post(decision.post, author, { intents: [intent], pending }, mandate);
  } else if (decision.amend) {
    const { message, system, rolls = [] } = decision.amend;
    const journal: Journal = { intents: [...journalOf(message).intents, intent], pending };
    const appended = rolls.length ? { rolls: [...message.toObject().rolls, ...serialised(rolls)] } : {};
    await updateMessage(message, { system: { ...system, ...journal }, ...appended }, mandate);
  } else {
    if (actors.length > 1) throw new Error("A command that writes to several actors needs a message.");
    const stillPending = new Set(allPending().map((earlier) => earlier.intent));
    if (actors[0]) await writeActor(actors[0], writes, stillPending, mandate);
    return undefined;
  }

  const message = messageOfIntent(intent);
  if (!message) throw new Refusal("messageNotSaved");
  if (pending.length) await complete(message, mandate);
  return message;
}
