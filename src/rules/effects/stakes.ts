// Effects that no card carries: the stakes of a test, and those that are simply put on characters (10.4).
import { DIFFICULTY_DICE } from "../cards/cards";
import type { Face } from "../cards/cards";
import { MAX_POOL } from "../dice/dice";
import { Refusal, requireWhole } from "../refusal";
import { isOneOf, recordOf } from "../values";
import { leastAmount, MAX_AMOUNT, newEffect, recipientOf } from "./effects";
import type { Effect } from "./effects";
import { EFFECT_KINDS, EFFECTS, SIDE_RECIPIENTS } from "./table";

export const MAX_LOOSE_EFFECTS = 20;

export const RESULTS = ["pass", "fail"] as const;

export interface Stakes extends Record<(typeof RESULTS)[number], Effect[]> {
  dice: Face["difficulty"];
}

export const noStakes = (): Stakes => ({ dice: { fortune: 0, misfortune: 0, challenge: 0 }, pass: [], fail: [] });

/** With no card there is no target, so an effect falls on the character concerned or on their party. */
export const looseEffect = (effect: Effect): Effect =>
  newEffect(effect.kind, { ...effect, on: recipientOf(effect) === "party" ? "party" : "self" });

/** A tracker belongs to nobody, so effects that only move trackers need no characters. */
export const needCharacters = (effects: readonly Effect[]): boolean => effects.some(({ kind }) => kind !== "tracker");

/** Effects as a macro may give them, with their blanks filled in. Refuses any that could do nothing without a card. */
export function checkedEffects(given: readonly Partial<Effect>[] = []): Effect[] {
  if (given.length > MAX_LOOSE_EFFECTS) throw new Refusal("tooManyEffects", { max: MAX_LOOSE_EFFECTS });
  return given.map(({ kind, on, amount = 0, text = "", subject = "" }) => {
    if (!isOneOf(EFFECT_KINDS, kind) || EFFECTS[kind].needs)
      throw new Refusal("unknownOption", { value: String(kind) });
    if (EFFECTS[kind].names && !subject) throw new Refusal("unknownOption", { value: kind });
    if (isOneOf(SIDE_RECIPIENTS, on)) throw new Refusal("effectNeedsCard", { phrase: on });
    requireWhole("amount", amount, leastAmount(kind), MAX_AMOUNT);
    return looseEffect(newEffect(kind, { on, amount, text: String(text), subject: String(subject) }));
  });
}

export interface GivenStakes extends Partial<Record<(typeof RESULTS)[number], Partial<Effect>[]>> {
  dice?: Partial<Stakes["dice"]>;
}

export function checkedStakes({ dice = {}, pass, fail }: GivenStakes = {}): Stakes {
  for (const [kind, count] of Object.entries(dice)) {
    if (!isOneOf(DIFFICULTY_DICE, kind)) throw new Refusal("unknownDie", { kind });
    requireWhole("dice", count, 0, MAX_POOL);
  }
  const counts = recordOf(DIFFICULTY_DICE, (kind) => dice[kind] ?? 0);
  return { dice: counts, pass: checkedEffects(pass), fail: checkedEffects(fail) };
}
