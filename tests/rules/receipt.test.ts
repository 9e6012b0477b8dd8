import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules";
import { card, check, damage, effect, feat, five, hero, line, npc, party, refusal, stress, Table } from "./table";

const tension = (amount) => effect("tension", "party", amount);
const pool = (amount) => effect("fortune", "party", amount);

const world = (more) => new Table(hero("a"), hero("b"), npc("n"), party(["a", "b"], more));

/** Plays a card at margin 0, so that one even Animusz die swaps its first line for its second. */
const twoLines = (table, first, second, more = {}) =>
  table.play("a", {
    card: feat({ success: [line(0, ...first), line(1, ...second)] }),
    targets: ["n"],
    faces: five(3),
    ...more,
  });

const spendFortune = (table, who) =>
  table.play(who, { check: check("memory"), choices: { fortune: 1 }, faces: { ...five(1), fortune: [3] } });

describe("a follow-up", () => {
  test("applies only the difference, so that healing since survives", () => {
    const table = world();
    const action = twoLines(table, [damage(5)], [damage(7)]);
    table.edit("n", { wounds: 1 });
    table.animusz(action, "a", 2);
    expect(table.state("n").wounds).toBe(3);
  });

  test("takes back what the new result no longer earns", () => {
    const table = world();
    table.animusz(twoLines(table, [effect("shaken", "target", 1), stress(2)], [damage(1)]), "a", 2);
    expect([table.statuses("n"), table.state("b").stress]).toEqual([[], 0]);
  });

  test("fires no mark twice, whether or not the table has moved on", () => {
    for (const edit of [0, 1]) {
      const table = world({ tension: 4, marks: [line(5, stress(1), tension(-1))] });
      const action = twoLines(table, [tension(1), damage(1)], [tension(2), damage(1)]);
      table.edit("n", { wounds: 1 + edit });
      expect(table.animusz(action, "a", 2).receipt.marks.map(({ at }) => at)).toEqual([5]);
      expect(table.snapshot()).toMatchObject({ b: { stress: 1 }, party: { tension: 5 } });
    }
  });

  test("keeps the order of 4.10: the new line comes before a mark that has already fired", () => {
    const table = world({
      tension: 4,
      marks: [line(5, stress(1), tension(-10)), line(9, effect("fatigue", "party", 1))],
    });
    table.animusz(twoLines(table, [tension(1)], [tension(5), stress(-2)]), "a", 2);
    expect(table.snapshot()).toMatchObject({ b: { stress: 1, fatigue: 1 }, party: { tension: 0 } });
  });

  test("fires marks from where the GM has since put the meter", () => {
    const table = world({ tension: 3, marks: [line(5, stress(1)), line(9, stress(3))] });
    const action = twoLines(table, [tension(1)], [tension(2)]);
    table.edit("party", { tension: 8 });
    table.animusz(action, "a", 2);
    expect(table.snapshot()).toMatchObject({ b: { stress: 3 }, party: { tension: 9 } });
  });

  test.for([
    [5, 0],
    [6, 1],
  ])("that lowers a meter now at %i leaves %i stress from the mark at 5", ([now, left]) => {
    const table = world({ tension: 4, marks: [line(5, stress(1))] });
    const action = twoLines(table, [tension(1), damage(1)], []);
    table.edit("n", { wounds: 4 });
    table.edit("party", { tension: now });
    table.animusz(action, "a", 2);
    expect(table.snapshot()).toMatchObject({ b: { stress: left }, party: { tension: now - 1 } });
  });

  test.for([
    [3, 2, [1, 0, 0]],
    [2, 1, [0, 0, 0]],
    [4, 3, [1, 0, 1]],
  ])("that cuts a gift to the pool from %i to %i does not hand back a spent point", ([first, second, left]) => {
    const table = world();
    const action = twoLines(table, [pool(first)], [pool(second)]);
    spendFortune(table, "b");
    table.animusz(action, "a", 2);
    expect(["a", "b", "party"].map((id) => table.state(id).fortune)).toEqual(left);
  });

  test("after the fight has ended changes the verdict only", () => {
    const table = world().startFight();
    const action = twoLines(table, [damage(5)], [damage(7)]);
    table.endFight();
    expect(rules.verdictOf(table.animusz(action, "a", 2).test).margin).toBe(1);
    expect([table.state("n").wounds, table.state("a").animuszSpent]).toEqual([5, 1]);
  });
});

test.for([
  ["none", [0, 0, 0], true],
  ["user", [1, 0, 0], true],
  ["all", [1, 2, 3], false],
])("10.1 with scope %s the costs apply at once, and the rest when asked", ([scope, applied, waiting]) => {
  const table = world();
  const played = card({ recharge: 2, success: [line(0, stress(1, "self"), damage(2), tension(3))] });
  const action = table.play("a", { card: played, targets: ["n"], scope });
  const now = () => [table.state("a").stress, table.state("n").wounds, table.state("party").tension];
  expect([now(), table.left("a"), rules.recipientsWaiting(action.test, action.receipt, table.load).length > 0]).toEqual(
    [applied, 2, waiting],
  );
  table.apply(table.apply(action));
  expect(now()).toEqual([1, 2, 3]);
});

