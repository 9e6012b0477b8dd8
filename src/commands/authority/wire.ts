import { SYSTEM_ID } from "../../foundry/system";
import type { Intent } from "../intents";
import type { CommandResult } from "./execute";

/** What tabs say to each other. Every tab but the sender hears it, with the sender's user id added by the server. */
export type Signal =
  | { type: "request"; id: string; to: string; tab: string; intent: Intent }
  | { type: "reply"; id: string; outcome: CommandResult }
  /** With no GM online, the authority lets the asking tab write for itself, and waits for its reply. */
  | { type: "turn"; id: string; tab: string }
  /** A new authority asks, and each tab answers once it has no write under way. */
  | { type: "drain" | "drained"; id: string }
  | { type: "ping" | "pong"; tab: string };

type Listener = (signal: Signal, userId: string) => void;

const CHANNEL = `system.${SYSTEM_ID}`;
const listeners = new Set<Listener>();

const onCut = new Set<() => void>();
let cutCount = 0;

export const TAB = foundry.utils.randomID();

/** A command's id may become a message's, so it has that form. */
export const isCommandId = (id: unknown): boolean => typeof id === "string" && /^[A-Za-z0-9]{16}$/.test(id);

export const isConnected = (): boolean => game.socket.connected;

/** How many times this tab has lost its connection. */
export const cuts = (): number => cutCount;

/** The result of some work, or undefined as soon as the connection breaks. */
export function unlessCut<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const abandon = (): void => resolve(undefined);
    onCut.add(abandon);
    work.then(resolve, reject).finally(() => onCut.delete(abandon));
  });
}

export function openWire(): void {
  game.socket.on(CHANNEL, (signal: Signal | null, userId: string) => {
    if (signal) for (const listener of [...listeners]) listener(signal, userId);
  });
  game.socket.on("disconnect", () => {
    cutCount++;
    for (const abandon of onCut) abandon();
    onCut.clear();
  });
}

/** Without a connection it says nothing: the socket would keep the signal, and deliver it when it is out of date. */
export function emit(signal: Signal): void {
  if (isConnected()) game.socket.emit(CHANNEL, signal);
}

/** Returns the function that stops listening. */
export function listen(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The first signal that `pick` makes something of, or undefined if none comes in time or `giveUpOn` calls back. */
export function awaitSignal<Picked>(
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
    const stop = listen((signal, userId) => {
      const picked = pick(signal, userId);
      if (picked !== undefined) finish(picked);
    });
  });
}
