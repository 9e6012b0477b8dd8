import { ArmourModel, GearModel, TalentModel, WeaponModel } from "../data/item/models";
import { characterOf } from "../data/snapshots";
import { inUse, workingTalents } from "../rules";

/** Armour that is not worn, a weapon that is not wielded, gear that has run out, or a talent in no socket. */
export function isIdle({ id, actor, system }: Item.Implementation): boolean {
  if (!actor) return false;
  if (system instanceof WeaponModel || system instanceof ArmourModel) return !inUse([system]).length;
  if (system instanceof GearModel) return system.quantity === 0;
  const character = system instanceof TalentModel && characterOf(actor, true);
  return !!character && !workingTalents(character).some((talent) => talent.id === id && talent.owner === actor.uuid);
}

export class AnimuszEffect extends ActiveEffect {
  /** An item's effect lasts only while the item is in use. */
  override get isSuppressed(): boolean {
    return super.isSuppressed || (this.parent instanceof Item && isIdle(this.parent));
  }
}
