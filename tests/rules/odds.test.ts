import fc from "fast-check";
import { expect, test } from "vitest";
import { earnedLines, lineOdds, odds, POOL_KINDS, poolSize, score, verdictOf } from "../../src/rules";
import { check, line, SEED } from "./table";

/** Faces 2 and 4 mean the same on every die, as do 3 and 5, so four weighted faces stand for the six. */
const WEIGHTED = [
  [1, 1 / 6],
  [2, 1 / 3],
  [3, 1 / 3],
  [6, 1 / 6],
];
const PLAIN = [1, 2, 3, 4, 5, 6].map((face) => [face, 1 / 6]);
const PARITY = [
  [2, 1 / 2],
  [3, 1 / 2],
];

const throwsOf = (dice, sides) =>
  dice
    ? throwsOf(dice - 1, sides).flatMap(([faces, chance]) =>
        sides.map(([face, share]) => [[...faces, face], chance * share]),
      )
    : [[[], 1]];

const rollsOf = (pool, sides = poolSize(pool) > 3 ? WEIGHTED : PLAIN) =>
  throwsOf(poolSize(pool), sides).map(([faces, chance]) => [
    Object.fromEntries(POOL_KINDS.map((kind) => [kind, faces.splice(0, pool[kind])])),
    chance,
  ]);

const count = (min, max) => fc.integer({ min, max });
const pools = (most) =>
  fc
    .array(fc.constantFrom("trait", ...POOL_KINDS), { maxLength: most, size: "max" })
    .map((dice) => Object.fromEntries(POOL_KINDS.map((kind) => [kind, dice.filter((die) => die === kind).length])));
const boonRules = fc.array(fc.record({ successes: count(0, 3), amount: count(1, 2) }), { maxLength: 2 });
const linesFrom = (least) =>
  fc.array(
    count(least, 3).map((at) => line(at)),
    { maxLength: 3 },
  );
const lines = fc.record({ success: linesFrom(0), boons: linesFrom(1), banes: linesFrom(1) });

test("odds equal the enumeration of every roll through score", () => {
  const inputs = fc.record({ mis: count(1, 5), gn: count(0, 2), pool: pools(5), animusz: count(0, 2), boonRules });
  const holds = (input) => {
    const total = { pass: 0, passWithFollowUps: 0, boon: 0, bane: 0 };
    for (const [faces, chance] of rollsOf(input.pool)) {
      const after = (...followUps) => score({ ...input, faces, followUps });
      const first = after();
      if (first.passed) total.pass += chance;
      if (first.boons) total.boon += chance;
      if (first.banes) total.bane += chance;
      for (const [added, share] of throwsOf(first.passed ? 0 : input.animusz, PARITY)) {
        const spent = added.length ? [{ kind: "animusz", faces: added }] : [];
        const { gnDice } = after(...spent);
        for (const [gn, part] of throwsOf(gnDice, PARITY)) {
          const last = after(...spent, ...(gnDice ? [{ kind: "gn", faces: gn }] : []));
          if (last.passed) total.passWithFollowUps += chance * share * part;
        }
      }
    }
    const found = odds(input);
    for (const key of Object.keys(total)) expect(found[key], key).toBeCloseTo(total[key], 10);
  };
  fc.assert(fc.property(inputs, holds), { seed: SEED, numRuns: 80 });
});

test("the odds of lines equal the enumeration of every roll through the verdict, opposed or not", () => {
  const inputs = fc.record({ pool: pools(4), against: fc.oneof(count(1, 3), pools(3)), lines, boonRules });
  const holds = (input) => {
    const opposed = typeof input.against !== "number";
    const total = { pass: 0, boon: 0, bane: 0 };
    const kinds = ["success", "boons", "banes"];
    for (const kind of kinds) total[kind] = input.lines[kind].map(() => 0);
    for (const [faces, own] of rollsOf(input.pool, WEIGHTED)) {
      for (const [answer, other] of opposed ? rollsOf(input.against, PARITY) : [[null, 1]]) {
        const verdict = verdictOf({
          user: { roll: { faces, gn: 8, boonRules: input.boonRules } },
          targets: opposed ? [{ roll: { faces: answer } }] : [],
          mis: opposed ? 3 : input.against,
          opposedBy: check(opposed ? "strength" : ""),
        });
        const chance = own * other;
        if (verdict.passed) total.pass += chance;
        if (verdict.boons) total.boon += chance;
        if (verdict.banes) total.bane += chance;
        const earned = earnedLines(input.lines, verdict);
        for (const kind of kinds) for (const hit of earned[kind]) total[kind][input.lines[kind].indexOf(hit)] += chance;
      }
    }
    const near = (value) => (Array.isArray(value) ? value.map(near) : expect.closeTo(value, 10));
    expect(lineOdds(input)).toEqual(
      Object.fromEntries(Object.entries(total).map(([key, value]) => [key, near(value)])),
    );
  };
  fc.assert(fc.property(inputs, holds), { seed: SEED, numRuns: 120 });
});

test("a face without a test earns its margin 0 line for certain, and nothing else", () => {
  const face = { success: [line(0), line(2)], boons: [line(1)], banes: [line(1)] };
  expect(lineOdds({ pool: null, against: 3, lines: face })).toEqual({
    pass: 1,
    boon: 0,
    bane: 0,
    success: [1, 0],
    boons: [0],
    banes: [0],
  });
});

test("a full pool of trait dice is as likely to leave a boon as a bane", () => {
  const { boon, bane } = odds({ mis: 20, gn: 8, pool: { trait: 100 }, boonRules: [{ successes: 101, amount: 1 }] });
  expect(boon).toBeCloseTo(bane, 12);
  expect(boon).toBeGreaterThan(0.46);
  expect(boon).toBeLessThan(0.5);
});
