// What a stance does by itself, beside choosing the face of a card (4.3).
import type { Stance } from "../characters/stance";
import type { Character } from "../snapshots";
import { newModifier } from "./modifiers";
import type { CarriedModifiers } from "./modifiers";

export const STANCE_MODIFIERS: Record<Stance, CarriedModifiers> = {
  conservative: { bonuses: [{ stat: "defence", amount: 1 }] },
  reckless: { against: [newModifier("fortune", 1, { cardType: "melee" }), newModifier("fortune", 1, { cardType: "ranged" })] },
};

/** A stance takes hold with the first card that a character plays in a fight. */
export const holdsStance = ({ clock, state }: Character): boolean => !!clock.fight && state.actedIn === clock.fight;
