import { Collection } from "../../common/collection";
import { DOCUMENT_OWNERSHIP_LEVELS } from "../../common/constants";
import type { Source } from "../../common/document-types";
import { type Data, equals, getProperty, setProperty } from "../../common/objects";
import { levelNumber, packLevel } from "../../common/permissions";
import { indexEntry } from "../../common/protocol";
import type { Modification, Pack, PackChange, PackDeclaration, PackMetadata } from "../../common/protocol";
import { game, Hooks } from "../core/globals";
import { DocumentCollection } from "./collections";
import { connection } from "./connection";

export type IndexEntry = Source & { uuid: string; name?: string; img?: string; type?: string; folder?: string | null };

/** A pack holds its index from the start, and each document once it has been asked for. */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: PackMetadata;
  readonly index = new Collection<IndexEntry>();
  readonly folders = new DocumentCollection<Folder>("Folder");
  locked: boolean;

  constructor({ metadata, locked, documents, folders }: Pack) {
    super(metadata.type);
    this.metadata = metadata;
    this.locked = locked;
    for (const entry of documents) this.#index(entry);
    for (const folder of folders) this.folders.load(folder, { pack: metadata.id });
  }

  static async createCompendium(declaration: PackDeclaration): Promise<CompendiumCollection | undefined> {
    const name = declaration.name ?? declaration.label.toLowerCase().replace(/[^a-z0-9]+/g, "-");
    await connection.request({ action: "createPack", pack: `world.${name}`, declaration: { ...declaration, name } });
    return game.packs.get(`world.${name}`);
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, DOCUMENT_OWNERSHIP_LEVELS.OBSERVER);
  }

  getUserLevel(user: User = game.user): number {
    return packLevel(user._source, this.metadata);
  }

  testUserPermission(user: User, level: string | number): boolean {
    return this.getUserLevel(user) >= levelNumber(level);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  /** Extra fields are read from stored data, which no model has cleaned. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    for (const source of fields.length ? await this.#read() : []) {
      const entry = this.index.get(source._id) ?? {};
      for (const path of fields) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(entry, path, value);
      }
    }
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** A query matches stored values; a key that ends in `__in` matches any of a list. */
  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([key, wanted]) => {
        const value = getProperty(source, key.replace(/__in$/, ""));
        return key.endsWith("__in") && Array.isArray(wanted) ? wanted.includes(value) : equals(value, wanted);
      });
    const sources = (await this.#read()).filter(matches);
    return sources.flatMap((source) => this.get(source._id) ?? this.load(source, { pack: this.collection }) ?? []);
  }

  async configure({ locked }: { locked?: boolean }): Promise<void> {
    await connection.request({ action: "configurePack", pack: this.collection, locked });
  }

  async deleteCompendium(): Promise<this> {
    await connection.request({ action: "deletePack", pack: this.collection });
    return this;
  }

  /** The sandbox's own: keeps the index true to a change. */
  reindex({ action, data }: Modification): void {
    for (const source of data) {
      if (action === "delete") this.index.delete(source._id);
      else this.#index({ ...this.index.get(source._id), ...indexEntry(source) });
    }
  }

  #index(entry: Source): void {
    this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
  }

  async #read(): Promise<Source[]> {
    return JSON.parse(await connection.socket.emitWithAck("readPack", this.collection));
  }
}

export function applyPackChange({ pack: id, summary }: PackChange): [] {
  const pack = game.packs.get(id) ?? (summary && new CompendiumCollection(summary));
  if (pack && summary) game.packs.set(id, Object.assign(pack, { locked: summary.locked }));
  else game.packs.delete(id);
  Hooks.callAll("updateCompendium", pack, [], {}, game.userId);
  return [];
}
