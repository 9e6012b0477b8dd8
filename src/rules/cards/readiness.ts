import { bestWeapon, inTheWayOf, isEquippable, wornArmour } from "../characters/gear";
import type { Armour, Gear, Playable } from "../characters/gear";
import { talentRechargeLeft, workingTalents } from "../characters/held-talents";
import type { Stance } from "../characters/stance";
import { isDown } from "../characters/stats";
import { isCollapsed } from "../characters/strain";
import type { Talent } from "../characters/talents";
import { rechargeLeft } from "../clock";
import { goesToTarget } from "../effects/effects";
import type { Effect } from "../effects/effects";
import { attributesOf } from "../effects/held-conditions";
import { isSameItem, usesLeft } from "../items";
import type { Owned } from "../items";
import { refusal } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";
import { isOpposed } from "./cards";
import type { Face } from "./cards";
import { costRefusals, newCost } from "./costs";
import { unmetBy } from "./requirements";

const WEAPON_REASONS = { any: "needsWeapon", melee: "needsMeleeWeapon", ranged: "needsRangedWeapon" } as const;

/** 7.3 and 8.4: why a character can use no card or talent, if so. */
export function incapacity(character: Character): RefusalReason | null {
  if (isDown(character)) return refusal("down", { name: character.name });
  return isCollapsed(character) ? refusal("collapsed", { name: character.name }) : null;
}

const recharging = (name: string, count: number): RefusalReason | null =>
  count ? refusal("recharging", { name, count }) : null;

/** 4.7: the requirements that the character's gear and attributes do not meet. */
function unmetRequirements(character: Character, face: Face): RefusalReason[] {
  const { weapons } = character;
  const { weapon, shield, attribute, least } = face.requires;
  const unmet: RefusalReason[] = [];
  if (weapon && !bestWeapon(weapons, weapon)) unmet.push(refusal(WEAPON_REASONS[weapon]));
  if (shield && !wornArmour(character).some((piece) => piece.shield)) unmet.push(refusal("needsShield"));
  if (attribute && attributesOf(character)[attribute] < least)
    unmet.push(refusal("needsAttribute", { attribute, least }));
  return [...unmet, ...unmetBy(character, face, "self")];
}

/** 8.7: why a piece of gear cannot be used, leaving aside what its use asks for. */
function gearRefusal(character: Character, gear: Owned<Gear & Partial<Armour>>): RefusalReason | null {
  const details = { item: gear.name };
  if (!gear.usable) return refusal("notUsable", details);
  if (!gear.quantity || (gear.consumed && !usesLeft(gear))) return refusal("noneLeft", details);
  const atHand = !isEquippable(gear) || (gear.equipped && !(gear.shield && inTheWayOf(character, gear).length));
  return atHand ? null : refusal("notEquipped", details);
}

/** 4.13 and 8.7: what a face costs, and for gear that is used up, itself. */
export const costsOf = ({ gear, ...card }: Playable, stance: Stance): Effect[] => [
  ...card[stance].costs,
  ...(gear?.consumed && usesLeft(gear) ? [newCost("item", 1, gear.identifier)] : []),
];

/** Whether a face wants a target, or has anything to do to one. */
export const isAimed = (face: Face): boolean =>
  needsTarget(face) ||
  !!(face.reach || face.targets || face.area.band) ||
  [...face.success, ...face.boons, ...face.banes].some(({ effects }) => effects.some(goesToTarget));

export const needsTarget = (face: Face): boolean =>
  face.requires.target || isOpposed(face) || face.requires.checked.some(({ on }) => on === "target");

/**
 * Why a card cannot be used, leaving aside a missing target, which is known only at the click.
 * A caller with many cards passes `unable` to work it out once.
 */
export function cardRefusals(
  character: Character,
  card: Playable,
  stance: Stance = character.state.stance,
  unable: RefusalReason | null = incapacity(character),
): RefusalReason[] {
  const left = rechargeLeft(character.state.recharge[card.id], character.clock);
  return [
    unable,
    card.gear ? gearRefusal(character, card.gear) : null,
    recharging(card.name, left),
    ...unmetRequirements(character, card[stance]),
    ...costRefusals(character, costsOf(card, stance)),
  ].filter((found) => found !== null);
}

/** 5.2 and 5.3: why a talent cannot be declared, if so. */
export function talentRefusal(character: Character, talent: Owned<Talent>): RefusalReason | null {
  const { name } = talent;
  if (!talent.active) return refusal("talentPassive", { name });
  if (!workingTalents(character).some((other) => isSameItem(other, talent))) {
    return refusal("talentIdle", { name });
  }
  return (
    incapacity(character) ??
    recharging(name, talentRechargeLeft(character, talent)) ??
    costRefusals(character, talent.costs)[0] ??
    null
  );
}

/** 8.10: whether a reaction, by its item id, is played without asking. */
export const playsByItself = ({ hero, state }: Character, id: string): boolean => state.autoReact[id] ?? !hero;
