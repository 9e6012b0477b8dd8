import type { Data } from "../../common/objects";
import { deprecated } from "./strict";

/** A listener states the arguments of its own hook. */
type Listener = (...args: never[]) => unknown;

interface Registration {
  hook: string;
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Registration[]> = {};
let lastId = 0;

function on(hook: string, fn: Listener, { once = false } = {}): number {
  if (hook === "renderChatMessage") deprecated(`The hook ${hook}`, 13);
  (events[hook] ??= []).push({ hook, id: ++lastId, fn, once });
  return lastId;
}

function off(hook: string, listener: Listener | number): void {
  const index = events[hook]?.findIndex(({ id, fn }) => id === listener || fn === listener) ?? -1;
  if (index >= 0) events[hook]?.splice(index, 1);
}

/** A listener is never awaited, and its error is logged and swallowed. */
function run({ hook, id, fn, once }: Registration, args: unknown[]): unknown {
  if (once) off(hook, id);
  try {
    return Reflect.apply(fn, undefined, args);
  } catch (error) {
    if (hook === "error") console.error(error);
    else onError(`Hooks: ${hook}`, error, { msg: `Error thrown in a listener of the hook "${hook}"`, log: "error" });
    return undefined;
  }
}

function callAll(hook: string, ...args: unknown[]): true {
  for (const registration of [...(events[hook] ?? [])]) run(registration, args);
  return true;
}

/** Stops at the first listener that returns false. */
function call(hook: string, ...args: unknown[]): boolean {
  return [...(events[hook] ?? [])].every((registration) => run(registration, args) !== false);
}

type Level = "error" | "warn" | "info";
type ErrorOptions = { msg?: string; log?: Level | null; notify?: Level | null } & Data;

let notifier: (level: Level, message: string) => void = () => {};

export function notifyErrorsThrough(notify: typeof notifier): void {
  notifier = notify;
}

function onError(location: string, cause: unknown, { msg, log, notify, ...data }: ErrorOptions = {}): void {
  if (!(cause instanceof Error)) return;
  const error = msg ? new Error(`${msg}. ${cause.message}`, { cause }) : cause;
  if (log) console[log](error, cause.stack);
  if (notify) notifier(notify, msg ?? error.message);
  callAll("error", location, error, data);
}

const once = (hook: string, fn: Listener): number => on(hook, fn, { once: true });

export const hooks = { events, on, once, off, call, callAll, onError };
