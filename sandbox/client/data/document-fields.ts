import { DEFAULT_TOKEN } from "../../common/constants";
import { DataModel, type TypeDataModel } from "../../common/data-model";
import type { DocumentName } from "../../common/document-types";
import { DataField, type FieldContext } from "../../common/fields/base";
import { plain } from "../../common/fields/containers";
import { DocumentIdField, ObjectField } from "../../common/fields/index";
import { applyUpdate, asData, type Data, expandObject, getProperty, isPlainObject } from "../../common/objects";
import type { SchemaKit } from "../../common/schemas";
import { randomID } from "../../common/utils";
import { CONFIG, game, host } from "../core/globals";
import { cleanSource, EmbeddedCollection } from "./collections";

/** `system`: the registered model of the document's type, or any object if there is none. */
class TypeDataField extends ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  #model(source: Data | undefined): typeof TypeDataModel | undefined {
    return CONFIG[this.documentName].dataModels[String(source?.type)];
  }

  protected override cast(value: unknown, context: FieldContext): unknown {
    const model = this.#model(context.source);
    const data = asData(super.cast(value, context));
    return model ? model.cleanData(model.migrateDataSafe(data)) : data;
  }

  override cleanUpdate(update: unknown, current: unknown, context: FieldContext): unknown {
    const model = this.#model(context.source);
    if (!model || !isPlainObject(update)) return super.cleanUpdate(update, current, context);
    return model.schema.cleanUpdate(model.migrateDataSafe(update), current, { source: asData(current) });
  }

  protected override check(value: unknown, path: string, context: FieldContext): string[] {
    const model = this.#model(context.source);
    if (!model) return super.check(value, path, context);
    const whole = asData(context.partial ? applyUpdate(context.source?.system, value) : value);
    const problems = model.schema.problems(value, path, { source: whole, partial: context.partial });
    if (!problems.length) model.validateJoint(whole);
    return problems;
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.#model(parent._source);
    return model ? new model(asData(value), { parent, adopt: true }) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value.toObject(false) : super.toObject(value);
  }
}

/** An array of sources, shown as a collection of documents. The collection hides the invalid ones. */
class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: DocumentName) {
    super({ required: true, initial: [] });
  }

  protected cast(value: unknown): Data[] {
    return Array.from(Object(value), (entry) => {
      const source = expandObject(plain(entry));
      return cleanSource(this.documentName, { ...source, _id: source._id ?? randomID() });
    });
  }

  /** An entry updates the document with its id, or else adds one. */
  override cleanUpdate(update: unknown, current: Data[]): Data[] {
    const sources = new Map<unknown, unknown>(current.map((source) => [source._id, source]));
    for (const entry of Array.from(Object(update), plain)) {
      sources.set(entry._id ?? randomID(), applyUpdate(sources.get(entry._id), entry));
    }
    return this.cast(sources.values());
  }

  protected check(): string[] {
    return [];
  }

  override initialize(sources: Data[], parent: BaseDocument): EmbeddedCollection {
    const known: unknown = Reflect.get(parent, this.name ?? "");
    const collection = known instanceof EmbeddedCollection ? known : new EmbeddedCollection(this.documentName);
    return collection.mirror(sources, parent);
  }

  override toObject(collection: EmbeddedCollection): Data[] {
    return collection.toObject(false);
  }
}

/** An id, shown as its document or null. */
class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly documentName: DocumentName,
    initial: (() => string | null) | null = null,
  ) {
    super({ initial });
  }

  override initialize(id: string | null, { pack }: BaseDocument): () => unknown {
    const { documentName } = this;
    const inPack = pack && documentName === "Folder";
    return () => (inPack ? game.packs.get(pack)?.folders : game.collections.get(documentName))?.get(id) ?? null;
  }

  override toObject(document: unknown): unknown {
    return getProperty(document, "id") ?? null;
  }
}

export const clientKit = (): SchemaKit => ({
  generation: host.generation,
  manifest: game.system,
  types: (name) => game.documentTypes[name] ?? [],
  system: (name) => new TypeDataField(name),
  embedded: (name) => new EmbeddedCollectionField(name),
  foreign: (name, initial) => new ForeignDocumentField(name, initial),
  userId: () => game.userId,
  artwork: (name, source) =>
    CONFIG[name === "Actor" ? "Actor" : "Item"].documentClass.getDefaultArtwork(source).img ?? DEFAULT_TOKEN,
});
