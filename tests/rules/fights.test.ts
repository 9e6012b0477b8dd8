import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { armour, card, effect, feat, hero, line, modifier, npc, refusal, Table, talent, weapon } from "./table";

const certain = (type, ...effects) => card({ success: [line(0, ...effects)] }, { type });

test("8.1 a round lasts 3 seconds", () => expect(rules.ROUND_SECONDS).toBe(3));

test("8.2 a tie goes to the higher Initiative, which never outweighs a success", () => {
  const rank = (successes, initiative) => successes + rules.initiativeTieBreak(initiative);
  expect(rank(3, 6)).toBeGreaterThan(rank(3, 5));
  expect(rank(4, 4)).toBeGreaterThan(rank(3, 100));
});

test("8.3 a melee or ranged card takes the highest defence as misfortune dice", () => {
  const kit = [armour("mail", { defence: 1 }), armour("buckler", { shield: true, defence: 1 })];
  const table = new Table(hero("a"), npc("b", { armours: kit }), npc("c", { armours: [kit[0]] }));
  const dice = (type) => table.pool("a", { card: feat({}, { type }), targets: ["c", "b"] }).misfortune;
  expect(["melee", "ranged", "social"].map(dice)).toEqual([2, 2, 0]);
});

test("8.3 armour cuts weapon damage to no less than 1, and flat damage not at all", () => {
  const dealt = (kind, amount, weapons = []) => {
    const table = new Table(hero("a", { weapons }), npc("b", { armours: [armour("plate", { armour: 3 })] }));
    table.play("a", { card: certain("melee", effect(kind, "target", amount)), targets: ["b"] });
    return table.state("b").wounds;
  };
  expect([3, 4, 5].map((damage) => dealt("weaponDamage", 0, [weapon("blade", damage)]))).toEqual([1, 1, 2]);
  expect([dealt("weaponDamage", 4), dealt("damage", 2)]).toEqual([3, 2]);
  const rack = [
    weapon("knife", 4),
    weapon("axe", 6),
    weapon("bow", 7, { kind: "ranged" }),
    weapon("maul", 8, { equipped: false }),
  ];
  expect(dealt("weaponDamage", 0, rack)).toBe(3);
});

test("8.3 one suit and one shield count", () => {
  const armours = [
    armour("leather", { armour: 1 }),
    armour("mail", { armour: 2 }),
    armour("plate", { armour: 3, equipped: false }),
    armour("buckler", { shield: true, defence: 1 }),
    armour("pavise", { shield: true, defence: 2 }),
  ];
  expect(rules.statsOf(hero("a", { armours }))).toMatchObject({ armour: 2, defence: 2 });
});

test("8.4 at 0 Life a character is down, and any healing gets them up", () => {
  const table = new Table(hero("a"), hero("b"));
  const after = (kind, amount) => {
    table.play("a", { card: certain("support", effect(kind, "target", amount)), targets: ["b"] });
    return [rules.lifeOf(table.load("b")).value, refusal(() => table.play("b", { card: card() }))];
  };
  expect([after("damage", 19), after("damage", 1), after("damage", 9), after("heal", 1), after("heal", 99)]).toEqual([
    [1, null],
    [0, "down"],
    [0, "down"],
    [1, null],
    [20, null],
  ]);
  table.edit("b", { wounds: 30 });
  expect(after("heal", 1)).toEqual([1, null]);
});

test("8.4 sleep heals half of Toughness, at least 1, and not during a fight", () => {
  const healed = (toughness) => {
    const table = new Table(hero("a", { attributes: { toughness }, state: { wounds: 9 } }));
    table.move(rules.sleep, "a");
    return 9 - table.state("a").wounds;
  };
  expect([1, 3, 4, 7].map(healed)).toEqual([1, 1, 2, 3]);
  expect(refusal(() => new Table(hero("a")).startFight().move(rules.sleep, "a"))).toBe("inFight");
});

test.for([
  ["guarded", "b", { fortune: 0, misfortune: 1 }],
  ["exposed", "b", { fortune: 1, misfortune: 0 }],
  ["inspired", "a", { fortune: 1, misfortune: 0 }],
  ["shaken", "a", { fortune: 0, misfortune: 1 }],
])("8.5 %s changes an attack by one die", ([condition, holder, dice]) => {
  const table = new Table(hero("a"), npc("b"));
  table.move(rules.setCondition, holder, condition, 1);
  expect(table.pool("a", { card: feat({}, { type: "melee" }), targets: ["b"] })).toMatchObject(dice);
  expect(table.pool("b", { card: feat({}, { type: "melee" }), targets: ["a"] })).toMatchObject({
    fortune: 0,
    misfortune: 0,
  });
});

const guard = (table, rounds) => table.play("a", { card: certain("support", effect("guarded", "self", rounds)) });
const guardedIn = (table, rounds) => rounds.map((round) => Object.assign(table, { round }).statuses("a").length > 0);

test("8.5 a condition for 2 rounds given in round 3 ends with round 5, and the later end holds", () => {
  const table = Object.assign(new Table(hero("a")).startFight(), { round: 3 });
  guard(table, 2);
  guard(table, 1);
  expect(guardedIn(table, [5, 6, 5])).toEqual([true, false, true]);
  guard(table, 1);
  expect(guardedIn(table, [6, 7, 6])).toEqual([true, false, true]);
  table.endFight();
  expect(table.statuses("a")).toEqual([]);
});

test("8.5 outside a fight a condition lasts until a breath or sleep, or counts from round 0 of the next fight", () => {
  const table = new Table(hero("a"));
  for (const rest of [rules.catchBreath, rules.sleep]) {
    guard(table, 1);
    expect(table.statuses("a")).toEqual(["guarded"]);
    table.move(rest, "a");
    expect(table.statuses("a")).toEqual([]);
  }
  guard(table, 0);
  guard(table, 1);
  expect(guardedIn(table.startFight(), [1, 2])).toEqual([true, false]);
});

test("8.6 an NPC's talents all work, and a minion has half Life and no Animusz", () => {
  const talents = ["focus", "tactics", "unique"].map((kind) =>
    talent(kind, kind, { modifiers: [modifier("fortune", 1)] }),
  );
  expect(new Table(npc("n", { talents })).pool("n", "strength").fortune).toBe(3);
  expect(rules.ownershipRefusal(npc("n"), talents[0])).toBe(null);
  const stats = (minion) => rules.statsOf(npc("n", { minion, attributes: { strength: 6 } }));
  expect([stats(false), stats(true)]).toMatchObject([
    { life: 21, animusz: 1 },
    { life: 10, animusz: 0 },
  ]);
});
