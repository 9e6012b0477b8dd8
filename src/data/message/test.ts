import {
  CARD_TYPES,
  DISTANCES,
  EFFECT_KINDS,
  FOLLOW_UP_KINDS,
  MAX_COUNT,
  PLAYED_KINDS,
  POOL_KINDS,
  POOL_SOURCES,
  recordOf,
  SCOPES,
  SIDE_RECIPIENTS,
  SIDES,
  STANCES,
  TESTED,
} from "../../rules";
import type {
  Condition,
  FollowUp,
  Participant,
  Played,
  PoolPart,
  Reaction,
  ResolvedEffect,
  RollRecord,
  SideMember,
  Test,
  TestReceipt,
} from "../../rules";
import {
  arrayField,
  blankableChoiceField,
  booleanField,
  choiceField,
  integerField,
  nullableSchemaField,
  objectField,
  optionalObjectField,
  optionalStringField,
  schemaField,
  stringField,
} from "../fields";
import type { Field, Shape } from "../fields";
import { model } from "../model";
import {
  checkShape,
  effectsField,
  faceField,
  itemRefShape,
  firedMarksField,
  misField,
  momentShape,
  receiptShape,
  stakesField,
} from "../shapes";
import { journalShape } from "./journal";
import type { Journal } from "./journal";

export interface TestData extends Journal {
  test: Test;
  receipt: TestReceipt;
  /** The id of the request that this test answers, or "". */
  request: string;
}

/** Several choices at their limit can all be trimmed in one part. */
const MAX_PART = 10 * MAX_COUNT;

const facesField = (): Field<number[]> => arrayField(integerField(1, SIDES));

const rollField = (): Field<RollRecord | null> =>
  nullableSchemaField<RollRecord>({
    check: schemaField<RollRecord["check"]>({
      attribute: choiceField(TESTED),
      skill: stringField(),
      name: stringField(),
    }),
    parts: arrayField(
      schemaField<PoolPart>({
        kind: choiceField(POOL_KINDS),
        count: integerField(-MAX_PART, MAX_PART),
        source: choiceField(POOL_SOURCES),
        name: stringField(),
      }),
    ),
    faces: schemaField(recordOf(POOL_KINDS, facesField)),
    followUps: arrayField(schemaField<FollowUp>({ kind: choiceField(FOLLOW_UP_KINDS), faces: facesField() })),
    gn: integerField(),
    boonRules: arrayField(schemaField({ successes: integerField(), amount: integerField(), name: stringField() })),
    declared: arrayField(schemaField({ ...itemRefShape(), name: stringField(), effects: effectsField() })),
    day: stringField(),
    sleeps: integerField(),
  });

const playedShape = (): Shape<Played> => ({
  ...itemRefShape(),
  kind: choiceField(PLAYED_KINDS),
  name: stringField(),
  img: stringField(),
  type: blankableChoiceField(CARD_TYPES),
  traits: arrayField(stringField()),
  stance: choiceField(STANCES),
  face: faceField(),
});

const blowShape = (): Shape<Omit<Reaction, "card">> => ({
  weapon: schemaField({ name: stringField(), damage: integerField() }),
  damageBonus: integerField(),
  damageSources: arrayField(schemaField({ name: stringField(), amount: integerField(-MAX_COUNT) })),
});

const participantField = (): Field<Participant> =>
  schemaField<Participant>({
    uuid: stringField(),
    name: stringField(),
    img: stringField(),
    armour: integerField(),
    party: stringField(),
    sides: arrayField(
      schemaField<SideMember>({
        uuid: stringField(),
        name: stringField(),
        armour: integerField(),
        side: choiceField(SIDE_RECIPIENTS),
      }),
    ),
    distance: blankableChoiceField(DISTANCES),
    spot: optionalObjectField(),
    roll: rollField(),
    reaction: nullableSchemaField<Reaction>({ card: schemaField(playedShape()), ...blowShape() }),
  });

const testField = (): Field<Test> =>
  schemaField<Test>({
    use: stringField(),
    user: participantField(),
    targets: arrayField(participantField()),
    card: nullableSchemaField(playedShape()),
    mis: misField(),
    misHidden: booleanField(),
    opposedBy: schemaField(checkShape()),
    stakes: stakesField(),
    closed: booleanField(),
    ...blowShape(),
    strikers: integerField(),
    moment: schemaField(momentShape()),
    conditions: arrayField(objectField<Condition>()),
  });

const ORDER_KINDS = EFFECT_KINDS.filter((kind) => kind !== "weaponDamage" && kind !== "text");

const receiptField = (): Field<TestReceipt> =>
  schemaField<TestReceipt>({
    scope: choiceField(SCOPES, "none"),
    orders: arrayField(
      schemaField<ResolvedEffect>({
        who: stringField(),
        name: stringField(),
        kind: choiceField(ORDER_KINDS),
        amount: integerField(-MAX_COUNT),
        subject: optionalStringField(),
        push: optionalObjectField(),
        item: stringField(),
        own: booleanField(),
      }),
    ),
    ...receiptShape(),
    marks: firedMarksField(),
  });

/** A test, a used card or a declared talent, with the receipt of what it did. */
export class TestModel extends model<TestData>(() => ({
  ...journalShape(),
  test: testField(),
  receipt: receiptField(),
  request: stringField(),
})) {}
