import {
  CARD_TYPES,
  EFFECT_KINDS,
  FOLLOW_UP_KINDS,
  MAX_COUNT,
  PLAYED_KINDS,
  POOL_KINDS,
  POOL_SOURCES,
  recordOf,
  SCOPES,
  SIDES,
  STANCES,
  TESTED,
} from "../../rules";
import type { Change, FollowUp, Order, Played, PoolPart, Receipt, Side, Test, Throw } from "../../rules";
import { choice, choiceOrBlank, flag, group, groupOrNull, integer, list, opaque, text } from "../fields";
import type { Field } from "../fields";
import { model } from "../model";
import { checkShape, effectsField, faceField, itemRefShape, linesField, misField, momentShape } from "../shapes";
import { journalShape } from "./journal";
import type { Journal } from "./journal";

export interface TestData extends Journal {
  test: Test;
  receipt: Receipt;
  /** The id of the request that this test answers, or "". */
  request: string;
}

/** Several choices at their limit can all be trimmed in one part. */
const MAX_PART = 10 * MAX_COUNT;

const facesField = (): Field<number[]> => list(integer(1, SIDES));

const throwField = (): Field<Throw | null> =>
  groupOrNull<Throw>({
    check: group<Throw["check"]>({ attribute: choice(TESTED), skill: text(), name: text() }),
    parts: list(
      group<PoolPart>({
        kind: choice(POOL_KINDS),
        count: integer(-MAX_PART, MAX_PART),
        source: choice(POOL_SOURCES),
        name: text(),
      }),
    ),
    faces: group(recordOf(POOL_KINDS, facesField)),
    followUps: list(group<FollowUp>({ kind: choice(FOLLOW_UP_KINDS), faces: facesField() })),
    gn: integer(),
    boonRules: list(group({ successes: integer(), amount: integer(), name: text() })),
    declared: list(group({ ...itemRefShape(), name: text(), effects: effectsField() })),
    day: text(),
    sleeps: integer(),
  });

const sideField = (): Field<Side> =>
  group<Side>({ uuid: text(), name: text(), img: text(), armour: integer(), party: text(), roll: throwField() });

const testField = (): Field<Test> =>
  group<Test>({
    use: text(),
    user: sideField(),
    targets: list(sideField()),
    card: groupOrNull<Played>({
      ...itemRefShape(),
      kind: choice(PLAYED_KINDS),
      name: text(),
      img: text(),
      type: choiceOrBlank(CARD_TYPES),
      traits: list(text()),
      stance: choice(STANCES),
      face: faceField(),
    }),
    mis: misField(),
    misHidden: flag(),
    opposedBy: group(checkShape()),
    closed: flag(),
    weapon: group({ name: text(), damage: integer() }),
    damageBonus: integer(),
    moment: group(momentShape()),
  });

const ORDER_KINDS = EFFECT_KINDS.filter((kind) => kind !== "weaponDamage" && kind !== "text");

const receiptField = (): Field<Receipt> =>
  group<Receipt>({
    scope: choice(SCOPES, "none"),
    orders: list(
      group<Order>({
        who: text(),
        name: text(),
        kind: choice(ORDER_KINDS),
        amount: integer(-MAX_COUNT),
        item: text(),
        own: flag(),
      }),
    ),
    changes: list(opaque<Change>()),
    marks: linesField(1),
    session: integer(),
    epochs: list(group({ who: text(), epoch: integer() })),
    undone: flag(),
    unreversed: list(opaque<Change>()),
  });

/** A test, a used card or a declared talent, with the receipt of what it did. */
export class TestModel extends model<TestData>(() => ({
  ...journalShape(),
  test: testField(),
  receipt: receiptField(),
  request: text(),
})) {}
