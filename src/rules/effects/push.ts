// The direction of a push (4.14), which is fixed when the dice are rolled.
import type { Push } from "../actions/operations";
import type { Surroundings } from "../cards/surroundings";
import type { Participant, Test } from "../dice/test";

/** Notes in a test where everyone stands. Any of them may turn out to push, if only in a reaction. */
export function withSpots(test: Test, map: Surroundings | undefined): Test {
  const noted = (participant: Participant): Participant => ({ ...participant, spot: map?.spot(participant.uuid) });
  return map ? { ...test, user: noted(test.user), targets: test.targets.map(noted) } : test;
}

export const pushBetween = ({ spot: from }: Participant, { spot: to }: Participant): Push | undefined =>
  from && to && { token: to.token, x: to.x - from.x, y: to.y - from.y };
