// The parts that items and messages have in common.
import {
  DIFFICULTIES,
  EFFECT_KINDS,
  MAX_AMOUNT,
  MAX_ATTRIBUTE,
  MAX_MIS,
  MAX_POOL,
  RECIPIENTS,
  TESTED,
  WEAPON_REQUIREMENTS,
} from "../rules";
import type { Check, Effect, Face, ItemRef, Line, Moment } from "../rules";
import { choice, choiceOrBlank, flag, group, integer, list, text } from "./fields";
import type { Field, Shape } from "./fields";

export const misField = (): Field<number> => integer(1, MAX_MIS, DIFFICULTIES.average);

export const amountField = (): Field<number> => integer(-MAX_AMOUNT, MAX_AMOUNT);

export const checkShape = (): Shape<Check> => ({ attribute: choiceOrBlank(TESTED), skill: text() });

export const itemRefShape = (): Shape<ItemRef> => ({ id: text(), owner: text() });

export const momentShape = (): Shape<Moment> => ({ fight: text(), round: integer() });

export const effectsField = (): Field<Effect[]> =>
  list(
    group<Effect>({ kind: choice(EFFECT_KINDS, "text"), on: choice(RECIPIENTS), amount: amountField(), text: text() }),
  );

export const linesField = (min: number, max = MAX_MIS): Field<Line[]> =>
  list(group<Line>({ at: integer(min, max), effects: effectsField() }));

export const faceField = (): Field<Face> =>
  group<Face>({
    recharge: integer(0, MAX_AMOUNT),
    difficulty: group({
      fortune: integer(0, MAX_POOL),
      misfortune: integer(0, MAX_POOL),
      challenge: integer(0, MAX_POOL),
    }),
    check: group(checkShape()),
    mis: misField(),
    opposedBy: group(checkShape()),
    requires: group<Face["requires"]>({
      weapon: choiceOrBlank(WEAPON_REQUIREMENTS),
      shield: flag(),
      attribute: choiceOrBlank(TESTED),
      least: integer(0, MAX_ATTRIBUTE),
      target: flag(),
      text: text(),
    }),
    rules: text(),
    success: linesField(0),
    boons: linesField(1),
    banes: linesField(1),
  });
