import { expect, test } from "vitest";
import { ATTRIBUTES, boundAttributes, derive, MENTAL, PHYSICAL, statsOf, TESTED } from "../../src/rules";
import { attributes, check, hero, skill, Table } from "./table";

const derived = (values) => derive(attributes(values));

test("1.1 five physical and five mental attributes are tested, and Education is not", () => {
  expect(PHYSICAL).toEqual(["strength", "agility", "toughness", "dexterity", "perception"]);
  expect(MENTAL).toEqual(["intelligence", "intuition", "charisma", "willpower", "memory"]);
  expect(ATTRIBUTES.filter((id) => !TESTED.includes(id))).toEqual(["education"]);
});

test("1.1 an attribute stays whole and within 0 to 20, and no derived value is below 0", () => {
  const bound = (strength) => boundAttributes(attributes({ strength })).strength;
  expect([-1, 0, 20, 21, 4.9, NaN, Infinity].map(bound)).toEqual([0, 0, 20, 20, 4, 0, 20]);
  const bonus = { life: -99, initiative: -99, animusz: -99, gn: -99, defence: -99, armour: -99 };
  expect(Object.values(statsOf(hero("a", { bonus })))).toEqual([0, 0, 0, 0, 0, 0]);
});

test("1.2 Life is Strength, Agility and Toughness, plus 5", () => {
  expect(derived({ strength: 3, agility: 4, toughness: 8 }).life).toBe(20);
  expect(derived({ toughness: 6, dexterity: 9 }).life).toBe(21);
});

test("1.3 Initiative rounds down, and loses 1 at a gap of 6 but not of 5", () => {
  const initiative = ([perception, agility]) => derived({ perception, agility }).initiative;
  expect(
    [
      [5, 6],
      [8, 3],
      [3, 8],
      [9, 3],
      [3, 9],
    ].map(initiative),
  ).toEqual([5, 5, 5, 5, 5]);
  expect(
    [
      [6, 6],
      [5, 0],
      [6, 0],
    ].map(initiative),
  ).toEqual([6, 2, 2]);
});

test("1.4 Animusz is a third of Intuition, rounded down", () => {
  expect([2, 3, 5, 6].map((intuition) => derived({ intuition }).animusz)).toEqual([0, 1, 1, 2]);
});

test("1.5 GN rounds the division, not the difference", () => {
  expect([3, 4, 5, 6].map((intuition) => derived({ intuition }).gn)).toEqual([9, 8, 8, 7]);
});

test("1.6 a skill never counts as less than its attribute less 1, which the untrained roll", () => {
  const dice = (skills, agility = 5) =>
    new Table(hero("a", { skills, attributes: { agility } })).pool("a", { check: check("agility", "climb") }).trait;
  expect([3, 4, 5].map((value) => dice([skill("climb", "agility", value)]))).toEqual([4, 4, 5]);
  expect([0, 1, 2, 5].map((agility) => dice([], agility))).toEqual([0, 0, 1, 4]);
});

test("1.6 a renamed skill is still rolled", () => {
  const table = new Table(hero("a", { skills: [{ ...skill("climb", "agility", 7), name: "Wspinaczka" }] }));
  expect(table.pool("a", { check: check("agility", "climb") }).trait).toBe(7);
});
