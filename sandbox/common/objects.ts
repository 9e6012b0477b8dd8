import { readChange, readChanges, spell } from "./operators";
import { deprecated, unmodelled } from "./strict";
import { host } from "./host";

export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** The value if it is a plain object, else an empty one. */
export const asData = (value: unknown): Data => (isPlainObject(value) ? value : {});

export function mapValues<From, To>(
  object: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  const result: Record<string, To> = {};
  for (const [key, value] of Object.entries(object)) result[key] = map(value, key);
  return result;
}

/** Copies plain objects, arrays and dates. Anything else, a Set or a model too, is shared with the original. */
export function deepClone<T>(original: T): T {
  // Each branch returns the kind of value that it was given.
  if (Array.isArray(original)) return original.map(deepClone) as T;
  if (original instanceof Date) return new Date(original) as T;
  return isPlainObject(original) ? (mapValues(original, deepClone) as T) : original;
}

export const duplicate = <T>(original: T): T => JSON.parse(JSON.stringify(original));

export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equals(item, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => equals(a[key], b[key]));
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce<unknown>((at, key) => (isObject(at) && key in at ? at[key] : undefined), object);
}

/** The object that holds the last key of a path, and that key. */
function locate(object: unknown, path: string): [unknown, string] {
  const dot = path.lastIndexOf(".");
  if (dot < 0 || (isObject(object) && path in object)) return [object, path];
  return [getProperty(object, path.slice(0, dot)), path.slice(dot + 1)];
}

export function hasProperty(object: unknown, path: string): boolean {
  const [holder, key] = locate(object, path);
  return isObject(holder) && key in holder;
}

export function deleteProperty(object: object, path: string): boolean {
  const [holder, key] = locate(object, path);
  return isObject(holder) && key in holder && Reflect.deleteProperty(holder, key);
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop() ?? "";
  let holder = object;
  for (const key of keys) {
    if (Reflect.get(holder, key) === undefined) Reflect.set(holder, key, {});
    holder = Reflect.get(holder, key);
  }
  return !(last in holder && Reflect.get(holder, last) === value) && Reflect.set(holder, last, value);
}

/** Turns dotted keys into nested objects, at every depth. */
export function expandObject(object: object): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isPlainObject(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [key, value] of Object.entries(object)) setProperty(expanded, key, expand(value));
  return expanded;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

/** The entries of `other` that would change `original`. Arrays count as one value. */
export function diffObject(original: object, other: object, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const change of readChanges(other)) {
    const { key, kind, value } = change;
    const current: unknown = Reflect.get(original, key);
    if (!(key in original) && (inner || kind === "delete")) continue;
    if (kind === "merge" && isPlainObject(value) && isPlainObject(current)) {
      const nested = diffObject(current, value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (kind !== "merge" || !equals(current, value)) Object.assign(diff, spell(change));
  }
  return diff;
}

/** A copy of `original` with an update applied: objects merge, operators act, the rest is replaced. */
export function applyUpdate(original: unknown, update: unknown): unknown {
  if (!isPlainObject(update)) return deepClone(update);
  const result = { ...asData(original) };
  for (const entry of Object.entries(update)) {
    const { key, kind, value } = readChange(...entry);
    if (kind === "delete") Reflect.deleteProperty(result, key);
    else result[key] = kind === "replace" ? deepClone(value) : applyUpdate(result[key], value);
  }
  return result;
}

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
  applyOperators?: boolean;
}

export function mergeObject<A extends object, B extends object>(
  original: A,
  other?: B,
  options: MergeOptions = {},
): A & B {
  if (host.generation >= 14 && "performDeletions" in options) deprecated("The option performDeletions", 14);
  if (host.generation < 14 && "applyOperators" in options) unmodelled("the option applyOperators on 13");
  const target = options.inplace === false ? deepClone(original) : original;
  if (Object.keys(target).some((key) => key.includes("."))) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) Reflect.deleteProperty(target, key);
    Object.assign(target, expanded);
  }
  mergeInto(target, expandObject(other ?? {}), options);
  // The target now holds the keys of both.
  return target as A & B;
}

function mergeInto(target: object, other: Data, options: MergeOptions): void {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  const operate = options.performDeletions ?? options.applyOperators;
  for (const [name, given] of Object.entries(other)) {
    const { key, kind, value } = operate ? readChange(name, given) : { key: name, kind: "merge", value: given };
    const current: unknown = Reflect.get(target, key);
    if (kind === "delete") Reflect.deleteProperty(target, key);
    else if (kind === "merge" && recursive && isPlainObject(value) && isObject(current) && !Array.isArray(current)) {
      mergeInto(current, value, { ...options, insertKeys: insertValues });
    } else if (Object.hasOwn(target, key) ? overwrite : insertKeys) Reflect.set(target, key, value);
  }
}
