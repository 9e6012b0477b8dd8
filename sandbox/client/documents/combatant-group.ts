import type { DocumentName } from "../../common/document-types";
import { ClientDocument } from "./client-document";

export class CombatantGroup extends ClientDocument {
  static override documentName: DocumentName = "CombatantGroup";

  declare readonly parent: Combat | null;
  declare initiative: number | null;

  get members(): Set<Combatant> {
    return new Set(this.parent?.combatants.filter(({ _source }) => _source.group === this.id));
  }

  get defeated(): boolean {
    return [...this.members].every(({ isDefeated }) => isDefeated);
  }

  get hidden(): boolean {
    return [...this.members].every(({ hidden }) => hidden);
  }
}
