/** Members that the language, Handlebars and test tools probe for on any object. */
const PROBED = new Set(["then", "toJSON", "toHTML", "nodeType", "__proto__"]);

/** Logs as well as throws, so that a caller who swallows the error still fails a test. */
function refuse(message: string): never {
  console.error(message);
  throw new Error(message);
}

export function unmodelled(name: string): never {
  return refuse(`The sandbox does not model ${name}.`);
}

export function deprecated(name: string, since: number): never {
  return refuse(`${name} is deprecated or removed since Foundry ${since}.`);
}

/** Wraps a namespace so that reading a member which it lacks throws by name. */
export function strict<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, key, receiver) {
      if (typeof key === "string" && !(key in target) && !PROBED.has(key)) unmodelled(`${name}.${key}`);
      return Reflect.get(target, key, receiver);
    },
  });
}

/** Makes each key of an object throw as deprecated when it is read. */
export function retire(object: object, name: string, keys: string[], since: number): void {
  for (const key of keys) {
    Object.defineProperty(object, key, {
      get: () => deprecated(name ? `${name}.${key}` : key, since),
      configurable: true,
      enumerable: false,
    });
  }
}
