import { ACTIVE_EFFECT_CHANGE_TYPES, ACTIVE_EFFECT_MODES } from "../../common/constants";
import { DataModel } from "../../common/data-model";
import { type Data, getProperty, setProperty } from "../../common/objects";
import { host } from "../core/globals";
import { unmodelled } from "../core/strict";

/** A change in the words of 14, whichever generation stored it. */
interface Change {
  key: string;
  type: string;
  value: unknown;
  priority: number;
}

const PRIORITIES: Record<string, number> = ACTIVE_EFFECT_CHANGE_TYPES;

function changesOf(effect: ActiveEffect, phase?: string): Change[] {
  const stored = getProperty(effect, host.generation >= 14 ? "system.changes" : "changes");
  const changes: Data[] = Array.isArray(stored) ? stored : [];
  return changes
    .filter((change) => change.key && change.phase === phase)
    .map(({ key, value, priority, mode, type: named }) => {
      const type = String(named ?? Object.keys(ACTIVE_EFFECT_MODES)[Number(mode)]).toLowerCase();
      const usual = named ? PRIORITIES[type] : Number(mode) * 10;
      return { key: String(key), type, value, priority: Number(priority ?? usual ?? 0) };
    });
}

export function sortedChanges(effects: ActiveEffect[], phase?: string): Change[] {
  return effects.flatMap((effect) => changesOf(effect, phase)).sort((a, b) => a.priority - b.priority);
}

const ARITHMETIC: Record<string, (current: number, operand: number) => number> = {
  add: (current, operand) => current + operand,
  subtract: (current, operand) => current - operand,
  multiply: (current, operand) => current * operand,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, operand) => operand,
};

function changed(current: unknown, { key, type, value }: Change): unknown {
  if (typeof current === "number") return ARITHMETIC[type]?.(current, Number(value) || 0);
  if (typeof current === "boolean") {
    const operand = value === true || value === "true";
    return ARITHMETIC[type] && Boolean(ARITHMETIC[type](Number(current), Number(operand)));
  }
  if (typeof current === "object" && current !== null) return unmodelled(`an effect on the object at "${key}"`);
  if (type === "add") return `${current ?? ""}${value}`;
  return type === "override" ? value : undefined;
}

/** Applies a change and returns what it overrode. A field's bounds do not limit the result. */
export function applyChange(actor: Actor, change: Change): Data {
  const { system } = actor;
  const field = system instanceof DataModel ? system.schema.getField(change.key.replace(/^system\./, "")) : undefined;
  const current = getProperty(actor, change.key) ?? (field && "integer" in field ? 0 : undefined);
  const result = changed(current, change);
  if (result === undefined) return {};
  setProperty(actor, change.key, result);
  return { [change.key]: result };
}
