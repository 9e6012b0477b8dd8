import type { DocumentName } from "../../common/document-types";
import type { Data } from "../../common/objects";
import { applications } from "../applications";
import { say } from "../applications/words";
import { CONFIG, game, Hooks, host } from "../core/globals";
import { retire } from "../core/strict";
import type { EmbeddedCollection } from "../data/collections";
import type { OperationOptions } from "../data/requests";
import { ClientDocument, type DescendantEvent } from "./client-document";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

interface InitiativeOptions {
  formula?: string | null;
  messageOptions?: Data;
}

export class Combat extends ClientDocument {
  static override documentName: DocumentName = "Combat";

  declare scene: Scene | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare groups: EmbeddedCollection<CombatantGroup>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get settings(): { skipDefeated?: boolean } {
    return Object(game.settings.get("core", "combatTrackerConfig"));
  }

  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }

  override get visible(): boolean {
    return true;
  }

  private get state(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.previous ??= this.current ??= this.state;
    return this.turns;
  }

  /** Called unbound. */
  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  async activate(): Promise<unknown> {
    return Combat.updateDocuments(game.combats.map((combat) => ({ _id: combat.id, active: combat === this })));
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextRound(): Promise<this> {
    return this.move(this.round + 1, this.turns.length ? Math.max(0, this.turnAfter(-1)) : null, 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return this.move(this.round - 1, this.round > 1 && this.turns.length ? this.turns.length - 1 : null, -1);
  }

  async nextTurn(): Promise<this> {
    const turn = this.turnAfter(this.turn ?? -1);
    return this.started && turn >= 0 ? this.move(this.round, turn, 1) : this.nextRound();
  }

  private turnAfter(turn: number): number {
    return this.turns.findIndex(({ isDefeated }, index) => index > turn && !(isDefeated && this.settings.skipDefeated));
  }

  async previousTurn(): Promise<this> {
    return this.turn ? this.move(this.round, this.turn - 1, -1) : this.previousRound();
  }

  /** No time passes between rounds 0 and 1. */
  private async move(round: number, turn: number | null, direction: number): Promise<this> {
    const rounds = Math.max(round, 1) - Math.max(this.round, 1);
    const turns = rounds * this.turns.length + (turn ?? 0) - (this.turn ?? 0);
    const changes = { round, turn };
    const options = { direction, worldTime: { delta: rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime } };
    Hooks.callAll(round === this.round ? "combatTurn" : "combatRound", this, changes, options);
    await this.update(changes, options);
    return this;
  }

  /** Asks first, then deletes. No final turn event fires. */
  async endCombat(): Promise<this> {
    const question = { window: { title: say("combat.end") }, content: `<p>${say("combat.endQuestion")}</p>` };
    if (await applications.api.DialogV2.confirm(question)) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], { formula, messageOptions }: InitiativeOptions = {}): Promise<this> {
    const messageClass = CONFIG.ChatMessage.documentClass;
    const updates: Data[] = [];
    const messages: object[] = [];
    for (const combatant of [ids].flat().flatMap((id) => this.combatants.get(id) ?? [])) {
      if (!combatant.isOwner) continue;
      const { id: _id, actor, token, name: alias, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const data = {
        speaker: messageClass.getSpeaker({ actor, token, alias }),
        flavor: say("combat.initiative"),
        flags: { core: { initiativeRoll: true } },
        ...messageOptions,
      };
      const mode = host.generation >= 14 ? { messageMode: "gm" } : { rollMode: "gmroll" };
      updates.push({ _id, initiative: roll.total });
      messages.push(await roll.toMessage(data, { create: false, ...(hidden && mode) }));
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await messageClass.createDocuments(messages);
    return this;
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    return this.rollUnrolled(this.combatants.contents, options);
  }

  private rollUnrolled(combatants: Combatant[], options?: InitiativeOptions): Promise<this> {
    const ids = combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null).map(({ id }) => id);
    return this.rollInitiative(ids, options);
  }

  override _onUpdate(changes: Data, options: OperationOptions, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!("round" in changes || "turn" in changes)) return;
    [this.previous, this.current] = [this.current, this.state];
    if (options.turnEvents === false) return;
    if (game.user.isActiveGM) void this.runTurnEvents(this.previous, this.current);
    Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }

  /** On the active GM only, for every turn passed. Rewinding fires nothing, so advancing again fires them again. */
  private async runTurnEvents(from: TurnState, to: TurnState): Promise<void> {
    const turns = [...this.turns];
    let [round, turn] = [from.round, from.round ? (from.turn ?? 0) : turns.length];
    const behind = (): boolean => round < to.round || (round === to.round && turn < (to.turn ?? 0));
    for (let skipped = false; behind(); skipped = true) {
      const ending = turns[turn];
      if (ending) await this._onEndTurn(ending, { round, turn, skipped });
      if (++turn >= turns.length) {
        if (round) await this._onEndRound({ round, skipped: round !== from.round });
        [round, turn] = [round + 1, 0];
        await this._onStartRound({ round, skipped: round !== to.round });
      }
      const starting = turns[turn];
      if (starting) await this._onStartTurn(starting, { round, turn, skipped: behind() });
    }
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  async _onEndRound(_context: Data): Promise<void> {}

  async _onStartRound(_context: Data): Promise<void> {}

  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  override _onCreateDescendantDocuments(...event: DescendantEvent): void {
    super._onCreateDescendantDocuments(...event);
    this.keepTurn(event[5]);
  }

  override _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    super._onUpdateDescendantDocuments(...event);
    this.keepTurn(event[5]);
  }

  override _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    super._onDeleteDescendantDocuments(...event);
    this.keepTurn(event[5]);
  }

  /** When the order changes, the turn stays with whoever had it. */
  private keepTurn(userId: string): void {
    if (!this.started || this.turn === null || !this.turns.length) return;
    const kept = this.turns.findIndex(({ id }) => id === this.current.combatantId);
    const turn = kept < 0 ? Math.min(this.turn, this.turns.length - 1) : kept;
    if (turn === this.turn) this.current = this.state;
    else if (userId === game.userId) void this.update({ turn }, { turnEvents: false });
  }
}

if (host.generation >= 14) retire(Combat.prototype, "Combat", ["getCombatantByActor", "getCombatantByToken"], 14);
