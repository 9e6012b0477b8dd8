import { applyDelta } from "../../common/actor-delta";
import { DataModel } from "../../common/data-model";
import type { DocumentName } from "../../common/document-types";
import { asData, type Data, getProperty } from "../../common/objects";
import { refuseMembers } from "../applications/unmodelled";
import type { Token } from "../core/canvas";
import { canvas, CONFIG, CONST, game, Hooks } from "../core/globals";
import type { Offset, Point } from "../core/grid";
import { unmodelled } from "../core/strict";
import { cleanSource, DocumentCollection } from "../data/collections";
import type { OperationOptions } from "../data/requests";
import { ClientDocument } from "./client-document";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

const copies = new WeakMap<object, TokenDocument[]>();

/** The unsaved clones of a scene's tokens. */
export const copiesOn = (scene: object | null): TokenDocument[] => (scene && copies.get(scene)) ?? [];

export class TokenDocument extends ClientDocument {
  static override documentName: DocumentName = "Token";

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare displayName: number;
  declare displayBars: number;
  declare hidden: boolean;
  declare disposition: number;
  declare sight: { enabled: boolean };
  declare texture: { src: string };
  /** The sandbox's own: an unlinked token's actor, once something has asked for it. */
  declare syntheticActor?: Actor;

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const { baseActor } = this;
    if (this.actorLink || !baseActor) return baseActor;
    return (this.syntheticActor ??= new CONFIG.Actor.documentClass(this.actorSource(baseActor), { parent: this }));
  }

  override clone(changes?: object, options?: OperationOptions): never {
    const copy = super.clone(changes, options);
    if (this.parent && copy instanceof TokenDocument) copies.set(this.parent, [...copiesOn(this.parent), copy]);
    return copy as never;
  }

  get object(): Token | null {
    return (this.parent?.isView && canvas.tokens?.get(this.id)) || null;
  }

  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  getSize(): { width: number; height: number } {
    const size = this.parent?.grid.size ?? 0;
    return { width: this.width * size, height: this.height * size };
  }

  getCenterPoint(): Point {
    const { width, height } = this.getSize();
    return { x: this.x + width / 2, y: this.y + height / 2, elevation: this.elevation };
  }

  /** A token smaller than a space snaps to halves. */
  getSnappedPosition({ x = this.x, y = this.y } = {}): Point {
    const grid = this.parent?.grid;
    const snap = (at: number, side: number): number => {
      const step = (grid?.size ?? 1) / (Number.isInteger(side) ? 1 : 2);
      return grid?.isSquare ? Math.round(at / step) * step : at;
    };
    return { x: snap(x, this.width), y: snap(y, this.height), elevation: this.elevation };
  }

  async move({ x, y, action }: Point & { action?: string }): Promise<boolean> {
    if (action !== "displace") unmodelled("movement that walls constrain");
    return Boolean(await this.update({ x, y }));
  }

  /** The spaces that the token would cover if it were snapped to the grid. They have no height. */
  getOccupiedGridSpaceOffsets(): Offset[] {
    const grid = this.parent?.grid;
    if (!grid || grid.isGridless) return [];
    const half = (side: number): number => (Math.min(side, 1) * grid.size) / 2;
    const { i, j } = grid.getOffset({ x: this.x + half(this.width), y: this.y + half(this.height) });
    const steps = (side: number): number[] => [...Array(Math.ceil(side)).keys()];
    return steps(this.height).flatMap((row) => steps(this.width).map((column) => ({ i: i + row, j: j + column })));
  }

  get combatant(): Combatant | null {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  getBarAttribute(bar: string, { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? getProperty(this, `${bar}.attribute`);
    const system = this.actor?.system;
    if (typeof attribute !== "string" || !system) return null;
    const held = getProperty(system, attribute);
    const stored = (path: string): boolean => !(system instanceof DataModel) || Boolean(system.schema.getField(path));
    if (typeof held === "number") return { type: "value", attribute, value: held, editable: stored(attribute) };
    const [value, max] = ["value", "max"].map((key) => getProperty(held, key));
    if (value === undefined || max === undefined) return null;
    return { type: "bar", attribute, value: Number(value), max: Number(max), editable: stored(`${attribute}.value`) };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) {
      const combat = game.combat ?? (await CONFIG.Combat.documentClass.create({ active: true }));
      const { id: tokenId, actorId, hidden } = this;
      await combat?.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId: this.parent?.id, actorId, hidden }]);
    }
    return this.inCombat;
  }

  override canEmbed(name: DocumentName): boolean {
    return name === "Actor";
  }

  override getEmbeddedCollection(name: string): DocumentCollection {
    if (name !== "Actor") return super.getEmbeddedCollection(name);
    if (this.actorLink) throw new Error("Actor is not a valid embedded Document within the Token Document");
    const collection = new DocumentCollection("Actor");
    return this.actor?.isToken ? collection.set(this.actor.id, this.actor) : collection;
  }

  override refresh(): void {
    super.refresh();
    this.rebuildActor();
  }

  /** The sandbox's own: derives the synthetic actor afresh from the base actor and the delta. */
  rebuildActor(): void {
    const { syntheticActor, baseActor } = this;
    if (!syntheticActor || !baseActor) return;
    syntheticActor._source = cleanSource("Actor", this.actorSource(baseActor));
    syntheticActor.reset();
  }

  private actorSource(base: Actor): Data {
    return applyDelta(base._source, asData(this._source.delta));
  }

  override _onCreate(data: Data, options: OperationOptions, userId: string): void {
    super._onCreate(data, options, userId);
    queueMicrotask(() => this.object && Hooks.callAll("drawToken", this.object));
  }

  override _onUpdate(changes: Data, options: OperationOptions, userId: string): void {
    super._onUpdate(changes, options, userId);
    if ("delta" in changes) this.syntheticActor?.render();
  }

  override _onDelete(options: OperationOptions, userId: string): void {
    super._onDelete(options, userId);
    canvas.tokens?.forget(this);
    for (const app of Object.values(this.syntheticActor?.apps ?? {})) app.close();
    if (!game.user.isActiveGM) return;
    for (const combat of game.combats) {
      const ids = combat.combatants.filter(({ tokenId }) => tokenId === this.id).map(({ id }) => id);
      void combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }
}

refuseMembers(TokenDocument.prototype, "TokenDocument#", "isLinked");
