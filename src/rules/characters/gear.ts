import type { Card, Face } from "../cards/cards";
import type { CarriedModifiers, Modifier, StatBonus } from "../effects/modifiers";
import { hasTrait, usesLeft } from "../items";
import type { Owned } from "../items";
import { openToAll } from "./prerequisites";

/** The types of item that can be held several times over, and handed to another. */
export const GEAR_TYPES = ["weapon", "armour", "gear"] as const;
export const WEAPON_KINDS = ["melee", "ranged"] as const;
/** 8.3 */
export const BARE_HANDS = 2;
export const BOTH_HANDS = 2;
export const MAX_MONEY = 999_999_999;

export interface Gear extends CarriedModifiers {
  identifier: string;
  quantity: number;
  price: number;
  traits: string[];
  /** Wielded or worn, rather than carried. Only then do its modifiers count. */
  equipped: boolean;
  modifiers: Modifier[];
  against: Modifier[];
  bonuses: StatBonus[];
  /** How many uses each piece holds, or 0 for a piece that is one use. */
  charges: number;
  /** The charges used, of all the pieces together. */
  spent: number;
  usable: boolean;
  /** Whether a use takes a charge or, where there are none, a piece. */
  consumed: boolean;
  use: Face;
}

export interface Weapon extends Gear {
  kind: (typeof WEAPON_KINDS)[number];
  damage: number;
  /** 0 for one that takes none, such as teeth, or that does not say. */
  hands: number;
}

export interface Armour extends Gear {
  shield: boolean;
  /** The weapon damage that it stops. */
  armour: number;
  defence: number;
}

/** All that a character carries. */
export interface Belongings {
  weapons: Owned<Weapon>[];
  armours: Owned<Armour>[];
  gear: Owned<Gear>[];
}

/** A card, or a piece of gear played as one. */
export type Playable = Owned<Card> & { gear?: Owned<Gear> };

export const allGear = ({ weapons, armours, gear }: Belongings): Owned<Gear>[] => [...weapons, ...armours, ...gear];

export const carriedGear = (belongings: Belongings): Owned<Gear>[] => allGear(belongings).filter(usesLeft);

export const carriesModifiers = ({ modifiers, against, bonuses }: Gear): boolean =>
  modifiers.length + against.length + bonuses.length > 0;

/** Whether it matters if a piece is in use. */
export const isEquippable = (piece: Gear): boolean => "hands" in piece || "shield" in piece || carriesModifiers(piece);

export const inUse = <Held extends Gear>(pieces: readonly Held[]): Held[] =>
  pieces.filter(({ equipped, quantity }) => equipped && quantity > 0);

/** The wielded weapon that deals the most, of one kind or of any, among those with all these traits. */
export const bestWeapon = <Held extends Weapon>(
  weapons: readonly Held[],
  kind: string,
  traits: readonly string[] = [],
): Held | undefined =>
  inUse(weapons)
    .filter((weapon) => (kind === "any" || weapon.kind === kind) && traits.every((trait) => hasTrait(weapon, trait)))
    .sort((a, b) => b.damage - a.damage)[0];

/** 8.3: what is in use, and leaves no hand for this piece or has none left by it. */
export function inTheWayOf({ weapons, armours }: Belongings, piece: Partial<Weapon & Armour>): Owned<Gear>[] {
  if (piece.shield) return inUse(weapons).filter(({ hands }) => hands === BOTH_HANDS);
  return piece.hands === BOTH_HANDS ? inUse(armours).filter(({ shield }) => shield) : [];
}

/** A new piece is put to use where nothing of its kind is, and nothing is in its way. */
export function hasRoomFor(holder: Belongings, piece: Partial<Weapon & Armour>): boolean {
  const rivals = [
    ...inUse(holder.weapons).filter(({ kind }) => kind === piece.kind),
    ...inUse(holder.armours).filter(({ shield }) => shield === piece.shield),
    ...inTheWayOf(holder, piece),
  ];
  return !rivals.length;
}

/** 12.1: what an item costs with all its pieces. 0 for anything but gear. */
export function listPrice(system: object): number {
  const { price = 0, quantity = 1 }: Partial<Gear> = system;
  return price * quantity;
}

/** The pieces that count: the best suit, and the best shield if there is a hand for it. */
export const wornArmour = (belongings: Belongings): Owned<Armour>[] =>
  [false, true].flatMap((shield) =>
    inUse(belongings.armours)
      .filter((piece) => piece.shield === shield && !inTheWayOf(belongings, piece).length)
      .sort((a, b) => b.armour + b.defence - a.armour - a.defence)
      .slice(0, 1),
  );

/** 8.7: a use is played as a card with one face. */
export function asCard(gear: Owned<Gear>): Playable {
  const { id, owner, name, img, identifier, traits, use } = gear;
  const faces = { conservative: use, reckless: use };
  return { id, owner, name, img, identifier, traits, type: "special", set: "", ...openToAll(), ...faces, gear };
}

/** 8.3 */
export const damageThrough = (weaponDamage: number, armour: number): number => Math.max(1, weaponDamage - armour);
