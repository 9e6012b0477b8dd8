import { animuszOf } from "../characters/stats";
import { refusal } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";
import type { FollowUpKind } from "./dice";
import { buildPool } from "./pool";
import type { BuiltPool, Choices } from "./pool";
import { isOpposedTest, participantsOf, verdictOf } from "./test";
import type { RollRecord, Test } from "./test";

export const rollOf = (test: Test, { uuid }: Character): RollRecord | null =>
  participantsOf(test).find((participant) => participant.uuid === uuid && participant.roll)?.roll ?? null;

/** 2.4 and 2.5: why a character cannot add a follow-up to a test, if so. */
export function followUpRefusal(
  test: Test,
  character: Character,
  kind: FollowUpKind,
  day: string,
): RefusalReason | null {
  const roll = rollOf(test, character);
  if (!roll) return refusal("notInTest", { name: character.name });
  if (roll.day !== day || roll.sleeps !== character.state.sleeps) return refusal("testClosed");
  if (roll.followUps.some((earlier) => earlier.kind === kind)) {
    return refusal(kind === "gn" ? "gnAlreadyRolled" : "animuszAlreadyRolled");
  }
  if (kind === "gn") return test.user.uuid === character.uuid && verdictOf(test).gnDice ? null : refusal("gnNotEarned");
  return animuszOf(character).value ? null : refusal("notEnoughAnimusz", { name: character.name, has: 0, needs: 1 });
}

/** 2.6: why a character cannot answer an opposed test, if so. */
export function answerRefusal(test: Test, { uuid, name }: Character): RefusalReason | null {
  const participant = isOpposedTest(test) ? test.targets.find((target) => target.uuid === uuid) : undefined;
  if (!participant) return refusal("notInTest", { name });
  if (participant.roll) return refusal("alreadyAnswered", { name });
  return test.closed ? refusal("testClosed") : null;
}

export const answerPool = (test: Test, character: Character, choices?: Choices): BuiltPool =>
  buildPool({ character, check: test.opposedBy, choices });
