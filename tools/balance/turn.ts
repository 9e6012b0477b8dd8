// One card played through the rules, from the pool to the settled outcome.
import {
  addAnswer,
  addFollowUp,
  animuszOf,
  answerPool,
  beginTest,
  blankTestReceipt,
  changeStance,
  followUpRefusal,
  isOpposedTest,
  planTest,
  POOL_KINDS,
  recordOf,
  settle,
  SIDES,
  verdictOf,
} from "../../src/rules";
import type { Character, Choices, Draft, Faces, Pool, Random, Stamp, Test } from "../../src/rules";
import type { Move } from "./tactics";

/** A linear congruential generator. Only its high bits are used, which are good enough for dice. */
export function seeded(seed: number): Random {
  let state = seed;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

export const roll = (random: Random, dice: number): number[] =>
  Array.from({ length: dice }, () => 1 + Math.floor(random() * SIDES));

const rollPool = (random: Random, pool?: Pool): Faces =>
  recordOf(POOL_KINDS, (kind) => roll(random, pool?.[kind] ?? 0));

/** Rolls a card and every answer to it. */
export function rollMove(
  draft: Draft,
  user: Character,
  move: Move,
  choices: Choices,
  random: Random,
  stamp: Stamp,
): Test {
  const plan = planTest({ character: user, ...move, choices });
  const test = beginTest(draft, plan, rollPool(random, plan.built?.pool), stamp);
  return (isOpposedTest(test) ? move.targets : []).reduce(
    (open, target) => addAnswer(draft, open, target, {}, rollPool(random, answerPool(open, target).pool), stamp.day),
    test,
  );
}

/** Tries GN when it is earned, then two Animusz dice for each missing success if there is any hope in them. */
function rescue(draft: Draft, rolled: Test, user: Character, random: Random, day: string): Test {
  const test = followUpRefusal(rolled, user, "gn", day)
    ? rolled
    : addFollowUp(draft, rolled, user, { kind: "gn", faces: roll(random, verdictOf(rolled).gnDice) }, day);
  const [missing, held] = [-verdictOf(test).margin, animuszOf(user).value];
  if (missing <= 0 || missing > held) return test;
  return addFollowUp(draft, test, user, { kind: "animusz", faces: roll(random, Math.min(held, 2 * missing)) }, day);
}

export const applyAll = (draft: Draft, test: Test): unknown =>
  settle({ ...draft, action: test.use, tracks: new Map() }, test, blankTestReceipt(0), "all");

/** Plays a card with one fortune point, if there is one, and every talent that can be declared for it. */
export function playMove(draft: Draft, user: Character, move: Move, random: Random, stamp: Stamp): void {
  changeStance(draft, user, move.stance);
  const { built } = planTest({ character: user, ...move });
  const choices = { fortune: Math.min(1, user.state.fortune), talents: built?.offered.map(({ id }) => id) };
  applyAll(draft, rescue(draft, rollMove(draft, user, move, choices, random, stamp), user, random, stamp.day));
}
