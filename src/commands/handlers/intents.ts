// Every handler. Only a tab that decides needs them, so it gets them from its host: import nothing but types from here.
import { ADVANCEMENT_HANDLERS } from "./advancement";
import { AWARD_HANDLERS } from "./awards";
import { CHARACTER_HANDLERS } from "./character";
import { CIRCUMSTANCE_HANDLERS } from "./circumstances";
import { CREATION_HANDLERS } from "./creation";
import { EFFECT_HANDLERS } from "./effects";
import { ITEM_HANDLERS } from "./items";
import { METER_HANDLERS } from "./meters";
import { OUTCOME_HANDLERS } from "./outcomes";
import { PARTY_HANDLERS } from "./party";
import { TEST_HANDLERS } from "./tests";
import { TRADE_HANDLERS } from "./trade";
import { UNDO_HANDLERS } from "./undo";

export const HANDLERS = {
  ...TEST_HANDLERS,
  ...OUTCOME_HANDLERS,
  ...UNDO_HANDLERS,
  ...CHARACTER_HANDLERS,
  ...CIRCUMSTANCE_HANDLERS,
  ...EFFECT_HANDLERS,
  ...PARTY_HANDLERS,
  ...METER_HANDLERS,
  ...AWARD_HANDLERS,
  ...ITEM_HANDLERS,
  ...TRADE_HANDLERS,
  ...CREATION_HANDLERS,
  ...ADVANCEMENT_HANDLERS,
};

type Handlers = typeof HANDLERS;

/** What a user wants done, as plain JSON. Actors are named by UUID, items and messages by id. */
export type Intent = { [Kind in keyof Handlers]: { kind: Kind } & Parameters<Handlers[Kind]>[0] }[keyof Handlers];
