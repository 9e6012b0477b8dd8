import {
  ATTRIBUTES,
  AVERAGE_ATTRIBUTE,
  CONDITIONS,
  LEDGER_KINDS,
  MAX_ATTRIBUTE,
  MAX_COUNT,
  MAX_MONEY,
  MAX_TENSION,
  recordOf,
  SESSION_FORTUNE,
  STANCES,
  STATS,
} from "../../rules";
import type { CharacterState, Lasting, LedgerEntry, Meter, PartyState, Recharge, Stat } from "../../rules";
import { byId, choice, flag, group, groupOrNull, html, integer, list, text } from "../fields";
import type { Shape } from "../fields";
import { model } from "../model";
import { itemRefShape, momentShape } from "../shapes";

interface Tracked {
  /** The latest commands written to this actor, so that none is written twice. */
  intents: string[];
  notes: string;
}

export interface CreatureData extends CharacterState, Tracked {
  bonus: Record<Stat, number>;
  money: number;
  biography: string;
}

/** Set by the actor once every Active Effect has applied; for token bars, formulas and macros. */
export interface DerivedData {
  life: Meter;
  animusz: Meter;
  initiative: number;
  gn: number;
}

const tracked = (): Shape<Tracked> => ({ intents: list(text()), notes: html() });

const creature = (fortune: number): Shape<CreatureData> => ({
  ...tracked(),
  attributes: group(recordOf(ATTRIBUTES, () => integer(0, MAX_ATTRIBUTE, AVERAGE_ATTRIBUTE))),
  bonus: group(recordOf(STATS, () => integer(-MAX_COUNT))),
  wounds: integer(),
  fatigue: integer(),
  stress: integer(),
  fortune: integer(0, MAX_COUNT, fortune),
  animuszSpent: integer(),
  stance: choice(STANCES),
  recharge: byId(groupOrNull<Recharge>({ ...momentShape(), use: text(), rounds: integer() })),
  conditions: group(recordOf(CONDITIONS, () => groupOrNull<Lasting>({ fight: text(), until: integer() }))),
  sockets: list(text()),
  breathUsed: flag(),
  fight: text(),
  actedIn: text(),
  sleeps: integer(),
  epoch: integer(),
  experience: integer(),
  ledger: list(
    group<LedgerEntry>({
      id: text(),
      kind: choice(LEDGER_KINDS),
      amount: integer(-MAX_COUNT),
      subject: text(),
      name: text(),
      value: integer(),
      refunded: flag(),
    }),
  ),
  money: integer(0, MAX_MONEY),
  biography: html(),
});

export class CharacterModel extends model<CreatureData>(() => creature(SESSION_FORTUNE)) {}

export class NpcModel extends model<CreatureData & { minion: boolean }>(() => ({ ...creature(0), minion: flag() })) {}

export class PartyModel extends model<PartyState & Tracked>(() => ({
  ...tracked(),
  members: list(text()),
  tension: integer(0, MAX_TENSION),
  fortune: integer(),
  abilityUsed: flag(),
  lent: list(group(itemRefShape())),
})) {}
