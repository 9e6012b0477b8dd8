import { bestWeapon } from "../characters/gear";
import type { Belongings, Weapon } from "../characters/gear";
import type { Owned } from "../items";
import { isAttack, requiredTraits } from "./cards";
import type { CardType, Face } from "./cards";

/** 8.3: the weapon that a card would strike with; undefined for bare hands. */
export function strikingWeapon(
  { weapons }: Belongings,
  card?: { id?: string; type: CardType | ""; face: Face } | null,
): Owned<Weapon> | undefined {
  if (!card) return bestWeapon(weapons, "any");
  const [required, traits] = [card.face.requires.weapon, requiredTraits(card.face)];
  const byType = isAttack(card.type) && !traits.length ? card.type : "any";
  const best = bestWeapon(weapons, required === "melee" || required === "ranged" ? required : byType, traits);
  // A weapon's own use strikes with that weapon.
  return weapons.find(({ id }) => id === card.id) ?? best;
}
