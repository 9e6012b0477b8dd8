import { ArmourModel, isGear, TalentModel } from "../data/item/models";
import { characterOf } from "../data/snapshots";
import { inTheWayOf, inUse, isEquippable, workingTalents } from "../rules";

/** Gear that is put away or has run out, a shield with no hand for it, or a talent in no socket. */
function isIdle({ id, actor, system }: Item.Implementation): boolean {
  if (!actor) return false;
  const bearer = system instanceof ArmourModel && system.shield && characterOf(actor, true);
  if (bearer && inTheWayOf(bearer, system).length) return true;
  if (isGear(system)) return isEquippable(system) ? !inUse([system]).length : system.quantity === 0;
  const character = system instanceof TalentModel && characterOf(actor, true);
  return !!character && !workingTalents(character).some((talent) => talent.id === id && talent.owner === actor.uuid);
}

export class AnimuszEffect extends ActiveEffect {
  /** An item's effect lasts only while the item is in use. */
  override get isSuppressed(): boolean {
    return super.isSuppressed || (this.parent instanceof Item && isIdle(this.parent));
  }
}
