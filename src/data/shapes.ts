// The parts that items and messages have in common.
import {
  AREA_BANDS,
  AREA_CENTRES,
  AREA_GROUPS,
  BANDS,
  COST_KINDS,
  DIFFICULTIES,
  EFFECT_KINDS,
  MAX_AMOUNT,
  MAX_ATTRIBUTE,
  MAX_METER,
  MAX_MIS,
  MAX_POOL,
  MAX_TARGETS,
  RECIPIENTS,
  REQUIREMENT_KINDS,
  REQUIREMENT_SIDES,
  TESTED,
  WEAPON_REQUIREMENTS,
} from "../rules";
import type {
  Area,
  Change,
  Check,
  CheckedRequirement,
  Effect,
  Face,
  FiredMark,
  ItemRef,
  Line,
  Meter,
  Moment,
  Receipt,
  Stakes,
  StoredEffect,
} from "../rules";
import {
  arrayField,
  blankableChoiceField,
  booleanField,
  choiceField,
  integerField,
  nullableIntegerField,
  objectField,
  optionalStringField,
  schemaField,
  stringField,
} from "./fields";
import type { Field, Shape } from "./fields";

export const misField = (): Field<number> => integerField(1, MAX_MIS, DIFFICULTIES.average);

export const amountField = (): Field<number> => integerField(-MAX_AMOUNT, MAX_AMOUNT);

export const checkShape = (): Shape<Check> => ({ attribute: blankableChoiceField(TESTED), skill: stringField() });

export const itemRefShape = (): Shape<ItemRef> => ({ id: stringField(), owner: stringField() });

export const momentShape = (): Shape<Moment> => ({ fight: stringField(), round: integerField() });

export function effectsField(kinds = EFFECT_KINDS, initial: Effect["kind"] = "text"): Field<Effect[]> {
  const { field } = schemaField<StoredEffect>({
    kind: choiceField(kinds, initial),
    on: choiceField(RECIPIENTS),
    amount: amountField(),
    text: stringField(),
    subject: optionalStringField(),
  });
  return arrayField<Effect>({ field });
}

export const costsField = (): Field<Effect[]> => effectsField(COST_KINDS, "fortune");

export const linesField = (min: number, max = MAX_MIS): Field<Line[]> =>
  arrayField(schemaField<Line>({ at: integerField(min, max), effects: effectsField() }));

const USUAL_LENGTH = 6;

export const meterShape = (): Shape<Meter> => ({
  max: integerField(1, MAX_METER, USUAL_LENGTH),
  marks: linesField(1, MAX_METER),
});

export const firedMarksField = (): Field<FiredMark[]> =>
  arrayField(
    schemaField<FiredMark>({
      at: integerField(1),
      effects: effectsField(),
      who: optionalStringField(),
      name: optionalStringField(),
      field: optionalStringField(),
    }),
  );

const difficultyField = (): Field<Face["difficulty"]> =>
  schemaField({
    fortune: integerField(0, MAX_POOL),
    misfortune: integerField(0, MAX_POOL),
    challenge: integerField(0, MAX_POOL),
  });

export const stakesField = (): Field<Stakes> =>
  schemaField<Stakes>({ dice: difficultyField(), pass: effectsField(), fail: effectsField() });

export const faceField = (): Field<Face> =>
  schemaField<Face>({
    recharge: integerField(0, MAX_AMOUNT),
    difficulty: difficultyField(),
    check: schemaField(checkShape()),
    mis: misField(),
    opposedBy: schemaField(checkShape()),
    reach: blankableChoiceField(BANDS),
    targets: integerField(0, MAX_TARGETS),
    area: schemaField<Area>({
      band: blankableChoiceField(AREA_BANDS),
      around: choiceField(AREA_CENTRES),
      whom: choiceField(AREA_GROUPS),
    }),
    requires: schemaField<Face["requires"]>({
      weapon: blankableChoiceField(WEAPON_REQUIREMENTS),
      shield: booleanField(),
      attribute: blankableChoiceField(TESTED),
      least: integerField(0, MAX_ATTRIBUTE),
      target: booleanField(),
      checked: arrayField(
        schemaField<CheckedRequirement>({
          kind: choiceField(REQUIREMENT_KINDS),
          on: choiceField(REQUIREMENT_SIDES),
          amount: integerField(0, 100),
          subject: stringField(),
        }),
      ),
      text: stringField(),
    }),
    costs: costsField(),
    rules: stringField(),
    success: linesField(0),
    boons: linesField(1),
    banes: linesField(1),
  });

export const receiptShape = (): Shape<Receipt> => ({
  changes: arrayField(objectField<Change>()),
  session: integerField(),
  epochs: arrayField(schemaField({ who: stringField(), epoch: integerField(), sleeps: nullableIntegerField() })),
  undone: booleanField(),
  unreversed: arrayField(objectField<Change>()),
});
