// Writes decisions exactly once: first the messages, which hold the other writes as pending, and then the actors.
import type { Writes } from "../../data/message/journal";
import { Refusal, writesOf } from "../../rules";
import type { Draft } from "../../rules";
import type { Decision } from "../handlers/command";
import { subjectOfMessage } from "../handlers/subject";
import type { Host, MessageData } from "../host";
import { writeActors } from "./actor-writes";
import { requireLease } from "./election";
import type { WriteLease } from "./election";
import { actorsOf, WORLD_VALUES } from "./journal";
import type { Journal, WorldValue } from "./journal";

/** A decision, ready to be written. */
export interface Decided extends Pick<Decision, "post" | "amend"> {
  author: string;
  writes: Writes;
}

/** The first write of a decision. Decisions that share it can be sent as one request, and so stand or fall together. */
export function firstWriteOf({ post, amend }: Decided): "post" | "whisper" | "amend" | "actor" {
  if (post) return post.whisper?.length ? "whisper" : "post";
  return amend ? "amend" : "actor";
}

export function decidedOf(id: string, author: string, draft: Draft, { post, amend, writes }: Decision): Decided {
  return { author, post, amend, writes: { ...writes, intent: id, ...writesOf(draft) } };
}

function writeWorld({ store }: Host, key: WorldValue, writes: Writes): Promise<unknown> {
  const step = writes[key];
  const to = Number(typeof step === "object" ? step.to : step);
  if (key === "circumstances") return store.setCircumstances({ revision: to, list: writes[key]?.list ?? [] });
  return key === "time" ? store.setTime(to) : store.setSession(to);
}

export class Committer {
  constructor(
    private readonly host: Host,
    private readonly journal: Journal,
  ) {}

  /** Makes, as far as the lease goes, the writes that messages promise. False if one failed. */
  async completePending(lease: WriteLease): Promise<boolean> {
    const { host, journal } = this;
    const entries = journal.unmade();
    const due = entries.map((entry) => ({ ...entry, actors: journal.actorsAwaiting(entry).filter(lease.covers) }));
    const failures = [...(await writeActors(host, due, journal.openIntents(), lease)).values()];

    for (const entry of host.user().isGM ? entries : []) {
      for (const key of lease.holds() ? journal.worldAwaiting(entry) : []) {
        await writeWorld(host, key, entry.writes).catch((error: unknown) => failures.push(error));
      }
    }
    for (const error of failures) host.logFailure("A pending write failed, and will be tried again.", error);
    journal.unmade();
    return !failures.length;
  }

  /** Whether this tab may write to a message without racing another. */
  mayAmend(message: MessageData, { covers }: WriteLease): boolean {
    const { id, isGM } = this.host.user();
    return (isGM || message.author?.id === id) && covers(subjectOfMessage(message));
  }

  /**
   * Refuses, before anything is spent, what this tab may not write or what would overtake an unfinished write.
   * `builtOn` are the ids of unfinished commands that it was decided on top of.
   */
  refuseUnwritable({ post, amend, writes }: Decided, lease: WriteLease, builtOn: readonly string[] = []): void {
    const { host, journal } = this;
    // Creating a message with a taken id may overwrite the one that has it.
    if (post && host.hasMessage(writes.intent)) throw new Refusal("unknownOption", { value: writes.intent });
    const actors = actorsOf(writes);
    if (!post && !amend && actors.length > 1)
      throw new Error("A command that writes to several actors needs a message.");
    const needsWorld = journal.worldAwaiting({ writes, writer: undefined }).length > 0;
    const mayWrite = actors.every(lease.covers) && (!amend || this.mayAmend(amend.message, lease));
    if (!mayWrite || (needsWorld && !host.user().isGM)) throw new Refusal("needsGm");

    for (const entry of journal.unmade().filter(({ writes }) => !builtOn.includes(writes.intent))) {
      const awaiting = journal.actorsAwaiting(entry);
      // An amendment replaces what its message holds as pending.
      const replaced = entry.message === amend?.message.id;
      const blocked = awaiting.find((uuid) => replaced || actors.includes(uuid));
      if (!blocked && !replaced) continue;
      if (!host.user().isGM && !(blocked && lease.covers(blocked))) throw new Refusal("needsGm");
      if (!blocked) throw new Refusal("worldUnfinished");
      throw new Refusal("unfinished", { name: host.world.snapshot(blocked)?.name ?? "" });
    }
  }

  /** Makes real some decisions with the same first write. Gives the error of each one that does not stand, by id. */
  async commit(batch: readonly Decided[], lease: WriteLease): Promise<Map<string, unknown>> {
    if (batch.every((decided) => firstWriteOf(decided) === "actor")) return this.#writePlainly(batch, lease);
    const lost = await this.post(batch, lease);
    if (lost.size < batch.length) await this.completePending(lease);
    return lost;
  }

  /**
   * The first half of `commit`, for decisions with a message. Once that is written a command stands, and what fails
   * afterwards is completed later. `after` counts the unfinished commands that these were decided on top of.
   */
  async post(batch: readonly Decided[], lease: WriteLease, after = 0): Promise<Map<string, unknown>> {
    let failure: unknown = new Refusal("messageNotSaved");
    await this.#writeMessages(batch, lease, after).catch((error: unknown) => (failure = error));
    const lost = batch.map(({ writes }) => writes.intent).filter((id) => !this.journal.messageOf(id));
    return new Map(lost.map((id) => [id, failure]));
  }

  async #writePlainly(batch: readonly Decided[], lease: WriteLease): Promise<Map<string, unknown>> {
    const due = batch.map(({ writes }) => ({ writes, actors: actorsOf(writes) }));
    const failures = await writeActors(this.host, due, this.journal.openIntents(), lease);
    const lost = due.filter(({ actors: [uuid = ""] }) => failures.has(uuid));
    return new Map(lost.map(({ writes, actors: [uuid = ""] }) => [writes.intent, failures.get(uuid)]));
  }

  async #writeMessages(batch: readonly Decided[], lease: WriteLease, after: number): Promise<void> {
    const pendingOf = (writes: Writes, place: number): Writes[] =>
      actorsOf(writes).length || WORLD_VALUES.some((key) => writes[key]) ? [{ ...writes, place: after + place }] : [];
    const created = batch.flatMap(({ post, author, writes }, place) => {
      if (!post) return [];
      const system = Object.assign({ intents: [writes.intent], pending: pendingOf(writes, place) }, post.system);
      // The command's id, so that two authorities in a handover cannot post it twice.
      return Object.assign({ ...post }, { id: writes.intent, author, system });
    });
    const updated = batch.flatMap(({ amend, writes }, place) => {
      if (!amend) return [];
      const { message, system, rolls } = amend;
      const intents = [...message.system.intents, writes.intent];
      return { id: message.id, system: { ...system, intents, pending: pendingOf(writes, place) }, rolls };
    });
    requireLease(lease);
    await (created.length ? this.host.store.createMessages(created) : this.host.store.updateMessages(updated));
  }
}
