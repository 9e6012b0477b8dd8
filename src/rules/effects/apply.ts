import { laterOf, now } from "../clock";
import type { Moment } from "../clock";
import { membersOf, read, record, stepped } from "../actions/draft";
import type { Cause, Counter, Draft } from "../actions/draft";
import { CONDITIONS, STANCES } from "./effects";
import type { EffectKind } from "./effects";
import type { Character, ActorSnapshot } from "../snapshots";
import { isOneOf } from "../values";

/** An effect with its recipient named and its amount worked out. */
export interface ResolvedEffect {
  /** A UUID, or "" when there is no such party or target. */
  who: string;
  name: string;
  kind: Exclude<EffectKind, "weaponDamage" | "text">;
  amount: number;
  /** For recharge: the card or talent. */
  item: string;
  /** Whether it falls on the one who rolled. */
  own: boolean;
}

/** The action that orders come from. */
export interface EffectContext {
  use: string;
  moment: Moment;
  cause: Cause;
}

function step(draft: Draft, piece: ActorSnapshot, counter: Counter, delta: number, cause: Cause): void {
  record(draft, piece, counter, stepped(piece, counter, delta), cause);
}

function carryOutOn(
  draft: Draft,
  character: Character,
  { kind, amount, item }: ResolvedEffect,
  occasion: EffectContext,
): void {
  const { use, moment, cause } = occasion;
  if (kind === "damage") step(draft, character, "wounds", Math.max(0, amount), cause);
  else if (kind === "heal") step(draft, character, "wounds", -Math.max(0, amount), cause);
  else if (isOneOf(STANCES, kind)) record(draft, character, "stance", kind, cause);
  else if (isOneOf(CONDITIONS, kind)) {
    const { clock } = character;
    const { fight, round } = moment.fight === clock.fight ? moment : now(clock);
    const given = { fight, until: round + Math.max(0, amount) };
    record(draft, character, `conditions.${kind}`, laterOf(character.state.conditions[kind], given, clock), cause);
  } else if (kind === "recharge") {
    const held = read(character, `recharge.${item}`);
    if (held?.use !== use) return;
    record(draft, character, `recharge.${item}`, { ...held, rounds: Math.max(0, held.rounds + amount) }, cause);
  } else if (kind !== "tension") step(draft, character, kind, amount, cause);
}

/** 4.9 and 4.10: carries orders out one by one, each clamped. One whose recipient is not there does nothing. */
export function carryOut(draft: Draft, orders: readonly ResolvedEffect[], occasion: EffectContext): void {
  for (const order of orders) {
    const piece = draft.find(order.who);
    if (!piece) continue;
    if (piece.kind === "character") carryOutOn(draft, piece, order, occasion);
    else if (order.kind === "tension" || order.kind === "fortune")
      step(draft, piece, order.kind, order.amount, occasion.cause);
    else for (const member of membersOf(draft, piece)) carryOutOn(draft, member, order, occasion);
  }
}
