import type { Intent } from "../handlers/intents";
import type { Host } from "../host";
import { submit } from "./client";
import type { createDeciding, Deciding } from "./deciding";
import { standsAside } from "./election";
import { createParts } from "./parts";
import type { CommandResult } from "./result";
import { Server } from "./server";
import type { Signal } from "./socket";

/** One tab's part in deciding commands. Its host tells it of every event. */
export interface Authority {
  /** Sends an intent to whoever is the authority. Sending the same id again never does the thing twice. */
  submit(intent: Intent, id?: string): Promise<CommandResult>;
  /** Each actor that a message's writes have yet to reach, once they have been waiting for `ms`. */
  unwritten(ms: number): { message: string; actor: string }[];
  /** Whether this tab is the one of its user's that writes. */
  leads(): Promise<boolean>;
  /** The world has loaded. */
  start(): void;
  received(signal: Signal, userId: string): void;
  disconnected(): void;
  /** Resolves to whether this tab has missed changes. It then leaves the authority to others, until it is reloaded. */
  reconnected(): Promise<boolean>;
  /** A user came or went, or a role, a leading tab or an ownership changed. */
  usersChanged(newcomer?: string): void;
  /** Without a list, all actors in play are looked at. */
  actorsChanged(uuids?: readonly string[]): void;
  /** A message was created, updated or deleted by this user. */
  messageChanged(id: string, userId: string): void;
}

export function createAuthority(host: Host, load: () => Promise<{ createDeciding: typeof createDeciding }>): Authority {
  const parts = createParts(host);
  const { socket, election, handover, journal } = parts;
  let made: Deciding | undefined;
  const deciding = async (): Promise<Deciding> => {
    const loaded = await load();
    return (made ??= loaded.createDeciding(parts));
  };

  /** Also loads what deciding takes as soon as this tab may have to, so that its first command does not wait. */
  function reconcile(uuids: readonly string[] = []): void {
    if (made) made.reconciler.schedule(uuids);
    else if (host.user().isGM || !election.authorityFor("")?.isGM)
      deciding().then(
        ({ reconciler }) => reconciler.schedule(uuids),
        (error: unknown) => host.logFailure("A part of the system did not load.", error),
      );
  }

  const server = new Server(
    parts,
    async (...given) => (made ?? (await deciding())).executor.execute(...given),
    reconcile,
  );
  const actorsChanged = (uuids: readonly string[] = host.actorsInPlay()): void => reconcile(uuids);

  function usersChanged(newcomer?: string): void {
    handover.noteAuthorityChange(newcomer);
    if (standsAside(host.user())) void election.leads();
    actorsChanged();
  }

  return {
    submit: (intent, id = host.randomId()) => submit(parts, server, intent, id),
    unwritten: (ms) =>
      journal
        .unmade()
        .filter((entry) => performance.now() - entry.seenAt >= ms)
        .flatMap((entry) => journal.actorsAwaiting(entry).map((actor) => ({ message: entry.message, actor }))),
    leads: () => election.leads(),
    start() {
      for (const id of host.messageIds()) journal.note(id);
      // Elected now, so that the first command does not wait for it.
      void election.leads();
      actorsChanged();
    },
    received: (signal, userId) => socket.receive(signal, userId),
    disconnected() {
      socket.noteDisconnect();
      handover.noteAuthorityChange();
    },
    async reconnected() {
      await election.isCurrent();
      if (election.outOfDate) await election.leads();
      usersChanged();
      return election.outOfDate;
    },
    usersChanged,
    actorsChanged,
    messageChanged(id, userId) {
      journal.note(id, userId);
      reconcile();
    },
  };
}
