import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import {
  armour,
  card,
  career,
  check,
  effect,
  face,
  feat,
  five,
  gear,
  hero,
  line,
  meter,
  modifier,
  npc,
  refusal,
  Table,
  talent,
  talented,
  weapon,
} from "./table";

const cost = rules.newCost;
const asks = (kind, parts) => rules.newRequirement(kind, parts);
const reasons = (table, attempt) => table.plan("ada", attempt).refusals.map(({ reason }) => reason);
const left = (table) => table.load("ada").gear.map(rules.usesLeft);
const use = (table, id) => ({ card: rules.asCard(rules.allGear(table.load("ada")).find((piece) => piece.id === id)) });
const potion = (id, more) =>
  gear(id, { usable: true, consumed: true, use: face({ success: [line(0, effect("heal", "self", 4))] }), ...more });
const STRIKE = { requires: { weapon: "melee" }, success: [line(0, effect("weaponDamage", "target"))] };

test("4.13 every cost is paid once, pass or fail, leaves the pool alone, and comes back with Undo", () => {
  const table = new Table(hero("ada", { state: { fortune: 3, fatigue: 5 }, gear: [gear("salt", { quantity: 3 })] }));
  const before = table.snapshot();
  const costs = [cost("fortune", 2), cost("fatigue", 2), cost("stress", 1), cost("damage", 3), cost("item", 2, "salt")];
  const action = table.play("ada", { card: feat({ costs }), faces: five(2) });
  table.animusz(action, "ada", 2);
  expect(table.state("ada")).toMatchObject({ fortune: 1, fatigue: 7, stress: 1, wounds: 3 });
  expect(left(table)).toEqual([1]);
  expect(table.undo(action).unreversed).toEqual([]);
  expect([table.snapshot(), left(table)]).toEqual([before, [3]]);
});

test("4.13 what cannot be paid in full is refused, and the GM's waiver lets off only that", () => {
  const table = new Table(hero("ada", { state: { fortune: 1 } }));
  const life = rules.lifeOf(table.load("ada")).value;
  const priced = (...costs) => ({ card: card({ costs }) });
  expect(table.plan("ada", priced(cost("fortune", 1), cost("fortune", 1))).refusals).toMatchObject([
    { reason: "cannotPay", details: { has: 1, needs: 2 } },
  ]);
  expect(reasons(table, priced(cost("item", 1, "salt")))).toEqual(["cannotPay"]);
  expect(reasons(table, priced(cost("damage", life)))).toEqual(["costsLastLife"]);
  expect(reasons(table, priced(cost("damage", life - 1), cost("stress", 50)))).toEqual([]);
  const blessing = priced(cost("fortune", 2), cost("stress", 1));
  expect(refusal(() => table.play("ada", blessing))).toBe("cannotPay");
  table.play("ada", { ...blessing, override: true });
  expect(table.state("ada")).toMatchObject({ fortune: 1, stress: 1 });
});

test("4.13 a meter pays only what it holds, and one who lacks the meter cannot pay", () => {
  const priest = hero("ada", {
    career: career("priest", [], { meters: [meter("favour", 6)] }),
    state: { meters: { favour: 3 } },
  });
  const [table, blessing] = [new Table(priest), { card: card({ costs: [cost("meter", 2, "favour")] }) }];
  const action = table.play("ada", blessing);
  expect(table.plan("ada", blessing).refusals).toMatchObject([{ details: { has: 1, needs: 2 } }]);
  table.undo(action);
  expect(table.state("ada").meters.favour).toBe(3);
  expect(reasons(new Table(hero("ada")), blessing)).toEqual(["cannotPay"]);
});

test("4.7 a trait of a condition is checked", () => {
  const table = new Table(hero("ada"));
  const purge = { card: card({ requires: { checked: [asks("conditionTrait", { subject: "poison" })] } }) };
  expect(reasons(table, purge)).toEqual(["unmet"]);
  table.play("ada", {
    card: card(
      { success: [line(0, rules.newEffect("condition", { on: "self", subject: "poisoned" }))] },
      { id: "sip" },
    ),
  });
  expect(reasons(table, purge)).toEqual([]);
});

