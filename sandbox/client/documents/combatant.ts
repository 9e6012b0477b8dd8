import { DEFAULT_TOKEN } from "../../common/constants";
import type { DocumentName } from "../../common/document-types";
import { CONFIG, game } from "../core/globals";
import { Roll } from "../dice/roll";
import { ClientDocument } from "./client-document";

export class Combatant extends ClientDocument {
  static override documentName: DocumentName = "Combatant";

  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;
  /** The group once it is prepared, or the id of one that is gone. */
  declare group: CombatantGroup | string | null;

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "?";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? DEFAULT_TOKEN;
    this._prepareGroup();
  }

  _prepareGroup(): void {
    const group = this.parent?.groups.get(String(this._source.group));
    if (!group) return;
    this.group = group;
    this.initiative = group.initiative ?? this.initiative;
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }

  async rollInitiative(formula?: string): Promise<this | undefined> {
    const roll = await this.getInitiativeRoll(formula).evaluate();
    return this.update({ initiative: roll.total });
  }
}
