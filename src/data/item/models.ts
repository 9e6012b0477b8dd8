import {
  CARD_TYPES,
  MAX_AMOUNT,
  MAX_ATTRIBUTE,
  MAX_POOL,
  MAX_TENSION,
  MODIFIER_KINDS,
  SOCKET_CATEGORIES,
  STANCES,
  STATS,
  TALENT_CATEGORIES,
  TESTED,
  WEAPON_KINDS,
} from "../../rules";
import type { Armour, Card, Career, Gear, Modifier, PartyCard, Skill, Talent, TestFilter, Weapon } from "../../rules";
import { choice, choiceOrBlank, flag, group, html, integer, list, text } from "../fields";
import type { Shape } from "../fields";
import { model } from "../model";
import { amountField, effectsField, faceField, linesField } from "../shapes";

/** What every item has. Rules refer to the identifier, never to the name. */
export interface Described {
  identifier: string;
  description: string;
}

const described = (): Shape<Described> => ({ identifier: text(), description: html() });

const gear = (): Shape<Gear & Described> => ({ ...described(), quantity: integer(0, undefined, 1), price: integer() });

export class ActionModel extends model<Card & Described>(() => ({
  ...described(),
  type: choice(CARD_TYPES),
  traits: list(text()),
  set: text(),
  conservative: faceField(),
  reckless: faceField(),
})) {}

export class SkillModel extends model<Skill & Described>(() => ({
  ...described(),
  attribute: choice(TESTED),
  value: integer(0, MAX_ATTRIBUTE),
})) {}

export class TalentModel extends model<Talent & Described>(() => ({
  ...described(),
  category: choice(TALENT_CATEGORIES),
  career: text(),
  active: flag(),
  recharge: integer(0, MAX_AMOUNT),
  modifiers: list(
    group<Modifier>({
      kind: choice(MODIFIER_KINDS, "fortune"),
      amount: integer(0, MAX_AMOUNT, 1),
      successes: integer(0, MAX_POOL),
      when: group<TestFilter>({
        attribute: choiceOrBlank(TESTED),
        skill: text(),
        cardType: choiceOrBlank(CARD_TYPES),
        trait: text(),
        stance: choiceOrBlank(STANCES),
      }),
    }),
  ),
  bonuses: list(group({ stat: choice(STATS), amount: amountField() })),
  effects: effectsField(),
})) {}

export class CareerModel extends model<Career & Described>(() => ({
  ...described(),
  sockets: list(choice(SOCKET_CATEGORIES), ["focus", "tactics"]),
  skills: list(text()),
  gear: list(text()),
})) {}

export class WeaponModel extends model<Weapon & Described>(() => ({
  ...gear(),
  kind: choice(WEAPON_KINDS),
  damage: integer(0, MAX_AMOUNT, 4),
  equipped: flag(),
})) {}

export class ArmourModel extends model<Armour & Described>(() => ({
  ...gear(),
  shield: flag(),
  armour: integer(0, MAX_AMOUNT),
  defence: integer(0, MAX_AMOUNT),
  equipped: flag(),
})) {}

export class GearModel extends model<Gear & Described>(gear) {}

export class PartyCardModel extends model<PartyCard & Described>(() => ({
  ...described(),
  marks: linesField(1, MAX_TENSION),
  ability: group({ name: text(), effects: effectsField() }),
  sockets: list(choice(SOCKET_CATEGORIES)),
})) {}
