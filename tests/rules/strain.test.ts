import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { card, check, effect, five, hero, modifier, refusal, skill, Table, talent, talented } from "./table";

const strained = (state, attributes = {}) => new Table(hero("a", { state, attributes }));

test("7.1 any bane left brings one point: fatigue on a physical test, stress on a mental one", () => {
  const after = (tested, symbols) => {
    const table = new Table(hero("a", { skills: [skill("lore", "memory", 5)] }));
    table.play("a", { check: tested, faces: five(3, symbols) });
    return [table.state("a").fatigue, table.state("a").stress];
  };
  expect(after(check("perception"), { banes: 2 })).toEqual([1, 0]);
  expect(after(check("intuition"), { banes: 1 })).toEqual([0, 1]);
  expect(after(check("memory", "lore"), { banes: 1 })).toEqual([0, 1]);
  expect(after(check("perception"), { banes: 1, boons: 1 })).toEqual([0, 0]);
});

test("7.1 a bane strains one who answers an opposed test too", () => {
  const table = new Table(hero("a"), hero("b"));
  const action = table.play("a", {
    check: check("strength"),
    opposedBy: check("willpower"),
    targets: ["b"],
    faces: five(1, { banes: 1 }),
  });
  table.answer(action, "b", five(1, { banes: 1 }));
  expect(table.snapshot()).toMatchObject({ a: { fatigue: 1, stress: 0 }, b: { fatigue: 0, stress: 1 } });
});

test.for([
  ["fatigue", "dexterity", "strength", "fatigued"],
  ["stress", "memory", "charisma", "distressed"],
])("7.2 each point of %s above %s is a misfortune die on its tests alone", ([strain, weak, other, status]) => {
  const at = (points) => {
    const table = strained({ [strain]: points }, { dexterity: 3, memory: 3 });
    const dice = ["dexterity", "memory"].map((id) => table.pool("a", id).misfortune);
    return [
      table.pool("a", weak).misfortune,
      dice[0] + dice[1],
      table.pool("a", other).misfortune,
      table.statuses("a"),
    ];
  };
  expect([3, 4, 5].map(at)).toEqual([
    [0, 0, 0, []],
    [1, 1, 0, [status]],
    [2, 2, 0, [status]],
  ]);
});

test.for([
  ["fatigue", { toughness: 3 }],
  ["stress", { willpower: 3 }],
])("7.3 %s of twice the attribute is borne, and one more is a collapse until it drops", ([strain, attributes]) => {
  const rally = talent("rally", "tactics", { active: true, effects: [effect("guarded")] });
  const drill = talent("drill", "tactics", { modifiers: [modifier("fortune", 1)] });
  const table = new Table(talented("a", [rally, drill], { attributes }));
  const at = (points) => {
    table.edit("a", { [strain]: points });
    return [
      refusal(() => table.play("a", { card: card() })),
      refusal(() => table.talent("a", "rally")),
      table.pool("a", "agility").fortune,
    ];
  };
  expect([6, 7, 6].map(at)).toEqual([
    [null, null, 1],
    ["collapsed", "collapsed", 0],
    [null, null, 1],
  ]);
});

test("7.4 too much of both adds a challenge die, and past both limits calls for an affliction", () => {
  const at = ([fatigue, stress]) => {
    const table = strained({ fatigue, stress }, { toughness: 4, willpower: 6, agility: 20 });
    return [table.pool("a", "agility").challenge, table.statuses("a").includes("broken")];
  };
  expect(
    [
      [5, 6],
      [4, 7],
      [5, 7],
    ].map(at),
  ).toEqual([
    [0, false],
    [0, false],
    [1, false],
  ]);
  expect(
    [
      [9, 12],
      [8, 13],
      [9, 13],
    ].map(at),
  ).toEqual([
    [1, false],
    [1, false],
    [1, true],
  ]);
});

test.for(["endFight", "sleep"])("7.5 %s removes Toughness fatigue and Willpower stress, at least 1 of each", (rest) => {
  const after = (toughness, willpower) => {
    const table = strained({ fatigue: 6, stress: 6 }, { toughness, willpower });
    table.move(rules[rest], "a");
    return [table.state("a").fatigue, table.state("a").stress];
  };
  expect([after(4, 2), after(0, 0), after(6, 7)]).toEqual([
    [2, 4],
    [5, 5],
    [0, 0],
  ]);
});
