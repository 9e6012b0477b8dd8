import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { card, check, effect, feat, five, hero, line, npc, party, refusal, Table, talent, talented } from "./table";

const { score, verdictOf } = rules;
const strength = check("strength");
const evens = (count) => Array(count).fill(2);

test("2.1 a test passes at MIS successes and fails at one fewer", () => {
  const result = (successes) => score({ mis: 3, gn: 8, faces: five(successes) });
  expect([2, 3, 5].map(result)).toMatchObject([
    { passed: false, margin: -1 },
    { passed: true, margin: 0 },
    { passed: true, margin: 2 },
  ]);
  expect(rules.DIFFICULTIES).toEqual({ easy: 2, average: 3, hard: 4, veryHard: 5 });
});

test("2.1 the pool is the attribute, MIS is 1 to 20, and an ally's help is a free fortune die", () => {
  const table = new Table(hero("a", { attributes: { strength: 7 } }));
  const plan = table.plan("a", { check: strength, choices: { help: 1 } });
  expect(plan).toMatchObject({ mis: 3, built: { pool: { trait: 7, fortune: 1 }, fortuneCost: 0 } });
  const refused = (mis) => refusal(() => table.plan("a", { check: strength, mis }));
  expect([0, 1, 20, 21].map(refused)).toEqual(["outOfRange", null, null, "outOfRange"]);
  expect(refusal(() => table.play("a", { check: strength, faces: five(3) }))).toBe("poolChanged");
});

test.for([
  ["trait", [0, 1, 0, 1, 0, 1], [-1, 0, 0, 0, 0, 1]],
  ["fortune", [0, 1, 0, 1, 0, 1], [0, 0, 0, 0, 0, 1]],
  ["misfortune", [-1, 0, -1, 0, -1, 0], [-1, 0, 0, 0, 0, 0]],
  ["challenge", [-1, 0, -1, 0, -1, 0], [-1, 0, -1, 0, -1, 0]],
  ["animusz", [0, 1, 0, 1, 0, 1], [0, 0, 0, 0, 0, 0]],
])("2.2 each face of the %s die", ([kind, successes, symbols]) => {
  const faces = [1, 2, 3, 4, 5, 6].map((face) => rules.meaningOf(kind, face));
  expect(faces.map((face) => face.successes)).toEqual(successes);
  expect(faces.map((face) => face.symbol)).toEqual(symbols);
});

test("2.3 successes stop at 0, and boons and banes cancel", () => {
  expect(rules.tally({ faces: { trait: [6], misfortune: [1, 3] } })).toEqual({ successes: 0, boons: 0, banes: 0 });
  expect(rules.tally({ faces: { trait: [6, 6, 1] } })).toEqual({ successes: 2, boons: 1, banes: 0 });
});

test("2.3 a pool of 100 is whole, and one of 101 loses misfortune first and says so", () => {
  const table = new Table(hero("a", { state: { fortune: 5 } }));
  const built = (extra, fortune = 0) => table.plan("a", { check: strength, choices: { extra, fortune } }).built;
  const trimmed = ({ parts }) =>
    parts.filter(({ source }) => source === "trimmed").map(({ kind, count }) => [kind, count]);
  expect(trimmed(built({ misfortune: 90, challenge: 5 }))).toEqual([]);
  expect(trimmed(built({ misfortune: 91, challenge: 5 }))).toEqual([["misfortune", -1]]);
  expect(built({ trait: 93, misfortune: 1, challenge: 1 }, 5)).toMatchObject({
    pool: { trait: 98, fortune: 2, misfortune: 0, challenge: 0 },
    fortuneCost: 2,
  });
});

test("2.4 Animusz adds successes once per test, up to the unspent dice, and sleep returns them", () => {
  const table = new Table(hero("a", { attributes: { intuition: 9 } }));
  const roll = () => table.play("a", { check: strength, faces: five(2) });
  const [first, second, third] = [roll(), roll(), roll()];
  expect(refusal(() => table.animusz(first, "a", 2, 2, 2, 2))).toBe("notEnoughAnimusz");
  expect(verdictOf(table.animusz(first, "a", 2, 3).test)).toMatchObject({ successes: 3, passed: true });
  expect(refusal(() => table.animusz(first, "a", 2))).toBe("animuszAlreadyRolled");
  table.animusz(second, "a", 3);
  expect(rules.animuszOf(table.load("a"))).toEqual({ value: 0, max: 3 });
  expect(refusal(() => table.animusz(third, "a", 2))).toBe("notEnoughAnimusz");
  table.move(rules.sleep, "a");
  expect(rules.animuszOf(table.load("a")).value).toBe(3);
});

test("2.4 a test closes with a new day or its actor's sleep, and not with another's", () => {
  const table = new Table(hero("a"), hero("b"));
  const [first, second] = [1, 2].map(() => table.play("a", { check: strength, faces: five(3) }));
  expect(refusal(() => table.followUp(first, "a", "animusz", [2], "1-2"))).toBe("testClosed");
  expect(refusal(() => table.animusz(first, "b", 2))).toBe("notInTest");
  table.move(rules.sleep, "b");
  expect(verdictOf(table.animusz(first, "a", 2).test).margin).toBe(1);
  table.move(rules.sleep, "a");
  expect(refusal(() => table.animusz(second, "a", 2))).toBe("testClosed");
});

