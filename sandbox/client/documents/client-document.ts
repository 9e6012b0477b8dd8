import type { DocumentName } from "../../common/document-types";
import { applyUpdate, asData, type Data, expandObject } from "../../common/objects";
import { spell } from "../../common/operators";
import { sheetClassFor } from "../applications";
import { saveDataToFile } from "../core/files";
import { game } from "../core/globals";
import { type DocumentCollection, type DocumentOptions, getDocumentClass } from "../data/collections";
import type { CompendiumCollection } from "../data/compendium";
import { createAll, deleteAll, type OperationOptions as Options, updateAll } from "../data/requests";
import { collectionOf } from "../data/responses";
import { BaseDocument, flagPath } from "./base-document";

type Sheet = InstanceType<NonNullable<ReturnType<typeof sheetClassFor>>>;

interface App {
  render(options?: Data): unknown;
  close(options?: Data): unknown;
}

/** The arguments of a descendant method, which end with the operation's options and the requester's id. */
export type DescendantEvent = [
  parent: ClientDocument,
  collection: string,
  ClientDocument[],
  unknown[],
  Options,
  string,
];

/** A document that is stored, changes through the server and shows itself in windows. */
export class ClientDocument extends BaseDocument {
  declare name: string;
  declare readonly apps: Record<string, App>;
  declare private _sheet?: Sheet;

  constructor(data?: object, options?: DocumentOptions) {
    super(data, options);
    Object.defineProperties(this, { apps: { value: {} }, _sheet: { writable: true } });
  }

  static get implementation(): typeof ClientDocument {
    return getDocumentClass(this.documentName);
  }

  static createDocuments(data: object[] = [], options: Options = {}): Promise<ClientDocument[]> {
    return createAll(this.documentName, data, options);
  }

  static updateDocuments(updates: object[] = [], options: Options = {}): Promise<ClientDocument[]> {
    return updateAll(this.documentName, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: Options = {}): Promise<ClientDocument[]> {
    return deleteAll(this.documentName, ids, options);
  }

  static create<Class extends { prototype: unknown }>(
    this: Class,
    data: object,
    options?: Options,
  ): Promise<Class["prototype"] | undefined>;
  static async create(data: object, options: Options = {}): Promise<unknown> {
    const created = await this.implementation.createDocuments(Array.isArray(data) ? data : [data], options);
    return Array.isArray(data) ? created : created[0];
  }

  get collection(): DocumentCollection | undefined {
    return collectionOf(this.documentName, { parent: this.parent, pack: this.pack });
  }

  get compendium(): CompendiumCollection | null {
    return game.packs.get(this.pack) ?? null;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet(): Sheet | null {
    const sheetClass = this._sheet ? undefined : sheetClassFor(this);
    if (sheetClass) this._sheet = new sheetClass({ document: this });
    return this._sheet ?? null;
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render({ force, ...context });
  }

  /** Resolves undefined when the update is cancelled or changes nothing. */
  async update(changes: object = {}, options: Options = {}): Promise<this | undefined> {
    const place = { ...options, parent: this.parent, pack: this.pack };
    const updated = await getDocumentClass(this.documentName).updateDocuments([{ ...changes, _id: this.id }], place);
    return updated.length ? this : undefined;
  }

  async delete(options: Options = {}): Promise<this | undefined> {
    const place = { ...options, parent: this.parent, pack: this.pack };
    return (await getDocumentClass(this.documentName).deleteDocuments([this.id], place)).length ? this : undefined;
  }

  async createEmbeddedDocuments(name: DocumentName, data: object[], options: Options = {}): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(name: DocumentName, data: object[], options: Options = {}): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(data, { ...options, parent: this });
  }

  async deleteEmbeddedDocuments(name: DocumentName, ids: string[], options: Options = {}): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    return this.update({ [`flags.${flagPath(scope, key)}`]: value });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    const path = flagPath(scope, key).split(".");
    const deletion = spell({ key: path.pop() ?? "", kind: "delete", value: null });
    return this.update({ [`flags.${path.join(".")}`]: deletion });
  }

  override clone(changes?: object, options?: Options & { save?: false }): this;
  override clone(changes: object, options: Options & { save: true }): Promise<ClientDocument | undefined>;
  override clone(changes: object = {}, { save, keepId, ...options }: Options = {}): unknown {
    const source = asData(applyUpdate(this.toObject(), expandObject(changes)));
    if (!keepId) source._id = null;
    const place = { parent: this.parent, pack: this.pack, ...options };
    const documentClass = getDocumentClass(this.documentName);
    return save ? documentClass.create(source, { ...place, keepId }) : new documentClass(source, place);
  }

  toDragData(): Data {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  toCompendium(): Data {
    const { _id, sort, ownership, ...data } = this.toObject();
    return data;
  }

  exportToJSON(): void {
    const { folder, ...data } = this.toCompendium();
    const { version: systemVersion, id: systemId } = game.system;
    const exportSource = {
      worldId: game.world.id,
      uuid: this.uuid,
      coreVersion: game.version,
      systemId,
      systemVersion,
    };
    const json = JSON.stringify({ ...data, _stats: { ...asData(data._stats), exportSource } }, null, 2);
    saveDataToFile(json, "text/json", `fvtt-${this.documentName}-${this.name.replace(/\W+/g, "-")}-${this.id}.json`);
  }

  async importFromJSON(json: string): Promise<this> {
    const imported = new (getDocumentClass(this.documentName))(JSON.parse(json));
    const { _id, folder, sort, ownership, ...data } = imported.toObject();
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  async _preCreate(data: Data, options: Options, user: User): Promise<unknown> {
    return this.typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Options, user: User): Promise<unknown> {
    return this.typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Options, user: User): Promise<unknown> {
    return this.typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Options, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    this.typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Options, userId: string): void {
    this.renderAfter(`update${this.documentName}`, changes, options);
    this.typeModel?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Options, userId: string): void {
    this.closeApps();
    this.typeModel?._onDelete(options, userId);
  }

  _preCreateDescendantDocuments(..._args: unknown[]): void {}

  _preUpdateDescendantDocuments(..._args: unknown[]): void {}

  _preDeleteDescendantDocuments(..._args: unknown[]): void {}

  _onCreateDescendantDocuments(...[, collection, , data, options]: DescendantEvent): void {
    this.renderAfter(`create${collection}`, data, options);
  }

  _onUpdateDescendantDocuments(...[, collection, , changes, options]: DescendantEvent): void {
    this.renderAfter(`update${collection}`, changes, options);
  }

  _onDeleteDescendantDocuments(...[, collection, , ids, options]: DescendantEvent): void {
    this.renderAfter(`delete${collection}`, ids, options);
  }

  protected renderAfter(renderContext: string, renderData: unknown, { render }: Options): void {
    if (render !== false) this.render(false, { renderContext, renderData });
  }

  protected closeApps(): void {
    for (const app of Object.values(this.apps)) app.close({ submit: false });
    for (const name of getDocumentClass(this.documentName).metadata.embedded) {
      for (const child of this.getEmbeddedCollection(name)) child.closeApps();
    }
  }
}
