import { host } from "./host";
import { deprecated } from "./strict";

/** How an update deletes or replaces a key: `-=key` and `==key` on 13, operator values on 14. */

const TAG = "__$OPERATOR$__";

export class ForcedDeletion {
  toJSON(): object {
    return { [TAG]: "ForcedDeletion" };
  }
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }

  toJSON(): object {
    return { [TAG]: "ForcedReplacement", value: this.value };
  }
}

export interface Change {
  key: string;
  kind: "merge" | "replace" | "delete";
  value: unknown;
}

/** Reads an entry of an update in the spelling of either generation. */
export function readChange(key: string, value: unknown): Change {
  if (key.startsWith("-=")) return { key: key.slice(2), kind: "delete", value };
  if (key.startsWith("==")) return { key: key.slice(2), kind: "replace", value };
  if (value instanceof ForcedDeletion) return { key, kind: "delete", value: null };
  if (value instanceof ForcedReplacement) return { key, kind: "replace", value: value.value };
  return { key, kind: "merge", value };
}

/** Reads the entries of an update, refusing the spelling that the running generation has dropped. */
export function readChanges(changes: object): Change[] {
  return Object.entries(changes).map(([key, value]) => {
    const change = readChange(key, value);
    if (change.key !== key && host.generation >= 14) deprecated(`The update key "${key}"`, 14);
    if (change.kind === "delete" && change.value !== null) throw new Error(`The key "${key}" takes the value null.`);
    return change;
  });
}

/** Spells a change as the running generation does. */
export function spell({ key, kind, value }: Change): Record<string, unknown> {
  if (kind === "merge") return { [key]: value };
  if (host.generation < 14) return kind === "delete" ? { [`-=${key}`]: null } : { [`==${key}`]: value };
  return { [key]: kind === "delete" ? new ForcedDeletion() : new ForcedReplacement(value) };
}

/** Parses JSON from the wire, with its operators. */
export function parseWithOperators<T>(json: string): T {
  return JSON.parse(json, (_key, value) => {
    if (value?.[TAG] === "ForcedDeletion") return new ForcedDeletion();
    return value?.[TAG] === "ForcedReplacement" ? new ForcedReplacement(value.value) : value;
  });
}
