// Checks entries against the system's own data models, run over the sandbox's fields.
import { installDataGlobals } from "../../../sandbox/common/data-globals";
import type { Source } from "./source";

type Models = Record<string, new (data: object, options: { strict: true }) => { toObject<Data>(): Data }>;

installDataGlobals();
// By address, so that the compiler does not follow it into code that needs Foundry's types.
const address = new URL("../../../src/data/models.ts", import.meta.url).href;
const { ACTOR_MODELS, ITEM_MODELS }: Record<string, Models> = await import(/* @vite-ignore */ address);
const MODELS = { ...ACTOR_MODELS, ...ITEM_MODELS };

export const DOCUMENT_TYPES = Object.keys(MODELS);

/** The first given value that was not kept. Defaults that the model adds are no alteration. */
function alteration(given: unknown, kept: unknown, path: string): string | undefined {
  if (typeof given !== "object" || given === null) {
    return given === kept ? undefined : `${path} from ${JSON.stringify(given)} to ${JSON.stringify(kept)}`;
  }
  return Object.entries(given)
    .map(([key, value]) => alteration(value, Reflect.get(Object(kept), key), `${path}.${key}`))
    .find(Boolean);
}

function build<Data>(entry: Source, type: string, system: object): Data {
  const Model = MODELS[type] ?? entry.fail(`there is no data model for "${type}"`);
  try {
    return new Model(structuredClone(system), { strict: true }).toObject<Data>();
  } catch (error) {
    return entry.fail(`the data model would reject it: ${error}`);
  }
}

/** A document's whole `system`, as its model would store it. */
export function conform<Data>(entry: Source, type: string, system: Partial<Data>): Data {
  const kept = build<Data>(entry, type, system);
  const altered = alteration(system, kept, "system");
  return altered ? entry.fail(`the data model would alter ${altered}`) : kept;
}
