// Darkness, rain and the like: modifiers to every matching test on a scene (10.3).
import type { Modifier } from "./modifiers";

export interface CircumstanceData {
  identifier: string;
  modifiers: Modifier[];
}

/** A shipped one is named by its identifier, and each viewer reads that in their own language. */
export interface Circumstance extends CircumstanceData {
  name: string;
}

/** One circumstance switched on or off. It holds a copy, so that it outlives the item. */
export interface Switch extends Circumstance {
  action: string;
  /** A scene's id, or "" for play without one. */
  scene: string;
  on: boolean;
}

/** All the world's switches, oldest first. `revision` counts the writes, which is how each lands once. */
export interface Switches {
  revision: number;
  list: Switch[];
}

/** How far back Undo reaches, for each circumstance of a scene. */
const KEPT_SWITCHES = 6;

const alike = (a: Switch, b: Switch): boolean => a.scene === b.scene && a.identifier === b.identifier;

/** The last switch of each decides, so dropping any one of them is its Undo. */
export const inForce = (list: readonly Switch[], scene: string): Switch[] =>
  list.filter((one) => one.on && one.scene === scene && list.findLast((other) => alike(one, other)) === one);

export function withSwitch(list: readonly Switch[], added: Switch): Switch[] {
  const forgotten = list.filter((one) => alike(one, added)).slice(0, 1 - KEPT_SWITCHES);
  return [...list.filter((one) => !forgotten.includes(one)), added];
}
