import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DOCUMENTS, WORLD_DOCUMENTS } from "../common/document-types";
import { asData, type Data, isPlainObject } from "../common/objects";
import type { World } from "../common/protocol";
import { messageOf, SandboxError } from "./errors";
import type { Sources } from "./sources";

const SAVE_DELAY = 250;
const BLANK_WORLD = { users: [{ name: "Gamemaster", role: 4 }] };

function toWorld(data: unknown, sources: Sources): World {
  if (!isPlainObject(data)) throw new Error("it does not hold a JSON object");
  const list = (key: string): Data[] => {
    const entries = data[key] ?? [];
    if (!Array.isArray(entries) || !entries.every(isPlainObject)) throw new Error(`"${key}" is not a list of objects`);
    return entries;
  };
  if (!list("users").length) throw new Error("it has no users");
  if (Number(data.generation) > sources.generation) {
    throw new Error(`generation ${data.generation} saved it, and generation ${sources.generation} cannot open that`);
  }
  const collections = WORLD_DOCUMENTS.map((name) => {
    const { collection } = DOCUMENTS[name];
    return [collection, list(collection).map((source) => sources.complete(name, source))];
  });
  return {
    id: String(data.id ?? "sandbox"),
    title: String(data.title ?? "Sandbox"),
    description: String(data.description ?? ""),
    scratch: data.scratch === true,
    flags: asData(data.flags),
    generation: sources.generation,
    ...Object.fromEntries(collections),
    packs: list("packs"),
  };
}

function readWorld(path: string, sources: Sources, advice: string): World {
  try {
    return toWorld(JSON.parse(readFileSync(path, "utf8")), sources);
  } catch (error) {
    throw new SandboxError(`Cannot open the world file ${path}: ${messageOf(error)}. Nothing was changed. ${advice}`);
  }
}

/** The world on disk. A seed is only ever read, and only while there is no saved world. */
export class WorldFile {
  readonly world: World;
  readonly #path: string;
  #timer?: NodeJS.Timeout;

  constructor(dataDir: string, seed: string | object | undefined, sources: Sources) {
    this.#path = join(dataDir, "world.json");
    if (existsSync(this.#path)) {
      this.world = readWorld(this.#path, sources, "Repair it, or move it away to start afresh.");
    } else if (typeof seed === "string") this.world = readWorld(seed, sources, "Build the seed again.");
    else this.world = toWorld(structuredClone(seed ?? BLANK_WORLD), sources);
  }

  /** Saves soon, once for a burst of changes. */
  touch(): void {
    this.#timer ??= setTimeout(() => {
      try {
        this.save();
      } catch (error) {
        console.error(messageOf(error));
      }
    }, SAVE_DELAY);
  }

  /** Replaces the file in one step, so that an interruption leaves the old one whole. */
  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    try {
      mkdirSync(dirname(this.#path), { recursive: true });
      writeFileSync(`${this.#path}.tmp`, JSON.stringify(this.world), { flush: true });
      renameSync(`${this.#path}.tmp`, this.#path);
    } catch (error) {
      throw new SandboxError(`Cannot save the world to ${this.#path}: ${messageOf(error)}`);
    }
  }
}
