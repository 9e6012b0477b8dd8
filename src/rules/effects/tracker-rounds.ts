// A tracker that moves as rounds end (11.3).
import { add, set } from "../actions/draft";
import type { Draft } from "../actions/draft";
import type { Moment } from "../clock";
import type { Tracker } from "../snapshots";
import { applyKnockOns } from "./marks";
import type { FiredMark } from "./meters";

/** The first round that has begun and that a tracker has not counted. `fights` are where the running ones stand. */
export function uncountedRound({ display, perRound, state }: Tracker, fights: readonly Moment[]): Moment | undefined {
  if (display === "away" || !perRound) return undefined;
  return fights.flatMap(({ fight, round }) => {
    const next = Math.max(1, state.counted.find((counted) => counted.fight === fight)?.round ?? 0) + 1;
    return next <= round ? { fight, round: next } : [];
  })[0];
}

export function countRound(draft: Draft, tracker: Tracker, moment: Moment, fights: readonly Moment[]): FiredMark[] {
  const others = tracker.state.counted.filter(
    ({ fight }) => fight !== moment.fight && fights.some((running) => running.fight === fight),
  );
  // Under no action's id, so that Undo leaves it and the round is not counted again.
  set({ ...draft, action: "" }, tracker, "counted", [...others, moment]);
  add(draft, tracker, "progress", tracker.perRound);
  return applyKnockOns(draft, moment);
}
