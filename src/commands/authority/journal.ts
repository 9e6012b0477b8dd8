// What the messages promise, and how much of it is made. Every tab follows this, so no command has to read the log.
import type { Step, Writes } from "../../data/message/journal";
import { storesAnything } from "../../rules";
import type { Host, MessageData, UserData } from "../host";
import type { CommandResult } from "./result";

export const WORLD_VALUES = ["session", "time", "circumstances"] as const;

export type WorldValue = (typeof WORLD_VALUES)[number];

export interface Entry {
  message: string;
  writes: Writes;
  /** Who stored it. An author can edit their own message, so it may promise no more than that user could do unaided. */
  writer: UserData | undefined;
  seenAt: number;
  /** Once set it stays, so that a value put back by hand does not have the writes made again. */
  madeAt?: number;
}

export function actorsOf({ changes, items = [], actorUpdate }: Writes): string[] {
  const changed = changes.filter(storesAnything).map(({ who }) => who);
  return [...new Set([...changed, ...items.map(({ actor }) => actor), ...(actorUpdate ? [actorUpdate.actor] : [])])];
}

/** An author can store anything in a message, and one bad entry must not stop every later command. */
function isReadable(writes: Writes): boolean {
  try {
    return typeof writes.intent === "string" && actorsOf(writes).every((uuid) => typeof uuid === "string");
  } catch {
    return false;
  }
}

function isAhead(step: Step | number | undefined, now: number): boolean {
  if (typeof step === "number") return step > now;
  return !!step && (step.to > step.from ? step.to > now : step.to < step.from && step.to < now);
}

export class Journal {
  readonly #messageOfIntent = new Map<string, string>();
  /** By message id, for the messages whose `pending` has not been cleared. */
  readonly #entries = new Map<string, Entry[]>();

  constructor(private readonly host: Host) {}

  /** Takes in a message that is new, changed or gone. `userId` wrote to it just now. */
  note(id: string, userId?: string): void {
    const message = this.host.world.message(id);
    for (const intent of message?.system.intents ?? []) this.#messageOfIntent.set(intent, id);
    if (!message?.system.pending.length) return void this.#entries.delete(id);

    const known = this.#entries.get(id) ?? [];
    const writer = this.host.users().find((user) => user.id === (userId ?? message.lastWriter));
    // What was first seen stands: a later edit neither voids it nor vouches for it.
    const entryOf = (writes: Writes): Entry =>
      known.find((entry) => entry.writes.intent === writes.intent) ?? {
        message: id,
        writes,
        writer,
        seenAt: performance.now(),
      };
    this.#entries.set(id, message.system.pending.filter(isReadable).map(entryOf));
  }

  /** The result of a command that the documents show to have been done. */
  recorded(id: string, subject: string): CommandResult | undefined {
    const message = this.messageOf(id);
    return message || this.host.world.actor(subject)?.intents.includes(id) ? { ok: true, message } : undefined;
  }

  /** The id of the message that has taken a command, if one has. */
  messageOf(intent: string): string | undefined {
    const id = this.#messageOfIntent.get(intent);
    return id && this.host.hasMessage(id) ? id : undefined;
  }

  /** The commands that actors must remember, since only that shows their writes to be made. */
  openIntents(): Set<string> {
    return new Set([...this.#entries.values()].flat().map(({ writes }) => writes.intent));
  }

  /** The actors that still exist and have yet to take an entry's writes. An unknown writer is trusted. */
  actorsAwaiting({ writes, writer }: Pick<Entry, "writes" | "writer">): string[] {
    const { world } = this.host;
    return actorsOf(writes).filter(
      (uuid) => world.actor(uuid)?.intents.includes(writes.intent) === false && (!writer || world.owns(writer, uuid)),
    );
  }

  worldAwaiting({ writes, writer }: Pick<Entry, "writes" | "writer">): WorldValue[] {
    const { world } = this.host;
    const now = {
      session: world.setting("session"),
      time: world.time(),
      circumstances: world.setting("circumstances").revision,
    };
    return writer?.isGM === false ? [] : WORLD_VALUES.filter((key) => isAhead(writes[key], now[key]));
  }

  /** The entries with a write still to make, in the order in which to make them. */
  unmade(): Entry[] {
    const open = [...this.#entries.values()].flat().filter(({ madeAt }) => madeAt === undefined);
    for (const entry of open) {
      if (!this.actorsAwaiting(entry).length && !this.worldAwaiting(entry).length) entry.madeAt = performance.now();
    }
    return open
      .filter(({ madeAt }) => madeAt === undefined)
      .sort((a, b) => (a.writes.place ?? 0) - (b.writes.place ?? 0));
  }

  /** The messages whose writes are all made, and which still hold them. */
  finished(): { message: MessageData; entries: Entry[] }[] {
    return [...this.#entries].flatMap(([id, entries]) => {
      const message = this.host.world.message(id);
      return message && entries.every(({ madeAt }) => madeAt !== undefined) ? { message, entries } : [];
    });
  }
}
