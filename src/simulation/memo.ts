interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** What a cache holds for a key. It is worked out the first time. */
export function remembered<Key, Value>(cache: Cache<Key, Value>, key: Key, work: () => Value): Value {
  const known = cache.get(key);
  if (known !== undefined) return known;
  const value = work();
  cache.set(key, value);
  return value;
}

/** Makes caches that last as long as the object that each is about. */
export function cachesOf<Owner extends object, Key, Value>(): (owner: Owner) => Map<Key, Value> {
  const caches = new WeakMap<Owner, Map<Key, Value>>();
  return (owner) => remembered(caches, owner, () => new Map());
}
