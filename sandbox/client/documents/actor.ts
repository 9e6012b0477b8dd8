import { DEFAULT_TOKEN } from "../../common/constants";
import type { DocumentName } from "../../common/document-types";
import { asData, type Data, expandObject, getProperty, mergeObject } from "../../common/objects";
import { refuseMembers } from "../applications/unmodelled";
import { canvas, CONFIG, game, Hooks, host } from "../core/globals";
import { deprecated } from "../core/strict";
import type { Token } from "../core/canvas";
import type { EmbeddedCollection } from "../data/collections";
import type { OperationOptions } from "../data/requests";
import { ClientDocument } from "./client-document";
import { copiesOn } from "./token";
import { applyChange, sortedChanges } from "./effect-changes";

export class Actor extends ClientDocument {
  static override documentName: DocumentName = "Actor";

  declare readonly parent: TokenDocument | null;
  declare type: string;
  declare img: string;
  declare sort: number;
  declare folder: Folder | null;
  declare ownership: Record<string, number>;
  declare prototypeToken: Data;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare overrides: Data;
  declare statuses: Set<string>;
  declare private _pendingPhases?: Set<string>;

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: DEFAULT_TOKEN, texture: { src: DEFAULT_TOKEN } };
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  /** The live `system`, not a copy. */
  getRollData(): object {
    return this.system ?? {};
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  override prepareData(): void {
    this.statuses ??= new Set();
    super.prepareData();
    if (host.generation >= 14 && host.variants.finalPhase === "afterDerived") this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    if (host.generation >= 14) this._clearData();
  }

  protected _clearData(): void {
    this.overrides = {};
    this.statuses.clear();
    this._pendingPhases = new Set(["initial", "final"]);
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (host.generation < 14) return this.applyActiveEffects();
    this.applyActiveEffects("initial");
    if (host.variants.finalPhase === "beforeDerived") this.applyActiveEffects("final");
  }

  applyActiveEffects(phase?: string): void {
    if (host.generation < 14) this._clearData();
    else if (!phase) deprecated("Actor#applyActiveEffects without a phase", 14);
    else if (!this._pendingPhases?.delete(phase)) {
      throw new Error(`The effect phase "${phase}" cannot run: it has run already, or prepareBaseData skips super.`);
    }
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const applied = sortedChanges(effects, phase).map((change) => applyChange(this, change));
    mergeObject(this.overrides, expandObject(Object.assign({}, ...applied)));
  }

  /** Resolves to the new effect, true if it was there, false if it was removed, or undefined. */
  async toggleStatusEffect(id: string, options: { active?: boolean; overlay?: boolean } = {}): Promise<unknown> {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect.`);
    const present = this.effects.filter((effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(id),
    );
    if (present.length) {
      const ids = present.map((effect) => effect.id);
      if (!options.active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return Boolean(options.active);
    }
    if (options.active === false) return undefined;
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(id);
    if (options.overlay) effect.updateSource({ "flags.core.overlay": true });
    return CONFIG.ActiveEffect.documentClass.create(effect, { parent: this, keepId: true });
  }

  /** A bar is clamped between 0 and its maximum. */
  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const held = getProperty(this.system, attribute);
    const wanted = isDelta ? Number(isBar ? getProperty(held, "value") : held) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), Number(getProperty(held, "max"))) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  /** Unsaved copies of a token count too, such as the previews that Foundry makes of one being dragged or configured. */
  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = this.pack ? [] : game.scenes.contents.flatMap((scene) => [...scene.tokens, ...copiesOn(scene)]);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  getActiveTokens(linked = false, asDocuments = false): (Token | TokenDocument)[] {
    const tokens = this.getDependentTokens({ linked }).filter(
      (token) => token.parent === canvas.scene && !copiesOn(canvas.scene).includes(token),
    );
    return asDocuments ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  async getTokenDocument(data: Data = {}, options: OperationOptions = {}): Promise<TokenDocument> {
    const prototype = asData(this.toObject().prototypeToken);
    const source = { ...prototype, name: prototype.name || this.name, actorId: this.id };
    return new CONFIG.Token.documentClass(mergeObject(source, data), options);
  }

  override refresh(): void {
    super.refresh();
    if (!this.isToken) for (const token of this.getDependentTokens()) token.rebuildActor();
  }

  override async _preCreate(data: Data, options: OperationOptions, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const given = (path: string): unknown => getProperty(data, `prototypeToken.${path}`);
    const prototypeToken = { name: given("name") || this.name, texture: { src: given("texture.src") ?? this.img } };
    this.updateSource({ prototypeToken });
    return undefined;
  }

  protected override renderAfter(context: string, data: unknown, options: OperationOptions): void {
    super.renderAfter(context, data, options);
    if (this.isToken) return;
    for (const { syntheticActor } of this.getDependentTokens()) syntheticActor?.renderAfter(context, data, options);
  }
}

refuseMembers(Actor.prototype, "Actor#", "temporaryEffects");
