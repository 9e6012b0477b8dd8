import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { card, check, damage, effect, feat, five, hero, line, npc, refusal, skill, stress, Table } from "./table";

const own = (identifier, parts) => rules.newCondition(identifier, { name: identifier, ...parts });
const world = (conditions = [], draws = true) => ({ houseRules: { conditions, draws } });
const doing = (...effects) => card({ success: [line(0, ...effects)] });
const held = (table, uuid = "a") => rules.heldConditions(table.load(uuid)).map(({ condition }) => condition.identifier);
const give = (table, identifier, rounds) => table.reported(rules.setCondition, "a", identifier, rounds);
const hit = (table, ...effects) => table.play("n", { card: doing(...effects), targets: ["a"] });
const WOUNDS = rules.SHIPPED_CONDITIONS.filter(({ traits }) => traits.includes("wound")).map((one) => one.identifier);

test("8.5 a basic condition is stored as its end alone", () => {
  const table = new Table(hero("a"));
  give(table, "guarded", 2);
  expect(table.state("a").conditions.guarded).toStrictEqual({ fight: "", until: 2 });
});

test("8.5 each duration ends when it says", () => {
  const lasting = [own("curse", { lasts: "treated" }), own("limp", { lasts: "treated", sleeps: 2 })];
  const table = new Table(hero("a", world(lasting))).startFight();
  for (const identifier of ["poisoned", "bleeding", "feverish", "limp", "curse"]) give(table, identifier);
  table.round = 4;
  expect(held(table)).toEqual(["poisoned", "bleeding", "feverish", "limp", "curse"]);
  table.round = 5;
  expect(held(table)).toEqual(["bleeding", "feverish", "limp", "curse"]);
  table.endFight();
  expect(held(table)).toEqual(["feverish", "limp", "curse"]);
  expect(refusal(() => table.move(rules.catchBreath, "a"))).toBe("nothingToReady");
  table.move(rules.sleep, "a");
  expect(held(table)).toEqual(["limp", "curse"]);
  const night = table.reported(rules.sleep, "a");
  expect(held(table)).toEqual(["curse"]);
  table.undo(night);
  expect(held(table)).toEqual(["limp", "curse"]);
});

test.each([
  ["longer", 4, 1],
  ["add", 6, 1],
  ["stack", 4, 2],
  ["ignore", 3, 1],
])("8.5 given twice, by the rule %s, it ends with round %i and counts %i times", (again, until, dice) => {
  const hex = own("hex", { again, modifiers: [rules.newModifier("misfortune", 1)] });
  const table = new Table(hero("a", world([hex]))).startFight();
  const first = give(table, "hex", 2);
  give(table, "hex", 3);
  expect([table.state("a").conditions.hex.until, table.pool("a", "memory").misfortune]).toEqual([until, dice]);
  table.undo(first);
  expect([table.state("a").conditions.hex.until, table.pool("a", "memory").misfortune]).toEqual([4, 1]);
  table.round = 9;
  give(table, "hex", 1);
  expect([table.state("a").conditions.hex.until, table.pool("a", "memory").misfortune]).toEqual([10, 1]);
});

test("8.5 a lowered attribute lowers what follows from it, and its skills however well trained", () => {
  const table = new Table(hero("a", { skills: [skill("melee", "strength", 9)] }));
  give(table, "broken-arm");
  const dice = (skillId) => table.pool("a", { check: check("strength", skillId) }).trait;
  expect([dice(""), dice("melee"), dice("brawling"), table.pool("a", "agility").trait]).toEqual([3, 7, 2, 5]);
  expect(rules.lifeOf(table.load("a")).max).toBe(18);
});

test("8.5 an attribute that is changed for some rounds or a fight leaves Life alone", () => {
  const vigour = own("vigour", { lasts: "fight", attributes: [{ attribute: "strength", amount: 3 }] });
  const table = new Table(hero("a", world([vigour])), npc("n"));
  hit(table, damage(18), effect("condition", "target", 0, "pinned"));
  expect([rules.lifeOf(table.load("a")), table.pool("a", "agility").trait]).toEqual([{ value: 2, max: 20 }, 3]);
  give(table, "vigour");
  expect(rules.lifeOf(table.load("a"))).toEqual({ value: 2, max: 20 });
});

test("8.5 effects give and remove conditions by name and by trait", () => {
  const table = new Table(hero("a"), npc("n"));
  hit(table, ...["poisoned", "frightened", "bleeding"].map((id) => effect("condition", "target", 0, id)));
  hit(table, effect("shaken", "target", 1), effect("draw", "target", 0, "fire"));
  const cure = hit(table, effect("cureAll", "target", 0, "fear"), effect("cure", "target", 0, "bleeding"));
  expect(held(table)).toEqual(["poisoned", "burning"]);
  table.undo(cure);
  expect(held(table)).toHaveLength(5);
});

test("8.5 an edit to a condition reaches its bearer, who outlives its item, as does a test that names it", () => {
  const hex = (amount) => own("Zły.urok", { modifiers: [rules.newModifier("misfortune", amount)] });
  const table = new Table(hero("a", world([hex(1)])), npc("n", world([hex(1)])));
  const cast = table.play("n", {
    card: doing(effect("condition", "target", 2, "Zły.urok")),
    targets: ["a"],
    scope: "none",
  });
  Object.assign(table.actors.get("a"), world());
  table.apply(cast);
  expect(table.pool("a", "memory").misfortune).toBe(1);
  Object.assign(table.actors.get("a"), world([hex(3)]));
  expect(table.pool("a", "memory").misfortune).toBe(3);
});

