import { describe, expect, test } from "vitest";
import { derive, odds, score } from "../../src/rules";
import deriveCases from "./fixtures/derive.json";
import oddsCases from "./fixtures/odds.json";
import scoreCases from "./fixtures/score.json";
import { attributes } from "./table";

describe("worked cases", () => {
  test.for(deriveCases)("derive: $name", ({ input, expected }) => expect(derive(input)).toEqual(expected));
  test.for(scoreCases)("score: $name", ({ input, expected }) => expect(score(input)).toEqual(expected));
  test.for(oddsCases)("odds: $name", ({ input, expected }) => {
    const found = odds(input);
    expect(Object.keys(found)).toEqual(Object.keys(expected));
    for (const key of Object.keys(expected)) expect(found[key], key).toBeCloseTo(expected[key], 12);
  });
});

describe("forbidden input names its cause", () => {
  const evens = (count) => Array(count).fill(2);
  const short = { mis: 3, gn: 8, faces: { trait: [2, 4] } };
  const animusz = { kind: "animusz", faces: [3] };
  const gn = (faces) => ({ kind: "gn", faces });

  test.for([
    ["a face of 7", { faces: { trait: [7] } }, /face.*7/],
    ["a face of 0", { faces: { challenge: [0] } }, /face.*0/],
    ["a fractional face", { faces: { trait: [2.5] } }, /face.*2\.5/],
    ["a bad follow-up face", { followUps: [{ kind: "animusz", faces: [NaN] }] }, /face.*NaN/],
    ["an unknown die", { faces: { luck: [2] } }, /unknownDie.*luck/],
    ["an unknown follow-up", { followUps: [{ kind: "reroll", faces: [2] }] }, /unknownDie.*reroll/],
    ["101 dice", { faces: { trait: evens(100), fortune: [2] } }, /tooManyDice.*101/],
    ["MIS 0", { mis: 0 }, /MIS.*0/],
    ["MIS 21", { mis: 21 }, /MIS.*21/],
    ["a negative GN", { gn: -1 }, /GN.*-1/],
    ["Animusz without dice", { followUps: [{ kind: "animusz", faces: [] }] }, /Animusz dice/],
    ["a second Animusz roll", { followUps: [animusz, animusz] }, /animuszAlreadyRolled/],
    ["a second GN roll", { followUps: [gn([3, ...evens(8)]), gn(evens(9))] }, /gnAlreadyRolled/],
    ["GN after an odd die", { faces: { trait: [2, 3] }, followUps: [gn(evens(10))] }, /gnNotEarned/],
    ["GN after a pass", { mis: 2, followUps: [gn(evens(8))] }, /gnNotEarned/],
    ["GN of the wrong size", { followUps: [gn(evens(8))] }, /gnWrongSize.*8.*9/],
  ])("score: %s", ([, input, cause]) => expect(() => score({ ...short, ...input })).toThrow(cause));

  test.for([
    ["101 dice", { pool: { trait: 60, misfortune: 41 } }, /tooManyDice.*101/],
    ["a negative count", { pool: { fortune: -1 } }, /fortune dice.*-1/],
    ["a fractional count", { pool: { trait: 1.5 } }, /trait dice.*1\.5/],
    ["an unknown die", { pool: { luck: 1 } }, /unknownDie.*luck/],
    ["negative Animusz", { animusz: -1 }, /Animusz dice.*-1/],
    ["no MIS", { mis: undefined }, /MIS.*undefined/],
  ])("odds: %s", ([, input, cause]) => expect(() => odds({ mis: 3, gn: 8, pool: {}, ...input })).toThrow(cause));

  test.for([-1, 21, 2.5, NaN])("derive: Intuition %d", (intuition) =>
    expect(() => derive(attributes({ intuition }))).toThrow(/intuition/),
  );
});
