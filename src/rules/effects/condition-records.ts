// What a character stores of a condition, and what comes of getting it twice (8.5).
import { laterOf } from "../clock";
import type { Expiry } from "../clock";
import { MAX_COUNT } from "../numbers";

/** What comes of getting a condition that one has: the later end, the sum of the times, one more stack, or nothing. */
export const REPEATS = ["longer", "add", "stack", "ignore"] as const;

export type Repeat = (typeof REPEATS)[number];

/** How a character holds a condition, beyond when it ends. */
export interface Terms {
  /** Whether `until` is a count of the character's sleeps, and not a round. */
  bySleeps: boolean;
  /** The round of `fight` in which it was given. */
  since: number;
  stacks: number;
  /** Of one that is not shipped: the whole condition, should its item be deleted or the character move to another world. */
  copy: { identifier: string; name: string } | null;
}

/** A condition as a character stores it. A basic one has no terms. */
export interface ConditionRecord extends Expiry {
  terms?: Terms;
}

export const termsOf = ({ terms }: ConditionRecord): Terms =>
  terms ?? { bySleeps: false, since: 0, stacks: 1, copy: null };

const MAX_STACKS = 5;

/** The traits of the two decks, and what a hero draws from them for (8.8). */
export const DECKS = ["wound", "affliction"] as const;

export type Deck = (typeof DECKS)[number];

/** An identifier can be any text, which a key in Foundry's paths cannot. */
export const conditionKey = (identifier: string): string =>
  identifier in {} || identifier === "prototype"
    ? `_${identifier}`
    : identifier.replace(/[^A-Za-z0-9-]/gu, (sign) => `_${sign.codePointAt(0)?.toString(36)}_`);

export interface Giving {
  expiry: ConditionRecord;
  /** Missing for a basic condition, of which the later end holds. */
  repeat?: { rule: Repeat; sleeps: number };
}

export function afterGiving(held: ConditionRecord | null, { expiry: given, repeat }: Giving): ConditionRecord {
  // Foundry merges an update into what is stored, so terms once stored have to be overwritten.
  if (!repeat) return laterOf(held, held?.terms ? { ...given, terms: termsOf(given) } : given);
  if (!held) return given;
  const [old, fresh] = [termsOf(held), termsOf(given)];
  const present = old.bySleeps ? repeat.sleeps : fresh.since;
  const lasts = old.bySleeps
    ? held.until > present
    : held.until >= present && (!held.fight || held.fight === given.fight);
  if (!lasts) return given;
  if (repeat.rule === "ignore") return held;

  const together = repeat.rule === "add" ? held.until + given.until - present : Math.max(held.until, given.until);
  const until = old.bySleeps === fresh.bySleeps ? Math.min(MAX_COUNT, together) : (old.bySleeps ? held : given).until;
  const terms = {
    bySleeps: old.bySleeps || fresh.bySleeps,
    since: held.fight === given.fight ? Math.min(old.since, fresh.since) : fresh.since,
    stacks: repeat.rule === "stack" ? Math.min(MAX_STACKS, old.stacks + 1) : old.stacks,
    copy: fresh.copy,
  };
  return { fight: given.fight, until, terms };
}
