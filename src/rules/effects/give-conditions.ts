// The operations that give, draw and end conditions (8.5).
import type { FieldOperation } from "../actions/operations";
import type { Moment } from "../clock";
import { MAX_COUNT } from "../numbers";
import { hasTrait } from "../items";
import type { Character } from "../snapshots";
import { digest, isOneOf } from "../values";
import { conditionKey } from "./condition-records";
import { BASIC_CONDITIONS } from "./conditions";
import type { ConditionRecord } from "./condition-records";
import type { Condition } from "./conditions";
import { hasCondition, isShippedCondition, knownConditions, recordedConditions } from "./held-conditions";

/** When a condition given now ends. A number of rounds takes the place of its own duration. */
function endOf(
  condition: Condition,
  { state }: Character,
  round: number,
  rounds?: number,
): [until: number, bySleeps: boolean] {
  const { lasts, sleeps } = condition;
  if (rounds !== undefined || lasts === "rounds") return [round + Math.max(0, rounds ?? condition.rounds), false];
  if (lasts === "fight") return [MAX_COUNT, false];
  return [Math.min(MAX_COUNT, state.sleeps + (lasts === "sleep" ? 1 : sleeps || MAX_COUNT)), true];
}

export function giving(
  condition: Condition,
  character: Character,
  { fight, round }: Moment,
  rounds?: number,
): Extract<FieldOperation, { type: "extend" }> {
  const { identifier, again, eachRound } = condition;
  const [until, bySleeps] = endOf(condition, character, round, rounds);
  const field = `conditions.${conditionKey(identifier)}` as const;
  const basic = isOneOf(BASIC_CONDITIONS, identifier) && again === "longer" && !bySleeps && !eachRound.length;
  if (basic) return { field, type: "extend", expiry: { fight, until } };
  const copy = isShippedCondition(identifier) ? null : condition;
  const expiry: ConditionRecord = { fight, until, terms: { bySleeps, since: round, stacks: 1, copy } };
  return { field, type: "extend", expiry, repeat: { rule: again, sleeps: character.state.sleeps } };
}

/**
 * One of the conditions with a trait, and if it can be one that the character lacks. The lot is cast by the action's id,
 * so an action that is repeated or settled again draws the same.
 */
export function drawCondition(character: Character, trait: string, action: string): Condition | undefined {
  const deck = knownConditions(character).filter((condition) => hasTrait(condition, trait));
  const lacking = deck.filter(({ identifier }) => !hasCondition(character, identifier));
  return (lacking.length ? lacking : deck)
    .map((condition) => ({ condition, lot: digest(`${action} ${character.uuid} ${condition.identifier}`) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))[0]?.condition;
}

export const ending = (identifier: string): FieldOperation => ({
  field: `conditions.${conditionKey(identifier)}`,
  type: "set",
  value: null,
});

export const endingByTrait = (character: Character, trait: string): FieldOperation[] =>
  recordedConditions(character).flatMap(({ condition }) =>
    hasTrait(condition, trait) ? ending(condition.identifier) : [],
  );