test("10.1 an effect on a user who is their own target is an effect on the user", () => {
  const table = world();
  table.play("a", {
    card: card({ success: [line(0, effect("guarded", "target", 1))] }),
    targets: ["a"],
    scope: "user",
  });
  expect(table.statuses("a")).toEqual(["guarded"]);
});

describe("undo", () => {
  test("10.2 a hit that downed and shook its target is taken back whole, costs included, once", () => {
    const table = world().startFight();
    table.edit("a", { fortune: 1 });
    table.edit("n", { wounds: 17 });
    const before = table.snapshot();
    const played = feat({ recharge: 2, success: [line(0, damage(9), effect("shaken", "target", 2))] });
    const action = table.play("a", {
      card: played,
      targets: ["n"],
      choices: { fortune: 1 },
      faces: { ...five(2), fortune: [3] },
    });
    table.animusz(action, "a", 2);
    expect(table.statuses("n")).toEqual(["down", "shaken"]);
    expect(table.undo(action).unreversed).toEqual([]);
    expect(table.snapshot()).toEqual(before);
    expect(refusal(() => table.undo(action))).toBe("undone");
  });

  test("takes back the net damage, however the steps on the way would clamp", () => {
    const table = world();
    const action = twoLines(table, [damage(5)], [damage(2)]);
    table.edit("n", { wounds: 6 });
    table.animusz(action, "a", 2);
    table.edit("n", { wounds: 19 });
    expect(table.undo(action).unreversed).toEqual([]);
    expect(table.state("n").wounds).toBe(17);
  });

  test("says what it could not take back", () => {
    const table = world();
    const action = twoLines(table, [effect("fortune", "self", 1), stress(1, "self")], []);
    spendFortune(table, "a");
    expect(table.undo(action).unreversed).toMatchObject([{ who: "a", field: "fortune" }]);
    expect(table.state("a")).toMatchObject({ fortune: 0, stress: 0 });
    const other = twoLines(table, [damage(5)], []);
    table.actors.delete("n");
    expect(table.undo(other).unreversed).toMatchObject([{ name: "n", field: "wounds" }]);
  });

  test("leaves a condition that another action gave in between", () => {
    const table = world().startFight();
    const action = twoLines(table, [effect("shaken", "target", 1)], [effect("shaken", "target", 5)]);
    table.move(rules.setCondition, "n", "shaken", 3);
    table.undo(table.animusz(action, "a", 2));
    expect(table.state("n").conditions.shaken.until).toBe(4);
  });

  test("of the first card of a fight makes a change of stance free only if no other card followed", () => {
    const cost = (others) => {
      const table = world().startFight();
      const first = table.play("a", { card: card() });
      for (const id of others) table.play("a", { card: card({}, { id }) });
      table.undo(first);
      return rules.stanceCost(table.load("a"));
    };
    expect([cost([]), cost(["second"])]).toEqual([0, 1]);
  });

  test("deals a pool that it fills", () => {
    const table = world({ fortune: 1 });
    const action = twoLines(table, [pool(-1)], []);
    table.move(rules.awardFortune, "party", 1);
    table.undo(action);
    expect(["a", "b", "party"].map((id) => table.state(id).fortune)).toEqual([1, 1, 0]);
  });

  test.for([
    ["the user's sleep", (table) => table.move(rules.sleep, "a"), "tooLate"],
    ["the target's sleep", (table) => table.move(rules.sleep, "n"), "tooLate"],
    ["a fight's end", (table) => table.startFight().endFight(), "tooLate"],
    ["a new game session", (table) => table.session++, "tooLate"],
    ["a bystander's sleep", (table) => table.move(rules.sleep, "b"), null],
    ["another test", (table) => table.play("a", { check: check("memory"), faces: five(1) }), null],
  ])("10.2 after %s", ([, happen, reason]) => {
    const table = world();
    const action = twoLines(table, [damage(5)], []);
    happen(table);
    expect(refusal(() => table.undo(action))).toBe(reason);
  });
});

test.for([
  ["its target's own sleep", false, 5],
  ["a sleep that the GM called", true, 0],
])("10.2 a blow that waits for Apply, after %s", ([, calledByGm, wounds]) => {
  const table = new Table(hero("a"), npc("n"));
  const blow = table.play("n", { card: card({ success: [line(0, damage(5))] }), targets: ["a"], scope: "user" });
  table.move(rules.sleep, "a", calledByGm);
  table.apply(blow);
  expect(table.state("a").wounds).toBe(wounds);
});