test("2.5 GN is offered to an all-even failure, once, free, and supplies just the missing successes", () => {
  const table = new Table(hero("a"));
  const roll = (successes, mis) => table.play("a", { check: strength, mis, faces: five(successes) });
  expect([roll(5, 5), roll(5, 6), roll(5, 7), roll(4, 7)].map(({ test }) => verdictOf(test).gnDice)).toEqual([
    0, 9, 10, 0,
  ]);
  const before = table.snapshot();
  expect(verdictOf(table.followUp(roll(5, 7), "a", "gn", evens(10)).test)).toMatchObject({ successes: 7, margin: 0 });
  const failed = table.followUp(roll(5, 7), "a", "gn", [1, ...evens(9)]);
  expect(verdictOf(failed.test)).toMatchObject({ successes: 5, banes: 0, gnDice: 0 });
  expect(refusal(() => table.followUp(failed, "a", "gn", evens(10)))).toBe("gnAlreadyRolled");
  expect(table.snapshot()).toEqual(before);
  expect(refusal(() => table.followUp(roll(5, 7), "a", "gn", evens(10), "1-2"))).toBe("testClosed");
});

test("2.6 more successes win, a tie changes nothing, and each side has Animusz once but no GN", () => {
  const table = new Table(hero("a"), npc("b", { attributes: { strength: 7 } }));
  const tug = table.play("a", { check: strength, opposedBy: strength, targets: ["b"], faces: five(5) });
  expect(verdictOf(tug.test).settled).toBe(false);
  table.answer(tug, "b", { trait: [2, 2, 2, 2, 2, 3, 3] });
  expect(verdictOf(tug.test)).toMatchObject({ settled: true, passed: false, gnDice: 0 });
  expect(refusal(() => table.followUp(tug, "a", "gn", evens(9)))).toBe("gnNotEarned");
  expect(refusal(() => table.answer(tug, "b", { trait: evens(7) }))).toBe("alreadyAnswered");
  expect(verdictOf(table.animusz(tug, "a", 2).test).passed).toBe(true);
  expect(verdictOf(table.animusz(tug, "b", 2).test).passed).toBe(false);
  expect(refusal(() => table.animusz(tug, "b", 2))).toBe("animuszAlreadyRolled");
});

test("3.1 a game session starts a hero at 3 fortune, and awards have no cap", () => {
  const table = new Table(hero("a"), hero("b", { state: { fortune: 7 } }), npc("c"), party([]));
  table.everyone(rules.startSession);
  expect(["a", "b", "c"].map((id) => table.state(id).fortune)).toEqual([3, 3, 0]);
  table.move(rules.awardFortune, "a", 40);
  table.move(rules.awardFortune, "party", 2);
  expect([table.state("a").fortune, table.state("party").fortune]).toEqual([43, 2]);
});

test("3.2 a point buys one fortune die, and no more than the hero holds", () => {
  const table = new Table(hero("a", { state: { fortune: 2 } }));
  expect(refusal(() => table.pool("a", { check: strength, choices: { fortune: 3 } }))).toBe("notEnoughFortune");
  const { test } = table.play("a", {
    check: strength,
    choices: { fortune: 2 },
    faces: { ...five(1), fortune: [2, 4] },
  });
  expect([verdictOf(test).successes, table.state("a").fortune]).toEqual([3, 0]);
});

test("3.2 a point takes a round off a card or a talent, and none is wasted", () => {
  const rally = talent("rally", "tactics", { active: true, recharge: 3, effects: [effect("inspired", "self", 1)] });
  const table = new Table(talented("a", [rally], { state: { fortune: 4 } })).startFight();
  const buy = (id, rounds) => refusal(() => table.move(rules.buyRecharge, "a", { id, owner: "a" }, rounds));
  table.play("a", { card: card({ recharge: 2 }) });
  table.talent("a", "rally");
  expect([buy("card", 5), table.left("a"), table.state("a").fortune]).toEqual([null, 0, 2]);
  expect([buy("card", 1), buy("rally", 3), buy("rally", 2)]).toEqual(["alreadyReady", "notEnoughFortune", null]);
  expect([table.left("a", "rally"), table.state("a").fortune]).toEqual([1, 0]);
});

test("a follow-up keeps the face and the target that the test was rolled with", () => {
  const hit = (amount) => ({ check: strength, success: [line(0, effect("damage", "target", amount))] });
  const table = new Table(hero("a"), npc("b"));
  const action = table.play("a", { card: feat(hit(3), { red: hit(9) }), targets: ["b"], faces: five(2) });
  table.move(rules.changeStance, "a", "reckless");
  table.animusz(action, "a", 2);
  expect(table.state("b").wounds).toBe(3);
});
