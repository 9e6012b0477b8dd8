import {
  BOTH_HANDS,
  CARD_TYPES,
  DISTANCES,
  DURATIONS,
  ENGAGEMENTS,
  HIGHEST_RANK,
  MAX_AMOUNT,
  MAX_ATTRIBUTE,
  MAX_POOL,
  MAX_TENSION,
  MODIFIER_KINDS,
  PREREQUISITE_KINDS,
  REPEATS,
  SOCKET_CATEGORIES,
  STANCES,
  STATS,
  TALENT_CATEGORIES,
  TESTED,
  USUAL_REWARD,
  WEAPON_KINDS,
} from "../../rules";
import type {
  Armour,
  Card,
  Career,
  CircumstanceData,
  ConditionData,
  Gear,
  Learning,
  Modifier,
  PartyCard,
  PersonalMeter,
  Prerequisite,
  Skill,
  StatBonus,
  Talent,
  TestFilter,
  Weapon,
} from "../../rules";
import {
  choiceField,
  blankableChoiceField,
  booleanField,
  schemaField,
  htmlField,
  integerField,
  arrayField,
  stringField,
} from "../fields";
import type { Field, Shape } from "../fields";
import { model } from "../model";
import {
  amountField,
  checkShape,
  costsField,
  effectsField,
  faceField,
  linesField,
  meterShape,
  misField,
} from "../shapes";

/** What every item has. Rules refer to the identifier, never to the name. */
export interface Described {
  identifier: string;
  description: string;
}

const described = (): Shape<Described> => ({ identifier: stringField(), description: htmlField() });

const modifiersField = (): Field<Modifier[]> =>
  arrayField(
    schemaField<Modifier>({
      kind: choiceField(MODIFIER_KINDS, "fortune"),
      amount: integerField(0, MAX_AMOUNT, 1),
      successes: integerField(0, MAX_POOL),
      when: schemaField<TestFilter>({
        attribute: blankableChoiceField(TESTED),
        skill: stringField(),
        cardType: blankableChoiceField(CARD_TYPES),
        trait: stringField(),
        weaponTrait: stringField(),
        stance: blankableChoiceField(STANCES),
        distance: blankableChoiceField(DISTANCES),
        engagement: blankableChoiceField(ENGAGEMENTS),
      }),
    }),
  );

const bonusesField = (): Field<StatBonus[]> =>
  arrayField(schemaField({ stat: choiceField(STATS), amount: amountField() }));

const gear = (): Shape<Gear & Described> => ({
  ...described(),
  quantity: integerField(0, undefined, 1),
  price: integerField(),
  traits: arrayField(stringField()),
  equipped: booleanField(),
  modifiers: modifiersField(),
  against: modifiersField(),
  bonuses: bonusesField(),
  charges: integerField(0, MAX_AMOUNT),
  spent: integerField(),
  usable: booleanField(),
  consumed: booleanField(),
  use: faceField(),
});

const metersField = (): Field<PersonalMeter[]> =>
  arrayField(schemaField<PersonalMeter>({ identifier: stringField(), ...meterShape() }));

const learning = (): Shape<Learning> => ({
  rank: integerField(1, HIGHEST_RANK, 1),
  career: stringField(),
  prerequisites: arrayField(
    schemaField<Prerequisite>({
      kind: choiceField(PREREQUISITE_KINDS),
      subject: stringField(),
      value: integerField(0, MAX_ATTRIBUTE),
    }),
  ),
});

export class ActionModel extends model<Card & Described>(() => ({
  ...described(),
  type: choiceField(CARD_TYPES),
  traits: arrayField(stringField()),
  set: stringField(),
  ...learning(),
  conservative: faceField(),
  reckless: faceField(),
})) {}

export class SkillModel extends model<Skill & Described>(() => ({
  ...described(),
  attribute: choiceField(TESTED),
  value: integerField(0, MAX_ATTRIBUTE),
})) {}

export class TalentModel extends model<Talent & Described>(() => ({
  ...described(),
  category: choiceField(TALENT_CATEGORIES),
  ...learning(),
  active: booleanField(),
  recharge: integerField(0, MAX_AMOUNT),
  modifiers: modifiersField(),
  bonuses: bonusesField(),
  effects: effectsField(),
  costs: costsField(),
  meters: metersField(),
})) {}

export class CareerModel extends model<Career & Described>(() => ({
  ...described(),
  sockets: arrayField(choiceField(SOCKET_CATEGORIES), ["focus", "tactics"]),
  skills: arrayField(stringField()),
  gear: arrayField(stringField()),
  after: arrayField(stringField()),
  reward: integerField(1, MAX_AMOUNT, USUAL_REWARD),
  meters: metersField(),
})) {}

export class WeaponModel extends model<Weapon & Described>(() => ({
  ...gear(),
  kind: choiceField(WEAPON_KINDS),
  damage: integerField(0, MAX_AMOUNT, 4),
  hands: integerField(0, BOTH_HANDS),
})) {}

export class ArmourModel extends model<Armour & Described>(() => ({
  ...gear(),
  shield: booleanField(),
  armour: integerField(0, MAX_AMOUNT),
  defence: integerField(0, MAX_AMOUNT),
})) {}

export class GearModel extends model<Gear & Described>(gear) {}

export const isGear = (system: unknown): system is WeaponModel | ArmourModel | GearModel =>
  system instanceof WeaponModel || system instanceof ArmourModel || system instanceof GearModel;

export class PartyCardModel extends model<PartyCard & Described>(() => ({
  ...described(),
  marks: linesField(1, MAX_TENSION),
  ability: schemaField({ name: stringField(), effects: effectsField() }),
  sockets: arrayField(choiceField(SOCKET_CATEGORIES)),
})) {}

export class ConditionModel extends model<ConditionData & Described>(() => ({
  ...described(),
  helps: booleanField(),
  traits: arrayField(stringField()),
  lasts: choiceField(DURATIONS),
  rounds: integerField(0, MAX_AMOUNT, 1),
  sleeps: integerField(0, MAX_AMOUNT),
  again: choiceField(REPEATS),
  modifiers: modifiersField(),
  against: modifiersField(),
  bonuses: bonusesField(),
  attributes: arrayField(
    schemaField({ attribute: choiceField(TESTED), amount: integerField(-MAX_ATTRIBUTE, MAX_ATTRIBUTE, -1) }),
  ),
  eachRound: effectsField(),
  treatment: schemaField({ check: schemaField(checkShape()), mis: misField() }),
})) {}

export class CircumstanceModel extends model<CircumstanceData & Described>(() => ({
  ...described(),
  modifiers: modifiersField(),
})) {}
