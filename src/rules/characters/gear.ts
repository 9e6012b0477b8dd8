export const WEAPON_KINDS = ["melee", "ranged"] as const;
/** 8.3 */
export const BARE_HANDS = 2;
export const MAX_MONEY = 999_999_999;

export interface Gear {
  identifier: string;
  quantity: number;
  price: number;
}

export interface Weapon extends Gear {
  kind: (typeof WEAPON_KINDS)[number];
  damage: number;
  /** Wielded, rather than carried. */
  equipped: boolean;
}

export interface Armour extends Gear {
  shield: boolean;
  /** The weapon damage that it stops. */
  armour: number;
  defence: number;
  equipped: boolean;
}

export const inUse = <Held extends Weapon | Armour>(pieces: readonly Held[]): Held[] =>
  pieces.filter(({ equipped, quantity }) => equipped && quantity > 0);

/** The wielded weapon that deals the most, of one kind or of any. */
export const bestWeapon = <Held extends Weapon>(weapons: readonly Held[], kind: string): Held | undefined =>
  inUse(weapons)
    .filter((weapon) => kind === "any" || weapon.kind === kind)
    .sort((a, b) => b.damage - a.damage)[0];

/** The pieces that count: one suit and one shield, the best of each. */
export const wornArmour = <Held extends Armour>(armours: readonly Held[]): Held[] =>
  [false, true].flatMap((shield) =>
    inUse(armours)
      .filter((piece) => piece.shield === shield)
      .sort((a, b) => b.armour + b.defence - a.armour - a.defence)
      .slice(0, 1),
  );

/** 8.3 */
export const damageThrough = (weaponDamage: number, armour: number): number => Math.max(1, weaponDamage - armour);
