// What a stance does by itself, beside choosing the face of a card (4.3).
import type { Stance } from "../characters/stance";
import type { Character } from "../snapshots";
import { newModifier } from "./modifiers";
import type { CarriedModifiers } from "./modifiers";

export const STANCE_MODIFIERS: Record<Stance, CarriedModifiers> = {
  conservative: { modifiers: [newModifier("boons", 1)], bonuses: [{ stat: "armour", amount: 2 }] },
  reckless: {
    modifiers: [newModifier("damage", 2)],
    against: [newModifier("fortune", 2, { cardType: "melee" }), newModifier("fortune", 2, { cardType: "ranged" })],
  },
};

/** A stance takes hold once a character has played a card in the present fight. */
export const holdsStance = ({ clock, state }: Character): boolean => !!clock.fight && state.actedIn === clock.fight;

export const inStance = (character: Character, stance = character.state.stance): Character =>
  stance === character.state.stance ? character : { ...character, state: { ...character.state, stance } };
