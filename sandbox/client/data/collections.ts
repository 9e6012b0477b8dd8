import { Collection } from "../../common/collection";
import type { ModelOptions } from "../../common/data-model";
import type { DocumentName } from "../../common/document-types";
import { plain } from "../../common/fields/containers";
import { asData, type Data } from "../../common/objects";
import { CONFIG, game, Hooks } from "../core/globals";

export interface DocumentOptions extends ModelOptions {
  pack?: string | null;
}

export const getDocumentClass = (name: DocumentName): DocumentClass => CONFIG[name].documentClass;

/** A source as a document of this kind holds it. */
export function cleanSource(name: DocumentName, source: Data): Data {
  const documentClass = getDocumentClass(name);
  return documentClass.cleanData(documentClass.migrateDataSafe(source));
}

export class DocumentCollection<T extends ClientDocument = ClientDocument> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();

  constructor(readonly documentName: DocumentName) {
    super();
  }

  get documentClass(): DocumentClass {
    return getDocumentClass(this.documentName);
  }

  get documentsByType(): Record<string, T[]> {
    const types = game.documentTypes[this.documentName] ?? [];
    return Object.fromEntries(types.map((type) => [type, this.filter(({ _source }) => _source.type === type)]));
  }

  /** Adds the document of a clean source. One that is invalid is logged and hidden. */
  protected admit(source: Data, options: DocumentOptions): T | undefined {
    const id = String(source._id);
    try {
      const failure = this.documentClass.schema.validate(source);
      if (failure) throw failure;
      this.documentClass.validateJoint(source);
      // The class configured for this kind of document is a T.
      const document = new this.documentClass(source, { ...options, adopt: true }) as T;
      this.set(id, document);
      this.invalidDocumentIds.delete(id);
      return document;
    } catch (error) {
      const msg = `Failed to initialize ${this.documentName} [${id}]`;
      if (!this.invalidDocumentIds.has(id)) Hooks.onError("DocumentCollection#admit", error, { msg, log: "error" });
      this.invalidDocumentIds.add(id);
      return undefined;
    }
  }

  /** The sandbox's own: adds a document that the server sent. */
  load(source: Data, options: DocumentOptions = {}): T | undefined {
    return this.admit(cleanSource(this.documentName, source), options);
  }
}

export class EmbeddedCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  /** The sandbox's own: mirrors the parent's source, keeping the documents that are still in it. */
  mirror(sources: Data[], parent: BaseDocument): this {
    const known = new Map(this.entries());
    this.clear();
    for (const source of sources) {
      const document = known.get(String(source._id));
      if (document) {
        document._source = source;
        document.reset();
        this.set(document.id, document);
      } else this.admit(source, { parent });
    }
    return this;
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}

interface ImportOptions {
  clearFolder?: boolean;
  clearSort?: boolean;
  clearOwnership?: boolean;
  keepId?: boolean;
}

export class WorldCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  get folders(): ClientDocument[] {
    return game.folders.filter((folder) => folder.type === this.documentName);
  }

  fromCompendium(document: ClientDocument | Data, options: ImportOptions = {}): Data {
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const data = { ...plain(document) };
    if (data._stats && document.pack) asData(data._stats).compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }
}