test("4.13 a card, a declared talent and dice draw on the same fortune", () => {
  const prayer = talent("prayer", "tactics", {
    active: true,
    modifiers: [modifier("damage", 1)],
    effects: [effect("stress", "self", 1)],
    costs: [cost("fortune", 1)],
  });
  const table = new Table(talented("ada", [prayer], { state: { fortune: 2 } }));
  const attempt = { card: feat({ costs: [cost("fortune", 1)] }), choices: { talents: ["prayer"] } };
  expect(reasons(table, { ...attempt, choices: { ...attempt.choices, fortune: 1 } })).toEqual(["cannotPay"]);
  const alone = table.copy();
  alone.talent("ada", "prayer");
  expect(alone.state("ada").fortune).toBe(1);
  table.play("ada", { ...attempt, faces: five(0) });
  expect(table.state("ada").fortune).toBe(0);
  expect(table.plan("ada", { check: check("strength") }).built.offered).toEqual([]);
  expect(refusal(() => table.talent("ada", "prayer"))).toBe("cannotPay");
});

test.each([
  ["lifeAtMost", { amount: 50 }, { state: { wounds: 10 } }, { state: { wounds: 9 } }],
  ["lifeAtLeast", { amount: 50 }, { state: { wounds: 10 } }, { state: { wounds: 11 } }],
  ["wounded", {}, { state: { wounds: 1 } }, {}],
  ["item", { subject: "salt" }, { gear: [gear("salt")] }, { gear: [gear("salt", { charges: 2, spent: 2 })] }],
  [
    "gearTrait",
    { subject: "flame" },
    { gear: [gear("lamp", { traits: ["Flame"] })] },
    { gear: [gear("lamp", { traits: ["flame"], quantity: 0 })] },
  ],
  [
    "weaponTrait",
    { subject: "axe" },
    { weapons: [weapon("w", 4, { traits: ["axe"] })] },
    { weapons: [weapon("w", 4, { traits: ["axe"], equipped: false })] },
  ],
])("4.7 %s is checked, of the user and of every target", (kind, parts, meets, fails) => {
  const bonus = { life: 20 - rules.statOf(hero("any"), "life") };
  const cast = (user) =>
    new Table(hero("ada", { bonus, ...user }), npc("fit", { bonus, ...meets }), npc("unfit", { bonus, ...fails }));
  const requiring = (on, ...targets) => ({
    card: card({ requires: { checked: [asks(kind, { ...parts, on })] } }),
    targets,
  });
  expect(reasons(cast(meets), requiring("self"))).toEqual([]);
  expect(reasons(cast(fails), requiring("self"))).toEqual(["unmet"]);
  expect(reasons(cast(fails), requiring("target", "fit"))).toEqual([]);
  expect(reasons(cast(meets), requiring("target", "fit", "unfit"))).toEqual(["unmetByTarget"]);
  expect(reasons(cast(meets), requiring("target"))).toEqual(["needsTarget"]);
});

test("4.7 a condition is checked for as long as it lasts", () => {
  const table = new Table(hero("ada"), npc("wolf")).startFight();
  const both = () =>
    ["condition", "noCondition"].map((kind) =>
      reasons(table, {
        card: card({ requires: { checked: [asks(kind, { on: "target", subject: "exposed" })] } }),
        targets: ["wolf"],
      }),
    );
  table.play("ada", {
    card: card({ success: [line(0, effect("exposed", "target", 1))] }, { id: "feint" }),
    targets: ["wolf"],
  });
  expect(both()).toEqual([[], ["unmetByTarget"]]);
  table.round = 3;
  expect(both()).toEqual([["unmetByTarget"], []]);
});

test.each([
  [0, 1],
  [1, 1],
  [2, 0],
])("8.3 beside a weapon of %i hands a shield gives %i defence", (hands, defence) => {
  const table = new Table(
    hero("ada", { weapons: [weapon("axe", 7, { hands })], armours: [armour("shield", { shield: true, defence: 1 })] }),
  );
  expect(rules.statOf(table.load("ada"), "defence")).toBe(defence);
  expect(reasons(table, { card: card({ requires: { shield: true } }) })).toEqual(defence ? [] : ["needsShield"]);
});

