import { ACTIVE_EFFECT_MODES, DEFAULT_TOKEN } from "../common/constants";
import { ADVENTURE_CONTENTS, childrenOf, type DocumentName, DOCUMENTS, type Source } from "../common/document-types";
import { ArrayField, DocumentIdField, ObjectField, SchemaField } from "../common/fields/index";
import type { Generation } from "../common/host";
import { asData, type Data, isPlainObject } from "../common/objects";
import { type Manifest, typesOf } from "../common/protocol";
import { documentSchema, type SchemaKit } from "../common/schemas";
import { randomID } from "../common/utils";

/** The server knows core's fields only. It never builds a system's models, so `system` is any object. */
export class Sources {
  readonly #schemas = new Map<DocumentName, SchemaField>();
  readonly #kit: SchemaKit;

  constructor(
    readonly manifest: Manifest,
    readonly generation: Generation,
  ) {
    this.#kit = {
      generation,
      manifest,
      types: (name) => typesOf(name, manifest),
      system: () => new ObjectField(),
      embedded: (name) => new ArrayField(new SchemaField(documentSchema(name, this.#kit))),
      foreign: () => new DocumentIdField(),
      userId: () => null,
      artwork: (name) => (name === "Actor" ? DEFAULT_TOKEN : "icons/svg/item-bag.svg"),
    };
  }

  schema(name: DocumentName): SchemaField {
    const schema = this.#schemas.get(name) ?? new SchemaField(documentSchema(name, this.#kit));
    this.#schemas.set(name, schema);
    return schema;
  }

  /** A whole source from a partial one, with an id for it and for everything embedded. */
  complete(name: DocumentName, data: Data): Source {
    const given = name === "ActiveEffect" && this.generation >= 14 ? upgradeEffect(data) : { ...data };
    if (name === "Scene" && this.generation >= 14) Object.assign(given, levelsOf(data));
    if (name === "Token") given.delta = this.#completeDelta(asData(data.delta));
    for (const child of name === "Adventure" ? ADVENTURE_CONTENTS : DOCUMENTS[name].embedded) {
      given[DOCUMENTS[child].collection] = childrenOf(data, child).map((entry) => this.complete(child, entry));
    }
    return { ...asData(this.schema(name).clean(given)), _id: String(data._id ?? randomID()) };
  }

  /** A token's delta is partial, but the items and effects in it are whole documents. */
  #completeDelta(delta: Data): Data {
    const lists = DOCUMENTS.Actor.embedded
      .filter((child) => DOCUMENTS[child].collection in delta)
      .map((child) => [
        DOCUMENTS[child].collection,
        childrenOf(delta, child).map((entry) => (entry._tombstone ? entry : this.complete(child, entry))),
      ]);
    return { ...delta, ...Object.fromEntries(lists) };
  }
}

/** A scene of 13 keeps its picture when 14 opens it, as that of its one level. */
function levelsOf({ levels, name, background }: Data): Data {
  const _id = randomID();
  return levels || !background ? {} : { levels: [{ _id, name, background }], initialLevel: _id };
}

/** Stored effects of 13 keep their changes when 14 opens them. */
function upgradeEffect(effect: Data): Data {
  if (!Array.isArray(effect.changes)) return { ...effect };
  const changes = effect.changes.filter(isPlainObject).map(({ mode = ACTIVE_EFFECT_MODES.ADD, ...change }) => {
    const type = Object.entries(ACTIVE_EFFECT_MODES).find(([, value]) => value === mode)?.[0];
    return { ...change, type: type?.toLowerCase(), phase: "initial" };
  });
  return { ...effect, system: { changes, ...asData(effect.system) } };
}
