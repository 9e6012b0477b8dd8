import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../../common/constants";
import { DataModel, TypeDataModel } from "../../common/data-model";
import { type DocumentMetadata, type DocumentName, DOCUMENTS } from "../../common/document-types";
import type { DataSchema } from "../../common/fields/containers";
import { type Data, getProperty } from "../../common/objects";
import { levelNumber, mayModify, type Subject, userLevel } from "../../common/permissions";
import type { Action } from "../../common/protocol";
import { documentSchema } from "../../common/schemas";
import { game, Hooks } from "../core/globals";
import type { DocumentCollection, DocumentOptions } from "../data/collections";
import { clientKit } from "../data/document-fields";

/** How many documents are being initialised, one inside another. Only the outermost starts preparation. */
let depth = 0;

/** What a document is, who may touch it and how it is prepared. `ClientDocument` adds the database. */
export class BaseDocument extends DataModel {
  static documentName: DocumentName;

  declare readonly parent: ClientDocument | null;
  declare readonly pack: string | null;
  declare _id: string;
  declare _stats: Data;
  declare flags: Data;
  declare system?: TypeDataModel | Data;

  static override defineSchema(): DataSchema {
    return documentSchema(this.documentName, clientKit());
  }

  static get metadata(): DocumentMetadata & { name: DocumentName; label: string } {
    return { ...DOCUMENTS[this.documentName], name: this.documentName, label: `DOCUMENT.${this.documentName}` };
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  protected override _configure({ pack }: DocumentOptions): void {
    Object.defineProperty(this, "pack", { value: this.parent?.pack ?? pack ?? null });
  }

  protected override _initialize(): void {
    depth++;
    try {
      super._initialize();
    } finally {
      depth--;
    }
    if (!depth && game._documentsReady) this._safePrepareData();
  }

  /** The sandbox's own: rebuilds the document, and whatever depends on it, after its source has changed. */
  refresh(): void {
    this.reset();
  }

  /** Null until the document is stored. */
  get id(): string {
    return this._id;
  }

  get documentName(): DocumentName {
    return Reflect.get(this.constructor, "documentName");
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [...(prefix ? [prefix] : []), this.documentName, this.id].join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  /** The sandbox's own. */
  canEmbed(name: DocumentName): boolean {
    return DOCUMENTS[this.documentName].embedded.includes(name);
  }

  /** Takes a document name or a collection name. */
  getEmbeddedCollection(name: string): DocumentCollection {
    const child = DOCUMENTS[this.documentName].embedded.find((n) => n === name || DOCUMENTS[n].collection === name);
    if (!child) throw new Error(`${name} is not a valid embedded document within ${this.documentName}.`);
    return Reflect.get(Object(this), DOCUMENTS[child].collection);
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, flagPath(scope, key));
  }

  /** The sandbox's own: the document as the rules of permission see it. */
  get subject(): Subject {
    const actor = game.actors.get(String(this._source.actorId))?._source;
    const pack = game.packs.get(this.pack)?.metadata;
    return { name: this.documentName, source: this._source, parent: this.parent?.subject, pack, actor };
  }

  getUserLevel(user: User = game.user): number {
    return userLevel(user._source, this.subject);
  }

  testUserPermission(user: User, level: string | number, { exact = false } = {}): boolean {
    const held = this.getUserLevel(user);
    return exact ? held === levelNumber(level) : held >= levelNumber(level);
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayModify(user._source, action, this.subject, changes);
  }

  get permission(): number {
    return this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, LEVELS.OWNER);
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, LEVELS.LIMITED, { exact: true });
  }

  get visible(): boolean {
    return this.parent?.visible ?? this.testUserPermission(game.user, LEVELS.LIMITED);
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, LEVELS.OWNER));
  }

  protected get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError("Document#prepareData", error, { msg: `Failed data preparation for ${this.uuid}`, log: "error" });
    }
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const name of DOCUMENTS[this.documentName].embedded) {
      for (const child of this.getEmbeddedCollection(name)) child._safePrepareData();
    }
  }

  prepareDerivedData(): void {}
}

export function flagPath(scope: string, key: string): string {
  if (!["core", "world", game.system.id].includes(scope)) {
    throw new Error(`Flag scope "${scope}" is not valid or not currently active.`);
  }
  return `${scope}.${key}`;
}
