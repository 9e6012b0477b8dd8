/** The part of `foundry.utils` that needs neither a page nor a world. */

export { Collection } from "./collection";
export {
  type Data,
  deepClone,
  deleteProperty,
  diffObject,
  duplicate,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  setProperty,
} from "./objects";

const ID_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const numbers = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(numbers, (number) => ID_ALPHABET[number % ID_ALPHABET.length]).join("");
}

export function debounce<Args extends unknown[]>(
  callback: (...args: Args) => unknown,
  delay: number,
): (...args: Args) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (value: unknown): string => String(value).replace(/[&<>"']/g, (c) => ENTITIES[c] ?? c);

/** Whether `version` is later than `other`. */
export function isNewerVersion(version: string | number, other: string | number): boolean {
  return String(version).localeCompare(String(other), "en", { numeric: true }) > 0;
}

/** Runs tasks in the order given, at most `max` at a time. */
export class Semaphore {
  active = 0;
  #waiting: (() => void)[] = [];

  constructor(readonly max = 1) {}

  async add<Args extends unknown[], T>(task: (...args: Args) => T, ...args: Args): Promise<Awaited<T>> {
    if (this.active < this.max) this.active++;
    else await new Promise<void>((start) => this.#waiting.push(start));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.active--;
    }
  }
}
