// Building, finding and comparing plain values.

export const recordOf = <Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> => {
  const record: Partial<Record<Key, Value>> = {};
  for (const key of keys) record[key] = valueOf(key);
  // The loop has set every key.
  return record as Record<Key, Value>;
};

/** The keys of a table that is written out in full, in its order. */
export const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] => Object.keys(table) as Key[];

export const isOneOf = <Option extends string>(options: readonly Option[], value: unknown): value is Option =>
  options.some((option) => option === value);

export const byIdentifier = <Entry extends { identifier: string }>(
  entries: readonly Entry[],
  identifier: string,
): Entry | undefined => entries.find((entry) => entry.identifier === identifier);

/** Whether two values hold the same, however deep. A key that holds `undefined` is as good as none, as in JSON. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  return (
    Object.keys(a).every((key) => same(Reflect.get(a, key), Reflect.get(b, key))) &&
    Object.keys(b).every((key) => Object.hasOwn(a, key) || Reflect.get(b, key) === undefined)
  );
}

const DIGEST_PRIME = 2n ** 89n - 1n;

/** Sixteen letters and digits that depend on every character of a text, and so serve as a document's id or as a lot. */
export function digest(text: string): string {
  const mixed = [...`${text}....`].reduce(
    (total, sign) => (total + BigInt(sign.codePointAt(0) ?? 0)) ** 3n % DIGEST_PRIME,
    2n ** 61n,
  );
  return mixed.toString(36).padStart(16, "0").slice(-16);
}
