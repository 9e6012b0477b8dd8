type Test<T> = (value: T, index: number) => unknown;

/** A map that iterates over its values and has the methods of an array. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries?: Iterable<readonly [string, T]>) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.values()];
  }

  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    const value = this.#entries.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the collection.`);
    return value;
  }

  getName(name: string): T | undefined {
    return this.find((value) => Reflect.get(Object(value), "name") === name);
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  set(key: string, value: T): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): MapIterator<string> {
    return this.#entries.keys();
  }

  values(): MapIterator<T> {
    return this.#entries.values();
  }

  entries(): MapIterator<[string, T]> {
    return this.#entries.entries();
  }

  [Symbol.iterator](): MapIterator<T> {
    return this.values();
  }

  find(test: Test<T>): T | undefined {
    return this.contents.find(test);
  }

  filter(test: Test<T>): T[] {
    return this.contents.filter(test);
  }

  some(test: Test<T>): boolean {
    return this.contents.some(test);
  }

  forEach(visit: Test<T>): void {
    this.contents.forEach(visit);
  }

  map<U>(transform: (value: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(reducer: (sum: U, value: T, index: number) => U, initial: U): U {
    return this.contents.reduce(reducer, initial);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
