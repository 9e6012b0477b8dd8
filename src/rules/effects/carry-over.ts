// Damage that is left over once a minion is down (8.13).
import { stepOf } from "../actions/changes";
import { add, findCharacter, findTrack } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { replay } from "../actions/history";
import type { Cause, Replayed } from "../actions/history";
import { isDown } from "../characters/stats";
import { sum } from "../numbers";
import type { Character } from "../snapshots";
import type { ResolvedEffect } from "./apply";

const stepsOf = (draft: Draft, minion: Character, cause: Cause): Replayed[] =>
  replay(findTrack(draft, minion, "wounds")?.history ?? []).filter(
    (step) => step.action === draft.action && step.cause === cause,
  );

/** What these steps asked for beyond the Life that there was. One who was down already passes nothing on. */
function leftOver(steps: readonly Replayed[]): number {
  const blows = steps.flatMap((step) =>
    step.asked.type === "add" && step.asked.amount > 0 ? { asked: step.asked.amount, taken: stepOf(step) } : [],
  );
  return blows[0]?.taken ? sum(blows.map(({ asked, taken }) => asked - taken)) : 0;
}

/** Call it once a test's outcome is on the draft. */
export function carryDamageOver(draft: Draft, applied: readonly ResolvedEffect[]): void {
  const hurt = new Set(applied.flatMap(({ who, kind, own }) => (kind === "damage" && !own ? who : [])));
  for (const struck of [...hurt].flatMap((uuid) => findCharacter(draft, uuid) ?? [])) {
    let left = struck.mob?.length ? leftOver(stepsOf(draft, struck, "outcome")) : 0;
    for (const uuid of struck.mob ?? []) {
      const mate = left ? findCharacter(draft, uuid) : undefined;
      if (!mate || isDown(mate)) continue;
      add(draft, mate, "wounds", left, "carry");
      left = leftOver(stepsOf(draft, mate, "carry").slice(-1));
    }
  }
}
