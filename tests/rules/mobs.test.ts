import { expect, test } from "vitest";
import { mapAround } from "./map";
import { armour, card, damage, effect, feat, five, hero, line, npc, Table, weapon } from "./table";

const ids = (count) => Array.from({ length: count }, (_, index) => `g${index}`);

/** Minions of 10 Life with weapons of 4, against heroes of 20 Life, of whom `b` has 1 armour. */
const horde = (count) =>
  new Table(
    hero("a"),
    hero("b", { armours: [armour("jack", { armour: 1 })] }),
    ...ids(count).map((id) =>
      npc(id, { minion: true, weapons: [weapon("knife", 4)], mob: ids(count).filter((other) => other !== id) }),
    ),
  ).startFight();

const success = [line(0, effect("weaponDamage", "target")), line(2, effect("weaponDamage", "target", 1))];
const stab = (more = {}) => feat({ mis: 2, targets: 1, reach: "engaged", success, ...more }, { type: "melee" });
const attempt = (table, targets, more = {}) => ({
  card: stab(),
  targets,
  mates: table.load("g0").mob.map(table.load),
  ...more,
});
const wounds = (table, uuids) => uuids.map((uuid) => table.state(uuid).wounds);
const hit = (table, amount, targets = ["g0"]) =>
  table.play("a", { card: card({ success: [line(0, damage(amount))] }), targets });

test("8.13 each mate who is able, and near, adds a fortune die, and the reach is that of the closest", () => {
  const table = horde(5);
  table.edit("g1", { wounds: 10 });
  table.edit("g2", { fatigue: 11 });
  expect(table.pool("g0", attempt(table, ["a"]))).toMatchObject({ trait: 5, fortune: 2 });
  const map = mapAround("g0", { g0: 0, g3: 4, g4: 7, a: 5, b: 8 }, table.load);
  expect(table.plan("g0", attempt(table, ["a"], { map }))).toMatchObject({ strikers: 2, refusals: [] });
  expect(table.plan("g0", attempt(table, ["b"], { map })).refusals).toMatchObject([{ reason: "outOfReach" }]);
  expect(table.plan("g0", attempt(table, ["a", "b", "g4"], { map })).refusals[0].reason).toBe("tooManyTargets");
});

test.each([
  [1, ["a"], [0, 0]],
  [2, ["a"], [4, 0]],
  [3, ["a"], [8, 0]],
  [5, ["a"], [13, 0]],
  [5, ["b"], [0, 10]],
  [2, ["a", "b"], [4, 0]],
  [3, ["a", "b"], [4, 3]],
  [4, ["a", "b"], [9, 3]],
  [5, ["b", "a"], [5, 7]],
])("8.13 three strikers with %i successes on %j deal %j", (successes, targets, dealt) => {
  const table = horde(3);
  table.play("g0", attempt(table, targets, { faces: { ...five(successes), fortune: [1, 1] } }));
  expect(wounds(table, ["a", "b"])).toEqual(dealt);
});

test("8.13 a card for several targets gets the dice and no further blows", () => {
  const table = horde(3);
  table.play("g0", attempt(table, ["a", "b"], { card: stab({ targets: 2 }), faces: { ...five(5), fortune: [2, 2] } }));
  expect(wounds(table, ["a", "b"])).toEqual([5, 4]);
});

test("8.13 damage carries over to those who stand until it is spent, and Undo takes all of it back", () => {
  const table = horde(5);
  table.edit("g1", { wounds: 10 });
  table.edit("g2", { wounds: 3 });
  const action = hit(table, 21);
  expect(wounds(table, ids(5))).toEqual([10, 10, 10, 4, 0]);
  hit(table, 5);
  expect(wounds(table, ids(5))).toEqual([10, 10, 10, 4, 0]);
  table.undo(action);
  expect(wounds(table, ids(5))).toEqual([5, 10, 3, 0, 0]);
});

test("8.13 what is left over from several targets adds up, and an amended blow carries over anew", () => {
  const table = horde(4);
  hit(table, 16, ["g0", "g1"]);
  expect(wounds(table, ids(4))).toEqual([10, 10, 10, 2]);

  const other = horde(3);
  const blow = feat({ mis: 2, success: [line(0, damage(12)), line(1, damage(23))] });
  const action = other.play("a", { card: blow, targets: ["g0"], faces: five(2) });
  expect(wounds(other, ids(3))).toEqual([10, 2, 0]);
  other.animusz(action, "a", 2);
  expect(wounds(other, ids(3))).toEqual([10, 10, 3]);
});

test("8.13 an amended blow carries over to the same minions, so that a later blow's damage is counted once", () => {
  const table = horde(4);
  const blow = feat({ mis: 2, success: [line(0, damage(12)), line(1, damage(13))] });
  const action = table.play("a", { card: blow, targets: ["g0"], faces: five(2) });
  hit(table, 12, ["g1"]);
  expect(wounds(table, ids(4))).toEqual([10, 10, 4, 0]);
  table.animusz(action, "a", 2);
  expect(wounds(table, ids(4))).toEqual([10, 10, 5, 0]);
});

test("8.13 an amended blow does not pass to a minion who has come nearer since", () => {
  const table = horde(3);
  const blow = feat({ mis: 2, success: [line(0, damage(20)), line(1, damage(21))] });
  const action = table.play("a", { card: blow, targets: ["g0"], faces: five(2) });
  table.actors.get("g0").mob = ["g2", "g1"];
  table.animusz(action, "a", 2);
  expect(wounds(table, ids(3))).toEqual([10, 10, 1]);
});

test("8.13 an attack that sets no limit is struck one by one only at a single target", () => {
  const table = horde(3);
  const strikers = (targets) => table.plan("g0", attempt(table, targets, { card: stab({ targets: 0 }) })).strikers;
  expect([strikers(["a"]), strikers(["a", "b"])]).toEqual([3, 0]);
});