test("8.7 a card counts the traits and modifiers of the weapon that it strikes with, and of no other", () => {
  const weapons = [
    weapon("maul", 7, { traits: ["blunt"], modifiers: [modifier("misfortune", 1)] }),
    weapon("sabre", 5, { traits: ["blade"], modifiers: [modifier("fortune", 2)] }),
  ];
  const fencer = talent("fencer", "tactics", { modifiers: [modifier("trait", 1, { weaponTrait: "Blade" })] });
  const table = new Table(talented("ada", [fencer], { weapons }));
  const cut = feat(
    { ...STRIKE, requires: { checked: [asks("weaponTrait", { subject: "blade" })] } },
    { type: "melee" },
  );
  expect(table.pool("ada", { card: feat(STRIKE, { type: "melee" }) })).toMatchObject({
    trait: 5,
    fortune: 0,
    misfortune: 1,
  });
  expect(table.pool("ada", { card: cut })).toMatchObject({ trait: 6, fortune: 2, misfortune: 0 });
  expect(rules.weaponFor(table.load("ada"), table.plan("ada", { card: cut }).card)).toEqual({
    name: "sabre",
    damage: 5,
  });
  expect(table.pool("ada", { card: feat({}, { type: "melee" }) })).toMatchObject({
    trait: 5,
    fortune: 0,
    misfortune: 0,
  });
  expect(table.pool("ada", "strength")).toMatchObject({ trait: 5, fortune: 2, misfortune: 1 });
});

test("8.7 only what is in use carries modifiers, and two of the same count once", () => {
  const charm = { identifier: "charm", modifiers: [modifier("fortune", 1)], bonuses: [{ stat: "defence", amount: 1 }] };
  const pavise = armour("pavise", { shield: true, against: [modifier("challenge", 1, { weaponTrait: "axe" })] });
  const table = new Table(
    hero("ada", {
      weapons: [weapon("axe", 5, { traits: ["axe"] })],
      gear: [gear("a", charm), gear("b", charm), gear("c", { ...charm, identifier: "c", equipped: false })],
    }),
    npc("guard", { armours: [pavise] }),
  );
  expect(rules.statOf(table.load("ada"), "defence")).toBe(1);
  expect(table.pool("ada", { card: feat(STRIKE), targets: ["guard"] })).toMatchObject({ fortune: 1, challenge: 1 });
});

test("8.7 a use spends a piece of the stack that was chosen, and Undo brings back that one alone", () => {
  const table = new Table(
    hero("ada", { state: { wounds: 10 }, gear: [potion("old"), potion("new", { identifier: "old", quantity: 2 })] }),
  ).startFight();
  const first = table.play("ada", use(table, "new"));
  table.play("ada", use(table, "new"));
  expect([left(table), table.state("ada").wounds, rules.stanceCost(table.load("ada"))]).toEqual([[1, 0], 2, 0]);
  expect(reasons(table, use(table, "new"))).toEqual(["noneLeft"]);
  table.undo(first);
  expect([left(table), table.state("ada").wounds]).toEqual([[1, 1], 6]);
});

test("8.7 each piece holds its charges, a failed test spends one too, and what is put away cannot be used", () => {
  const herbs = potion("herbs", { quantity: 2, charges: 3, use: face({ check: check("strength") }) });
  const table = new Table(
    hero("ada", { gear: [herbs, gear("rope")], weapons: [weapon("wand", 1, { usable: true, equipped: false })] }),
  );
  const action = table.play("ada", { ...use(table, "herbs"), faces: five(0) });
  expect(table.load("ada").gear[0]).toMatchObject({ quantity: 2, spent: 1 });
  table.undo(action);
  expect(left(table)).toEqual([6, 1]);
  expect(["rope", "wand"].map((id) => reasons(table, use(table, id)))).toEqual([["notUsable"], ["notEquipped"]]);
});
