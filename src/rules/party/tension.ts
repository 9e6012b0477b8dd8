// The party's tension meter and its marks (6.2).
import { add } from "../actions/draft";
import type { Draft } from "../actions/draft";
import type { Moment } from "../clock";
import { applyEffect } from "../effects/apply";
import type { Line } from "../effects/effects";
import { requireWhole } from "../refusal";
import { MAX_TENSION } from "../snapshots";
import type { Party } from "../snapshots";
import { dealFortune } from "./fortune";

/** The marks that a move reaches, lowest first. */
export const marksBetween = ({ card }: Party, from: number, to: number): Line[] =>
  (card?.marks ?? []).filter(({ at }) => from < at && at <= to).sort((a, b) => a.at - b.at);

/** Puts these marks' effects on the whole party, and returns the marks. */
export function fireMarks(draft: Draft, party: Party, marks: Line[], moment?: Moment): Line[] {
  for (const { at, effects } of marks) {
    for (const effect of effects) applyEffect(draft, party, effect, `mark ${at}`, moment);
  }
  return marks;
}

/** The GM moves the meter. Returns the marks fired. */
export function moveTension(draft: Draft, party: Party, delta: number): Line[] {
  requireWhole("tension", delta, -MAX_TENSION, MAX_TENSION);
  const from = party.state.tension;
  add(draft, party, "tension", delta);
  const marks = fireMarks(draft, party, marksBetween(party, from, party.state.tension));
  dealFortune(draft, party);
  return marks;
}
