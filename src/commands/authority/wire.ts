import { SYSTEM_ID } from "../../foundry/system";
import type { Intent } from "../intents";
import type { Outcome } from "./execute";

/** What tabs say to each other. Every tab but the sender hears it, with the sender's user id added by the server. */
export type Signal =
  | { type: "request"; id: string; to: string; tab: string; intent: Intent }
  | { type: "reply"; id: string; outcome: Outcome }
  /** With no GM online, the authority lets the asking tab write for itself, and waits for its reply. */
  | { type: "turn"; id: string; tab: string }
  | { type: "ping" | "pong"; tab: string };

type Listener = (signal: Signal, userId: string) => void;

const CHANNEL = `system.${SYSTEM_ID}`;
const listeners = new Set<Listener>();

export const TAB = foundry.utils.randomID();

export function openWire(): void {
  game.socket.on(CHANNEL, (signal: Signal | null, userId: string) => {
    if (signal) for (const listener of [...listeners]) listener(signal, userId);
  });
}

export function emit(signal: Signal): void {
  game.socket.emit(CHANNEL, signal);
}

/** Returns the function that stops listening. */
export function listen(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The first signal that `pick` makes something of, or undefined if none comes in time. */
export function awaitSignal<Picked>(
  pick: (signal: Signal, userId: string) => Picked | undefined,
  ms: number,
): Promise<Picked | undefined> {
  return new Promise((resolve) => {
    const finish = (picked?: Picked): void => {
      clearTimeout(timer);
      stop();
      resolve(picked);
    };
    const timer = setTimeout(finish, ms);
    const stop = listen((signal, userId) => {
      const picked = pick(signal, userId);
      if (picked !== undefined) finish(picked);
    });
  });
}