test("8.8 going down draws one wound, which goes with the blow", () => {
  const table = new Table(hero("a", world()), npc("n", world()));
  hit(table, damage(19));
  expect(held(table)).toEqual([]);
  const blow = hit(table, damage(1), damage(5));
  const [wound, ...others] = held(table);
  expect([WOUNDS.includes(wound), others]).toEqual([true, []]);
  const kick = hit(table, damage(5));
  expect(held(table)).toEqual([wound]);
  table.undo(kick);
  table.undo(blow);
  expect([held(table), table.state("a").wounds]).toEqual([[], 19]);
});

test("8.8 a blow that is settled again keeps its draw while it still fells, though the hero was healed since", () => {
  const table = new Table(hero("a", { ...world(), attributes: { intuition: 9 } }));
  const harm = (amount) => effect("damage", "self", amount);
  const risky = feat({ mis: 1, success: [line(0, harm(30)), line(1, harm(40))] });
  const action = table.play("a", { card: risky, faces: five(1) });
  const drawn = held(table);
  table.move(rules.applyEffect, "a", effect("heal", "self", 5), "direct");
  table.animusz(action, "a", 2);
  expect([drawn.length, held(table)]).toEqual([1, drawn]);
  table.apply(action, "none");
  expect(held(table)).toEqual([]);
});

test.each([
  ["a card", (table) => hit(table, effect("condition", "target", 0, "drain"))],
  ["the GM", (table) => give(table, "drain")],
])("8.8 a condition from %s that takes the last of a hero's Life draws a wound, which goes with it", (_, drain) => {
  const table = new Table(hero("a", world([own("drain", { bonuses: [{ stat: "life", amount: -3 }] })])), npc("n"));
  hit(table, damage(17));
  const action = drain(table);
  expect(held(table).map((id) => (WOUNDS.includes(id) ? "wound" : id))).toEqual(["drain", "wound"]);
  table.undo(action);
  expect([held(table), rules.lifeOf(table.load("a")).value]).toEqual([[], 3]);
});

test.each([
  ["undone", (table, blow) => table.undo(blow)],
  ["amended", (table, blow) => table.apply(blow, "none")],
])("8.8 a draw goes when an earlier blow is %s, unless another would have felled the hero", (_, takeBack) => {
  const after = (...later) => {
    const table = new Table(hero("a", world()), npc("n"));
    const first = hit(table, damage(12));
    const blows = later.map((amount) => hit(table, damage(amount)));
    takeBack(table, first);
    const left = [held(table).length, table.state("a").wounds];
    for (const blow of blows) table.undo(blow);
    expect([held(table), table.state("a").wounds]).toEqual([[], 0]);
    return left;
  };
  expect([after(12), after(20), after(12, 12)]).toEqual([
    [0, 12],
    [1, 20],
    [1, 20],
  ]);
});

test("8.8 an affliction goes when the earlier stress that led up to it is undone", () => {
  const table = new Table(hero("a", world()), npc("n"));
  hit(table, effect("fatigue", "target", 30));
  const fright = hit(table, stress(8, "target"));
  hit(table, stress(8, "target"));
  expect(held(table)).toHaveLength(1);
  table.undo(fright);
  expect(held(table)).toEqual([]);
});

test("8.8 the fourth fall is fatal unless treated, breaking draws an affliction, and NPCs draw nothing", () => {
  const table = new Table(hero("a", world()), npc("n", world()), hero("off", world([], false)));
  for (let fall = 0; fall < 4; fall++) {
    hit(table, damage(99));
    hit(table, effect("heal", "target", 1));
  }
  expect(held(table).map((id) => (WOUNDS.includes(id) ? "wound" : id))).toEqual(["wound", "wound", "wound", "dying"]);
  hit(table, stress(30, "target"));
  expect(held(table)).toHaveLength(4);
  hit(table, effect("fatigue", "target", 30));
  expect(rules.heldConditions(table.load("a"))[4].condition.traits).toContain("affliction");
  for (const uuid of ["n", "off"]) table.move(rules.applyEffect, uuid, damage(99), "direct");
  expect([held(table, "n"), held(table, "off")]).toEqual([[], []]);
});

test("8.8 every card of a deck, the GM's own too, is about as likely as another", () => {
  const character = hero("a", world([own("stump", { traits: ["wound"] })]));
  const counts = {};
  for (let action = 0; action < 850; action++) {
    const { identifier } = rules.drawCondition(character, "wound", `action ${action}`);
    counts[identifier] = (counts[identifier] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual([...WOUNDS, "stump"].sort());
  expect(Object.values(counts).filter((count) => count < 25 || count > 75)).toEqual([]);
});

test("8.9 a passed treatment ends the condition, and a failed one waits for a rest", () => {
  const table = new Table(hero("a"), hero("b", { attributes: { intelligence: 6 } }));
  give(table, "cracked-ribs");
  const treat = (successes) => {
    const treatment = rules.treatmentCard(table.load("b"), table.load("a"), "cracked-ribs", () => ({
      name: "",
      img: "",
    }));
    return table.play("b", { card: treatment, targets: ["a"], faces: five(successes) });
  };
  treat(2);
  expect([held(table), refusal(() => treat(3))]).toEqual([["cracked-ribs"], "recharging"]);
  table.move(rules.catchBreath, "b");
  const cure = treat(3);
  expect([held(table), refusal(() => treat(3))]).toEqual([[], "nothingToTreat"]);
  table.undo(cure);
  expect(held(table)).toEqual(["cracked-ribs"]);
});
