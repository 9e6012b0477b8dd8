import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { bossOf, initiativeOfTurn, rankOf } from "../../src/rules/characters/bosses";
import { card, damage, effect, feat, five, hero, line, npc, Table } from "./table";

const marks = [line(25, effect("stress", "self", 2)), line(50, effect("fatigue", "self", 1))];
/** With 40 Life. */
const lair = (own = marks) => new Table(hero("a"), npc("boss", { boss: { rank: 1, lifeMarks: own } }));
const hit = (table, amount) =>
  table.play("a", { card: card({ success: [line(0, damage(amount))] }), targets: ["boss"] });
const fired = ({ receipt }) => receipt.marks.map(({ at }) => at);

test("8.12 a rank multiplies Life and gives turns, each at a lower Initiative, and a minion has none", () => {
  const ranked = [0, 1, 2, 3].map((rank) => npc("n", { boss: bossOf({ rank }), bonus: { life: 1 } }));
  expect(ranked.map((one) => rules.statOf(one, "life"))).toEqual([21, 42, 84, 126]);
  expect(ranked.map((one) => rankOf(one).turns)).toEqual([1, 2, 2, 3]);
  expect([1, 2, 3].map((turn) => initiativeOfTurn(7, turn))).toEqual([7, 3, 2]);
  expect(bossOf({ rank: 2, minion: true })).toBeUndefined();
});

test("8.12 a blow fires the marks that Life is at or below, highest first, and none on a boss who is down", () => {
  const table = lair().startFight();
  expect([19, 1, 9, 1].map((amount) => fired(hit(table, amount)))).toEqual([[], [50], [], [25]]);
  expect(table.state("boss")).toMatchObject({ fatigue: 1, stress: 2 });
  expect(fired(hit(lair().startFight(), 39))).toEqual([50, 25]);
  expect(fired(hit(lair().startFight(), 40))).toEqual([]);
});

test("8.12 a mark fires once in a fight, however the boss is healed, and outside one whenever it is passed", () => {
  const table = lair([line(50, effect("heal", "self", 10))]).startFight();
  expect([20, 10, 1].map((amount) => fired(hit(table, amount)))).toEqual([[50], [], []]);
  table.endFight();
  expect(fired(hit(table, 1))).toEqual([]);
  expect(fired(hit(table.startFight(), 1))).toEqual([50]);
  const peace = lair();
  expect([20, 9, 1].map((amount) => fired(hit(peace, amount)))).toEqual([[50], [], [25]]);
});

test("8.12 Undo takes a mark back and arms it again, and Animusz fires it no second time", () => {
  const table = lair().startFight();
  const before = table.snapshot();
  table.undo(hit(table, 20));
  expect(table.snapshot()).toEqual(before);

  const blow = feat({ mis: 2, success: [line(0, damage(20)), line(1, damage(21))] });
  const action = table.play("a", { card: blow, targets: ["boss"], faces: five(2) });
  table.animusz(action, "a", 2);
  expect(fired(action)).toEqual([50]);
  expect(table.state("boss")).toMatchObject({ wounds: 21, fatigue: 1 });
});

test.each([
  ["put down", damage(30)],
  ["healed", effect("heal", "target", 15)],
])("8.12 an amended blow keeps its mark, though the boss has since been %s", (_, later) => {
  const table = lair().startFight();
  const blow = feat({ mis: 2, success: [line(0, damage(20)), line(1, damage(21))] });
  const action = table.play("a", { card: blow, targets: ["boss"], faces: five(2) });
  table.play("a", { card: card({ success: [line(0, later)] }), targets: ["boss"] });
  table.animusz(action, "a", 2);
  expect(fired(action)).toEqual([50]);
  expect(table.state("boss").fatigue).toBe(1);
});
