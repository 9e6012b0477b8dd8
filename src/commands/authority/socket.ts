import type { Intent } from "../handlers/intents";
import type { Host } from "../host";
import type { CommandResult } from "./result";

export interface Request {
  id: string;
  /** The asking tab. */
  tab: string;
  intent: Intent;
  /** The server time after which the asker is about to give up, so that the command must not be begun. */
  expires: number;
}

/** What tabs say to each other. Every tab but the sender hears it, with the sender's user id added by the server. */
export type Signal =
  | ({ type: "request"; to: string } & Request)
  | { type: "reply"; id: string; result: CommandResult }
  /** The request came too late by the authority's clock, which reads `now`. One who still waits asks again. */
  | { type: "expired"; id: string; now: number }
  /** With no GM online, the authority lets the asking tab write for itself, and waits for its reply. */
  | { type: "turn"; id: string; tab: string }
  /** A new authority asks, and each tab answers once it has no write under way. */
  | { type: "drain" | "drained"; id: string }
  | { type: "ping" | "pong"; tab: string };

type Listener = (signal: Signal, userId: string) => void;

/** A task gives undefined if the connection breaks under it, since a write in flight may then never be answered. */
export type Queue = <Result>(task: () => Promise<Result>) => Promise<Result | undefined>;

/** This tab's line to the others. */
export class Socket {
  readonly tab: string;
  disconnectCount = 0;
  /** The authority's order of commands. Foundry has no compare-and-swap, so this is what keeps two of them apart. */
  readonly enqueue = this.#queue();
  /** This tab's own writing, on anyone's authority. A task here never waits for another tab, so tabs cannot deadlock. */
  readonly writeAlone = this.#queue();
  readonly #listeners = new Set<Listener>();
  readonly #onDisconnect = new Set<() => void>();

  constructor(private readonly host: Host) {
    this.tab = host.randomId();
  }

  receive(signal: Signal, userId: string): void {
    for (const listener of [...this.#listeners]) listener(signal, userId);
  }

  noteDisconnect(): void {
    this.disconnectCount++;
    for (const abandon of this.#onDisconnect) abandon();
    this.#onDisconnect.clear();
  }

  /** Without a connection it says nothing: the socket would keep the signal, and deliver it when it is out of date. */
  emit(signal: Signal): void {
    if (this.host.isConnected()) this.host.emit(signal);
  }

  /** Returns the function that stops listening. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The first signal that `pick` makes something of, or undefined if none comes in time or `giveUpOn` calls back. */
  awaitSignal<Picked>(
    pick: (signal: Signal, userId: string) => Picked | undefined,
    ms: number,
    giveUpOn?: (giveUp: () => void) => () => void,
  ): Promise<Picked | undefined> {
    return new Promise((resolve) => {
      const finish = (picked?: Picked): void => {
        clearTimeout(timer);
        stop();
        stopWatching?.();
        resolve(picked);
      };
      const timer = setTimeout(finish, ms);
      const stopWatching = giveUpOn?.(finish);
      const stop = this.listen((signal, userId) => {
        const picked = pick(signal, userId);
        if (picked !== undefined) finish(picked);
      });
    });
  }

  /** The result of some work, or undefined as soon as the connection breaks. */
  whileConnected<Result>(work: Promise<Result>): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      const abandon = (): void => resolve(undefined);
      this.#onDisconnect.add(abandon);
      void work.then(resolve, reject).finally(() => this.#onDisconnect.delete(abandon));
    });
  }

  #queue(): Queue {
    let tail: Promise<unknown> = Promise.resolve();
    return (task) => {
      const result = tail.then(() => this.whileConnected(task()));
      tail = result.catch(() => undefined);
      return result;
    };
  }
}
