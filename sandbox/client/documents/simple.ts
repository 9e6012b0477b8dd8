import type { DocumentName } from "../../common/document-types";
import { type Data, getProperty } from "../../common/objects";
import { refuseMembers } from "../applications/unmodelled";
import { canvas, CONFIG, game, ui } from "../core/globals";
import { Grid, type GridSource } from "../core/grid";
import { strict } from "../core/strict";
import type { EmbeddedCollection } from "../data/collections";
import type { OperationOptions } from "../data/requests";
import { ClientDocument } from "./client-document";

/** The documents that add little to their fields. */

export class Item extends ClientDocument {
  static override documentName: DocumentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare readonly parent: Actor | null;
  declare type: string;
  declare img: string;
  declare sort: number;
  declare folder: Folder | null;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  getRollData(): object {
    return this.system ?? {};
  }
}

export class Folder extends ClientDocument {
  static override documentName: DocumentName = "Folder";

  declare type: string;
  declare sort: number;
  declare sorting: "a" | "m";
  declare color: string | null;
  declare folder: Folder | null;

  /** Documents in the world, and index entries in a compendium. */
  get contents(): object[] {
    if (this.compendium) return this.compendium.index.filter(({ folder }) => folder === this.id);
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }
}

export class JournalEntry extends ClientDocument {
  static override documentName: DocumentName = "JournalEntry";

  declare sort: number;
  declare folder: Folder | null;
  declare pages: EmbeddedCollection<JournalEntryPage>;
}

export class JournalEntryPage extends ClientDocument {
  static override documentName: DocumentName = "JournalEntryPage";

  declare readonly parent: JournalEntry | null;
  declare type: string;
  declare sort: number;
  declare src: string | null;
  declare title: { show: boolean; level: number };
  declare text: { content?: string; format: number };
}

const AsyncFunction = (async () => {}).constructor;

export class Macro extends ClientDocument {
  static override documentName: DocumentName = "Macro";

  declare type: "script" | "chat";
  declare img: string;
  declare command: string;
  declare author: User | null;

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED") && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void ui.notifications.warn(`You may not execute the macro "${this.name}".`);
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const speaker = CONFIG.ChatMessage.documentClass.getSpeaker();
    const { character } = game.user;
    const token = canvas.tokens?.get(speaker.token) ?? null;
    const names = { speaker, actor: token?.actor ?? character, token, character, scope, ...scope };
    return AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}

export class Scene extends ClientDocument {
  static override documentName: DocumentName = "Scene";

  declare active: boolean;
  declare tokenVision: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: Grid;
  declare tokens: EmbeddedCollection<TokenDocument>;

  override prepareBaseData(): void {
    this.grid = strict("Scene#grid", new Grid(this._source.grid as GridSource));
  }

  /** The padding around the picture is whole spaces. */
  get dimensions(): Record<"sceneX" | "sceneY" | "sceneWidth" | "sceneHeight", number> {
    const { width: sceneWidth, height: sceneHeight, padding, grid } = this;
    const margin = (side: number): number => Math.ceil((side * padding) / grid.size) * grid.size;
    return strict("Scene#dimensions", {
      sceneX: margin(sceneWidth),
      sceneY: margin(sceneHeight),
      sceneWidth,
      sceneHeight,
    });
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  async activate(): Promise<this> {
    const scenes = game.scenes.filter((scene) => scene.active !== (scene === this));
    await Scene.updateDocuments(scenes.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }

  async view(): Promise<this> {
    canvas.draw(this);
    return this;
  }

  override refresh(): void {
    super.refresh();
    for (const token of this.tokens) token.rebuildActor();
  }

  override _onCreate(data: Data, options: OperationOptions, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) canvas.draw(this);
  }

  override _onUpdate(changes: Data, options: OperationOptions, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active) canvas.draw(this);
  }

  override _onDelete(options: OperationOptions, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) canvas.draw(null);
  }
}

/** Stored only: the map draws no walls, and they stop nothing. */
export class WallDocument extends ClientDocument {
  static override documentName: DocumentName = "Wall";
}

export class Setting extends ClientDocument {
  static override documentName: DocumentName = "Setting";

  declare key: string;
  declare value: unknown;
  declare user: string | null;

  override _onCreate(data: Data, options: OperationOptions, userId: string): void {
    super._onCreate(data, options, userId);
    this.#announce(options, userId);
  }

  override _onUpdate(changes: Data, options: OperationOptions, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (getProperty(changes, "value") !== undefined) this.#announce(options, userId);
  }

  #announce(options: OperationOptions, userId: string): void {
    if (this.user === null || this.user === game.userId) game.settings.announce(this.key, options, userId);
  }
}

refuseMembers(Item.prototype, "Item#", "isOwned");
