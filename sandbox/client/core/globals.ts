import * as constants from "../../common/constants";
import { host } from "../../common/host";
import { hooks } from "./hooks";
import { retire, strict } from "./strict";

/** The singletons. This file imports no class, so any module may import it; booting fills the empty ones. */

export { host };

type Notify = (
  message: string | Error,
  options?: { localize?: boolean; permanent?: boolean; console?: boolean },
) => unknown;

/** What the data layer needs of the interface, which adds its own members by declaration merging. */
export interface Ui {
  notifications: Record<"info" | "warn" | "error", Notify>;
}

function constantsOfGeneration(): typeof constants {
  const all = { ...constants };
  if (host.generation >= 14) retire(all, "CONST", ["ACTIVE_EFFECT_MODES", "DICE_ROLL_MODES"], 14);
  else for (const key of ["ACTIVE_EFFECT_CHANGE_TYPES", "ACTIVE_EFFECT_SHOW_ICON"]) Reflect.deleteProperty(all, key);
  retire(all, "CONST", ["CHAT_MESSAGE_TYPES"], 12);
  return all;
}

// Empty until boot; reading a member too early throws by name.
const shell = <T extends object>(name: string): T => strict(name, {} as T);

export const game = shell<Game>("game");
export const CONFIG = shell<Config>("CONFIG");
export const canvas = shell<Canvas>("canvas");
export const ui = shell<Ui>("ui");
export const CONST = strict("CONST", constantsOfGeneration());
export const Hooks = strict("Hooks", hooks);

/** Copies members into a singleton, keeping getters live. */
export function fill<T extends object>(singleton: T, members: Partial<T>): void {
  Object.defineProperties(singleton, Object.getOwnPropertyDescriptors(members));
}
