import type { Data } from "../../common/objects";
import { host } from "./globals";
import { deprecated } from "./strict";

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img?: string;
  _id?: string;
  statuses?: string[];
}

export const CORE_STATUSES: StatusEffect[] = [
  { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
  { id: "unconscious", name: "Unconscious", img: "icons/svg/unconscious.svg" },
  { id: "sleep", name: "Asleep", img: "icons/svg/sleep.svg" },
  { id: "stun", name: "Stunned", img: "icons/svg/daze.svg" },
  { id: "invisible", name: "Invisible", img: "icons/svg/invisible.svg" },
  { id: "blind", name: "Blind", img: "icons/svg/blind.svg" },
  { id: "burrow", name: "Burrowing", img: "icons/svg/mole.svg" },
  { id: "hover", name: "Hovering", img: "icons/svg/wingfoot.svg" },
  { id: "fly", name: "Flying", img: "icons/svg/wing.svg" },
];

/** The statuses that core itself acts on, in the tracker and on the canvas. */
export const SPECIAL_STATUSES = {
  DEFEATED: "dead",
  INVISIBLE: "invisible",
  BLIND: "blind",
  BURROW: "burrow",
  HOVER: "hover",
  FLY: "fly",
};

const READERS = ["find", "findIndex", "filter", "map", "some", "forEach", "reduce", Symbol.iterator];

/** An array on 13. On 14 an object keyed by id, which can be read and pushed to as an array, but not spliced. */
export function statusList(statuses: StatusEffect[]): StatusEffect[] {
  if (host.generation < 14) return statuses;
  const keyed: Record<string, StatusEffect> = {};
  const push = (...added: StatusEffect[]): void => added.forEach((status) => (keyed[status.id] = status));
  const methods: PropertyDescriptorMap = {
    push: { value: push },
    splice: { value: () => deprecated("CONFIG.statusEffects.splice", 14) },
    length: { get: () => Object.keys(keyed).length },
  };
  for (const name of READERS) {
    const value = (...args: unknown[]): unknown => Reflect.apply(Reflect.get([], name), Object.values(keyed), args);
    methods[name] = { value };
  }
  push(...Object.values(statuses));
  return Object.defineProperties(Object(keyed), methods);
}
