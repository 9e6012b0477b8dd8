import { isOpposed } from "./cards";
import type { Card, Face } from "./cards";
import { rechargeLeft } from "./clock";
import { goesToTarget } from "./effects";
import type { Stance } from "./effects";
import { bestWeapon, inUse } from "./gear";
import { isSameItem } from "./pieces";
import type { Character, Owned } from "./pieces";
import { objection } from "./refusal";
import type { Objection } from "./refusal";
import { isDown } from "./stats";
import { isCollapsed } from "./strain";
import { talentRechargeLeft, workingTalents } from "./talents";
import type { Talent } from "./talents";

const WEAPON_REASONS = { any: "needsWeapon", melee: "needsMeleeWeapon", ranged: "needsRangedWeapon" } as const;

/** 7.3 and 8.4: why a character can use no card or talent, if so. */
export function incapacity(character: Character): Objection | null {
  if (isDown(character)) return objection("down", { name: character.name });
  return isCollapsed(character) ? objection("collapsed", { name: character.name }) : null;
}

const recharging = (name: string, count: number): Objection | null =>
  count ? objection("recharging", { name, count }) : null;

/** 4.7: the requirements that the character's gear and attributes do not meet. */
function unmetRequirements({ weapons, armours, attributes }: Character, { requires }: Face): Objection[] {
  const { weapon, shield, attribute, least } = requires;
  const unmet: Objection[] = [];
  if (weapon && !bestWeapon(weapons, weapon)) unmet.push(objection(WEAPON_REASONS[weapon]));
  if (shield && !inUse(armours).some((piece) => piece.shield)) unmet.push(objection("needsShield"));
  if (attribute && attributes[attribute] < least) unmet.push(objection("needsAttribute", { attribute, least }));
  return unmet;
}

/** Whether a face wants a target, or has anything to do to one. */
export const isAimed = (face: Face): boolean =>
  needsTarget(face) ||
  [...face.success, ...face.boons, ...face.banes].some(({ effects }) => effects.some(goesToTarget));

export const needsTarget = (face: Face): boolean => face.requires.target || isOpposed(face);

/**
 * Why a card cannot be used, leaving aside a missing target, which is known only at the click.
 * A caller with many cards passes `unable` to work it out once.
 */
export function cardObjections(
  character: Character,
  card: Owned<Card>,
  stance: Stance = character.state.stance,
  unable: Objection | null = incapacity(character),
): Objection[] {
  const left = rechargeLeft(character.state.recharge[card.id], character.clock);
  return [unable, recharging(card.name, left), ...unmetRequirements(character, card[stance])].filter(
    (found) => found !== null,
  );
}

/** 5.2 and 5.3: why a talent cannot be declared, if so. */
export function talentObjection(character: Character, talent: Owned<Talent>): Objection | null {
  const { name } = talent;
  if (!talent.active) return objection("talentPassive", { name });
  if (!workingTalents(character).some((other) => isSameItem(other, talent))) {
    return objection("talentIdle", { name });
  }
  return incapacity(character) ?? recharging(name, talentRechargeLeft(character, talent));
}
