import {
  ATTRIBUTES,
  AVERAGE_ATTRIBUTE,
  BASIC_CONDITIONS,
  LEDGER_KINDS,
  MAX_ATTRIBUTE,
  MAX_COUNT,
  MAX_LIFE_MARK,
  MAX_METER,
  MAX_MONEY,
  MAX_RANK,
  MAX_TENSION,
  recordOf,
  SESSION_FORTUNE,
  STANCES,
  STATS,
  TRACKER_DISPLAYS,
} from "../../rules";
import type {
  Bar,
  Boss,
  CharacterState,
  ConditionRecord,
  LedgerEntry,
  PartyState,
  Recharge,
  Stat,
  Step,
  StoreData,
  StoreState,
  Terms,
  TrackerData,
  TrackerState,
} from "../../rules";
import {
  arrayField,
  booleanField,
  choiceField,
  decimalField,
  htmlField,
  integerField,
  nullableSchemaField,
  objectField,
  optionalObjectField,
  recordField,
  schemaField,
  stringField,
} from "../fields";
import type { Shape } from "../fields";
import { model } from "../model";
import { itemRefShape, linesField, meterShape, momentShape } from "../shapes";

interface Tracked {
  /** The latest commands written to this actor, so that none is written twice. */
  intents: string[];
  notes: string;
  history: CharacterState["history"];
}

export interface CreatureData extends CharacterState, Tracked {
  bonus: Record<Stat, number>;
  biography: string;
  /** The latest commands whose move of its token a module vetoed, so that their cards do not claim it. */
  blockedMoves: string[];
}

/** Set by the actor once every Active Effect has applied; for token bars, formulas and macros. */
export interface DerivedData {
  life: Bar;
  animusz: Bar;
  initiative: number;
  gn: number;
}

const tracked = (): Shape<Tracked> => ({
  intents: arrayField(stringField()),
  notes: htmlField(),
  history: recordField(arrayField(objectField<Step>())),
});

const creature = (fortune: number): Shape<CreatureData> => ({
  ...tracked(),
  blockedMoves: arrayField(stringField()),
  attributes: schemaField(recordOf(ATTRIBUTES, () => integerField(0, MAX_ATTRIBUTE, AVERAGE_ATTRIBUTE))),
  bonus: schemaField(recordOf(STATS, () => integerField(-MAX_COUNT))),
  wounds: integerField(),
  fatigue: integerField(),
  stress: integerField(),
  fortune: integerField(0, MAX_COUNT, fortune),
  animuszSpent: integerField(),
  stance: choiceField(STANCES),
  recharge: recordField(
    nullableSchemaField<Recharge>({ ...momentShape(), use: stringField(), rounds: integerField() }),
  ),
  autoReact: recordField(booleanField()),
  conditions: recordField(
    nullableSchemaField<ConditionRecord>({
      fight: stringField(),
      until: integerField(),
      terms: optionalObjectField<Terms>(),
    }),
    recordOf(BASIC_CONDITIONS, () => null),
  ),
  fired: recordField(nullableSchemaField(momentShape())),
  meters: recordField(integerField(0, MAX_METER)),
  sockets: arrayField(stringField()),
  breathUsed: booleanField(),
  fight: stringField(),
  actedIn: stringField(),
  sleeps: integerField(),
  epoch: integerField(),
  experience: integerField(),
  ledger: arrayField(
    schemaField<LedgerEntry>({
      id: stringField(),
      kind: choiceField(LEDGER_KINDS),
      amount: integerField(-MAX_COUNT),
      subject: stringField(),
      name: stringField(),
      value: integerField(),
      refunded: booleanField(),
    }),
  ),
  money: integerField(0, MAX_MONEY),
  biography: htmlField(),
});

export class CharacterModel extends model<CreatureData>(() => creature(SESSION_FORTUNE)) {}

export class NpcModel extends model<CreatureData & Boss & { minion: boolean; open: boolean; threat: number }>(() => ({
  ...creature(0),
  minion: booleanField(),
  open: booleanField(),
  rank: integerField(0, MAX_RANK),
  lifeMarks: linesField(1, MAX_LIFE_MARK),
  // How many starting heroes it is an even match for, or 0 until it is rated.
  threat: decimalField(),
})) {}

export class PartyModel extends model<PartyState & Tracked>(() => ({
  ...tracked(),
  members: arrayField(stringField()),
  tension: integerField(0, MAX_TENSION),
  fortune: integerField(),
  abilityUsed: booleanField(),
  lent: arrayField(schemaField(itemRefShape())),
  money: integerField(0, MAX_MONEY),
})) {}

export class StoreModel extends model<StoreData & StoreState & Tracked>(() => ({
  ...tracked(),
  merchant: booleanField(),
  buysAt: integerField(0, 100, 50),
  money: integerField(0, MAX_MONEY),
  open: booleanField(),
})) {}

interface StoredTracker extends TrackerData, TrackerState, Tracked {
  /** The UUID of the party or character on whom its marks fall, or "" for all heroes. */
  target: string;
}

export class TrackerModel extends model<StoredTracker>(() => ({
  ...tracked(),
  ...meterShape(),
  identifier: stringField(),
  display: choiceField(TRACKER_DISPLAYS),
  perRound: integerField(-MAX_METER, MAX_METER),
  target: stringField(),
  progress: integerField(0, MAX_METER),
  counted: arrayField(schemaField(momentShape())),
})) {}
