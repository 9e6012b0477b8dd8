// Damage that is left over once a minion is down (8.13).
import { stepOf } from "../actions/changes";
import type { Change } from "../actions/changes";
import { add, findCharacter, findTrack } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { replay } from "../actions/history";
import type { Replayed } from "../actions/history";
import { lifeOf } from "../characters/stats";
import { sum } from "../numbers";
import type { Character } from "../snapshots";
import type { ResolvedEffect } from "./apply";

const stepsOf = (draft: Draft, minion: Character): Replayed[] =>
  replay(findTrack(draft, minion, "wounds")?.history ?? []).filter(
    (step) => step.action === draft.action && step.cause === "outcome",
  );

/** What these steps asked for beyond the Life that there was. One who was down already passes nothing on. */
function leftOver(steps: readonly Replayed[]): number {
  const blows = steps.flatMap((step) =>
    step.asked.type === "add" && step.asked.amount > 0 ? { asked: step.asked.amount, taken: stepOf(step) } : [],
  );
  return blows[0]?.taken ? sum(blows.map(({ asked, taken }) => asked - taken)) : 0;
}

/**
 * Call it once a test's outcome is on the draft. `earlier` is what the action had done before its outcome changed: those
 * who bore its damage then bear it first again, since later blows counted on that, and tokens may have moved.
 */
export function carryDamageOver(draft: Draft, applied: readonly ResolvedEffect[], earlier: readonly Change[]): void {
  const borne = new Map<string, number>();
  for (const change of earlier.filter(({ cause }) => cause === "carry"))
    borne.set(change.who, (borne.get(change.who) ?? 0) + stepOf(change));
  const hurt = new Set(applied.flatMap(({ who, kind, own }) => (kind === "damage" && !own ? who : [])));
  for (const struck of [...hurt].flatMap((uuid) => findCharacter(draft, uuid) ?? [])) {
    const { mob = [] } = struck;
    let left = mob.length ? leftOver(stepsOf(draft, struck)) : 0;
    for (const uuid of new Set([...[...borne.keys()].filter((who) => mob.includes(who)), ...mob])) {
      const mate = left ? findCharacter(draft, uuid) : undefined;
      const before = borne.get(uuid) ?? 0;
      const taken = mate ? Math.min(left, Math.max(lifeOf(mate).value, before)) : 0;
      if (!mate || !taken) continue;
      add(draft, mate, "wounds", taken, "carry");
      borne.set(uuid, before - taken);
      left -= taken;
    }
  }
}
