// What conditions do each round (8.5).
import { set } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { now } from "../clock";
import type { Character } from "../snapshots";
import { applyEffect, recipientsOf } from "./apply";
import { termsOf } from "./condition-records";
import { recordedConditions, timeLeft } from "./held-conditions";
import type { HeldCondition } from "./held-conditions";
import { applyKnockOns } from "./marks";
import type { FiredMark } from "./meters";

/** The conditions of one character that have yet to act in one round of a fight. */
export interface DueRound {
  bearer: Character;
  fight: string;
  round: number;
  conditions: HeldCondition[];
}

/** The next round in which a condition acts, or Infinity. One brought into a fight does not make up for earlier rounds. */
function nextRound(character: Character, { key, condition, record }: HeldCondition): number {
  const { fight, round } = now(character.clock);
  const [{ bySleeps, since }, fired] = [termsOf(record), character.state.fired[key]];
  const past = [...(record.fight === fight ? [since] : []), ...(fired?.fight === fight ? [fired.round] : [])];
  const next = past.length ? Math.max(...past) + 1 : round;
  const lasts = bySleeps
    ? timeLeft(character, record) > 0
    : next <= record.until && (!record.fight || record.fight === fight);
  return condition.eachRound.length && lasts ? next : Infinity;
}

/** The earliest round, up to the present one, that is still due. Skipped rounds are made up for, one by one. */
export function dueRound(character: Character): DueRound | undefined {
  const { fight, round: present } = now(character.clock);
  const held = fight ? recordedConditions(character) : [];
  const round = Math.min(...held.map((one) => nextRound(character, one)));
  return round <= present
    ? { bearer: character, fight, round, conditions: held.filter((one) => nextRound(character, one) === round) }
    : undefined;
}

/** Puts one round's effects on the bearers, their parties or their sides. Returns the marks that they fired. */
export function fireRound(draft: Draft, rounds: readonly [DueRound, ...DueRound[]]): FiredMark[] {
  const moment = { fight: rounds[0].fight, round: rounds[0].round };
  for (const { bearer, conditions } of rounds) {
    for (const { key, condition, stacks } of conditions) {
      // Under no action's id, so that Undo leaves it and the round does not fire again.
      set({ ...draft, action: "" }, bearer, `fired.${key}`, moment);
      for (const effect of Array.from({ length: stacks }, () => condition.eachRound).flat()) {
        for (const recipient of recipientsOf(draft, effect, [bearer]))
          applyEffect(draft, recipient, effect, "outcome", moment);
      }
    }
  }
  return applyKnockOns(draft, moment);
}
