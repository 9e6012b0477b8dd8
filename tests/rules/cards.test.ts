import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import {
  armour,
  card,
  check,
  damage,
  effect,
  feat,
  five,
  hero,
  line,
  npc,
  party,
  refusal,
  Table,
  weapon,
} from "./table";

const certain = (...effects) => card({ success: [line(0, ...effects)] });

/** The damage that a fresh target takes from a card. */
function dealt(played, faces) {
  const table = new Table(hero("a"), npc("b"));
  table.play("a", { card: played, targets: ["b"], faces });
  return table.state("b").wounds;
}

test("4.1 a card's difficulty dice always join the pool", () => {
  const played = feat({ difficulty: { fortune: 1, misfortune: 2, challenge: 3 } });
  expect(new Table(hero("a")).pool("a", { card: played })).toEqual({
    trait: 5,
    fortune: 1,
    misfortune: 2,
    challenge: 3,
  });
});

test("4.2 the stance picks the face, and one recharge serves both", () => {
  const played = card(
    { recharge: 1, success: [line(0, damage(1))] },
    { red: { recharge: 3, success: [line(0, damage(5))] } },
  );
  const table = new Table(hero("a"), hero("r", { state: { stance: "reckless" } }), npc("b"));
  for (const id of ["a", "r"]) table.play(id, { card: played, targets: ["b"] });
  expect([table.state("b").wounds, table.left("a"), table.left("r")]).toEqual([6, 1, 3]);
  table.move(rules.changeStance, "a", "reckless");
  expect(refusal(() => table.play("a", { card: played }))).toBe("recharging");
});

test("4.3 changing stance costs 1 stress only in a fight in which a card was used", () => {
  const table = new Table(hero("a", { attributes: { willpower: 1 } }));
  const turn = () => {
    const { stress, stance } = table.state("a");
    table.move(rules.changeStance, "a", rules.otherStance(stance));
    return table.state("a").stress - stress;
  };
  table.play("a", { card: card() });
  expect(turn()).toBe(0);
  table.startFight().play("a", { check: check("strength"), faces: five(3) });
  expect(turn()).toBe(0);
  table.play("a", { card: card() });
  expect([turn(), turn()]).toEqual([1, 1]);
  table.move(rules.changeStance, "a", table.state("a").stance);
  expect(table.state("a").stress).toBe(2);
  table.endFight();
  table.startFight();
  expect(turn()).toBe(0);
});

test("4.3 after the first card of a fight, green gives armour and a boon, and red damage and dice to attackers", () => {
  const table = new Table(hero("a"), hero("b"));
  const blow = feat({}, { type: "melee" });
  const built = (character, more) => rules.planTest({ character: table.load(character), ...more }).built;
  const standing = () => {
    const [own, against] = [built("a", { card: blow }), built("b", { card: blow, targets: [table.load("a")] })];
    const plain = rules.poolSize(built("a", { check: check("strength") }).pool);
    const armour = rules.statOf(table.load("a"), "armour");
    return [armour, rules.boonsAt(own.boonRules, 0), own.damageBonus, against.pool.fortune, plain];
  };
  table.startFight();
  expect(standing()).toEqual([0, 0, 0, 0, 5]);
  table.play("a", { card: card() });
  expect(standing()).toEqual([2, 1, 0, 0, 5]);
  expect(built("a", { card: blow, stance: "reckless" })).toMatchObject({ damageBonus: 2, boonRules: [] });
  table.move(rules.changeStance, "a", "reckless");
  expect(standing()).toEqual([0, 0, 2, 2, 5]);
  table.endFight();
  expect(standing()).toEqual([0, 0, 0, 0, 5]);
});

test("4.4 a face tests against its own MIS, or has no test and passes with margin 0", () => {
  const lines = { success: [line(0, damage(1)), line(1, damage(5))] };
  expect([3, 4].map((successes) => dealt(feat({ mis: 4, ...lines }), five(successes)))).toEqual([0, 1]);
  expect(dealt(card(lines), {})).toBe(1);
});

const shove = feat({
  opposedBy: check("agility"),
  success: [line(0, damage(1), effect("fortune", "self", 1)), line(2, damage(5), effect("fortune", "self", 4))],
});

test("4.4 each opposing target has margin lead less 1, and the user's effects wait and apply once at the best", () => {
  const table = new Table(hero("a"), ...["tie", "one", "two", "three"].map((id) => npc(id)));
  const action = table.play("a", { card: shove, targets: ["tie", "one", "two", "three"], faces: five(4) });
  table.answer(action, "three", five(1));
  table.answer(action, "two", five(2));
  table.answer(action, "one", five(3));
  expect(table.state("a").fortune).toBe(0);
  table.answer(action, "tie", five(4));
  expect(["tie", "one", "two", "three"].map((id) => table.state(id).wounds)).toEqual([0, 1, 1, 5]);
  expect(table.state("a").fortune).toBe(4);
});

test("4.4 the GM closes an opposed test without the missing answers", () => {
  const table = new Table(hero("a"), npc("b"), npc("c"));
  const action = table.play("a", { card: shove, targets: ["b", "c"], faces: five(4) });
  table.close(table.answer(action, "b", five(3)));
  expect([table.state("a").fortune, table.state("b").wounds, table.state("c").wounds]).toEqual([1, 1, 0]);
  expect(refusal(() => table.answer(action, "c", five(0)))).toBe("testClosed");
});

test("4.4 a target named twice is one target", () => {
  const table = new Table(hero("a"), npc("b"));
  table.play("a", { card: certain(damage(3)), targets: ["b", "b"] });
  expect(table.state("b").wounds).toBe(3);
});

test("4.5 only the highest success line reached applies", () => {
  const played = feat({ success: [line(2, damage(7)), line(0, damage(3))] });
  expect([2, 3, 4, 5].map((successes) => dealt(played, five(successes)))).toEqual([0, 3, 3, 7]);
});

test("4.6 every side-effect line reached applies, pass or fail", () => {
  const played = feat({ boons: [line(2, damage(2)), line(1, damage(1))], banes: [line(2, damage(8))] });
  expect([0, 1, 2].map((boons) => dealt(played, five(2, { boons })))).toEqual([0, 1, 3]);
  expect([1, 2].map((banes) => dealt(played, five(3, { banes })))).toEqual([0, 8]);
});

test.for([
  [
    "needsWeapon",
    { weapon: "any" },
    { weapons: [weapon("axe", 5, { equipped: false })] },
    { weapons: [weapon("axe", 5)] },
  ],
  [
    "needsRangedWeapon",
    { weapon: "ranged" },
    { weapons: [weapon("axe", 5)] },
    { weapons: [weapon("bow", 4, { kind: "ranged" })] },
  ],
  [
    "needsMeleeWeapon",
    { weapon: "melee" },
    { weapons: [weapon("axe", 5, { quantity: 0 })] },
    { weapons: [weapon("axe", 5)] },
  ],
  ["needsShield", { shield: true }, { armours: [armour("mail")] }, { armours: [armour("buckler", { shield: true })] }],
  ["needsAttribute", { attribute: "memory", least: 6 }, {}, { attributes: { memory: 6 } }],
])("4.7 a requirement blocks a card until it is met or overridden: %s", ([reason, requires, lacking, having]) => {
  const tried = (who, override) =>
    refusal(() => new Table(hero("a", who)).play("a", { card: card({ requires }), override }));
  expect([tried(lacking), tried(having), tried(lacking, true)]).toEqual([reason, null, null]);
});

test("4.7 a card may need a target, and an opposed one needs somebody else", () => {
  const table = new Table(hero("a"), npc("b"));
  const aimed = card({ requires: { target: true } });
  expect([[], ["b"]].map((targets) => refusal(() => table.play("a", { card: aimed, targets })))).toEqual([
    "needsTarget",
    null,
  ]);
  expect(refusal(() => table.play("a", { card: shove, targets: ["a"], faces: five(3), override: true }))).toBe(
    "needsTarget",
  );
});

const leftIn = (table, rounds) => rounds.map((round) => Object.assign(table, { round }).left("a"));

test("4.8 recharge 2 used in round 1, even on a failure, blocks rounds 2 and 3 and is ready in 4", () => {
  const table = new Table(hero("a")).startFight();
  const use = () => refusal(() => table.play("a", { card: feat({ recharge: 2 }), faces: five(0) }));
  use();
  expect(leftIn(table, [1, 2, 3])).toEqual([2, 2, 1]);
  expect(use()).toBe("recharging");
  table.round = 4;
  expect(use()).toBe(null);
});

test("4.8 going back a round and forward again counts it once, and rating 0 is never spent", () => {
  const table = new Table(hero("a")).startFight();
  for (const recharge of [0, 0, 3]) table.play("a", { card: card({ recharge }) });
  expect(leftIn(table, [3, 2, 3])).toEqual([2, 3, 2]);
});

test("4.8 outside a fight a breath readies everything, once between fights or sleeps", () => {
  const table = new Table(hero("a"));
  const use = () => table.play("a", { card: card({ recharge: 2 }) });
  const breathe = () => refusal(() => table.move(rules.catchBreath, "a"));
  expect(breathe()).toBe("nothingToReady");
  use();
  expect([table.left("a"), breathe(), table.left("a")]).toEqual([2, null, 0]);
  use();
  expect(breathe()).toBe("breathUsed");
  table.move(rules.sleep, "a");
  use();
  expect(breathe()).toBe(null);
  use();
  table.startFight();
  use();
  expect(breathe()).toBe("inFight");
  table.endFight();
  use();
  expect(breathe()).toBe(null);
});

test("4.8 the GM readies everything, or sets what is left", () => {
  const table = new Table(hero("a")).startFight();
  table.move(rules.setRecharge, "a", "card", 4);
  expect(table.left("a")).toBe(4);
  table.move(rules.readyAll, "a");
  expect(table.left("a")).toBe(0);
});

test("4.8 rating 2 played in round 1 and corrected to 1 in round 2 is ready in round 3", () => {
  const table = new Table(hero("a")).startFight();
  table.play("a", { card: card({ recharge: 2 }) });
  table.round = 2;
  table.move(rules.setRecharge, "a", "card", 1);
  expect(leftIn(table, [2, 3])).toEqual([1, 0]);
});

test("4.8 a correction of a ready card shows as set, and counts down from the next round", () => {
  const table = new Table(hero("a")).startFight();
  table.round = 4;
  table.move(rules.setRecharge, "a", "card", 2);
  expect(leftIn(table, [4, 5, 6])).toEqual([2, 1, 0]);
});

test("4.8 the start of a fight writes nothing to an NPC who has nothing to recover from", () => {
  const table = new Table(npc("fresh"), npc("tired", { state: { fatigue: 2 } })).startFight();
  expect([table.state("fresh").fight, table.state("tired").fight]).toEqual(["", table.fight]);
});

test("4.9 a card that does nothing to a target names none, whoever is targeted", () => {
  const table = new Table(hero("a"), npc("n"));
  const named = (...effects) =>
    table.play("a", { card: card({ success: [line(0, ...effects)] }), targets: ["n"] }).test.targets.length;
  expect([named(effect("heal", "self", 1)), named(effect("heal", "target", 1))]).toEqual([0, 1]);
});

test("4.9 effects reach the user, each target and the party", () => {
  const state = { wounds: 5, fatigue: 2, stress: 2 };
  const table = new Table(
    hero("a", { state, weapons: [weapon("axe", 5)] }),
    hero("m", { state }),
    npc("b"),
    npc("c"),
    party(["a", "m"]),
  );
  const effects = [
    effect("weaponDamage", "target", 1),
    damage(2),
    effect("shaken", "target", 1),
    effect("heal", "self", 3),
    effect("stress", "self", 1),
    effect("reckless"),
    effect("recharge", "self", -1),
    effect("fatigue", "party", -1),
    effect("fortune", "party", 1),
    effect("tension", "party", 2),
    effect("text"),
  ];
  table.play("a", { card: card({ recharge: 3, success: [line(0, ...effects)] }), targets: ["b", "c"] });
  expect(table.snapshot()).toMatchObject({
    a: { wounds: 2, stress: 3, fatigue: 1, stance: "reckless", fortune: 0 },
    m: { wounds: 5, stress: 2, fatigue: 1 },
    b: { wounds: 8 },
    c: { wounds: 8 },
    party: { fortune: 1, tension: 2 },
  });
  expect([table.left("a"), table.statuses("b"), table.statuses("a")]).toEqual([2, ["shaken"], []]);
});

test("4.10 steps are clamped one by one: the success line, side lines lowest first, then strain", () => {
  const fatigue = (amount, on = "self") => effect("fatigue", on, amount);
  const after = (lines, targets = []) => {
    const table = new Table(hero("a"));
    table.play("a", { card: feat(lines), targets, faces: five(3, { banes: 2 }) });
    return table.state("a").fatigue;
  };
  expect(after({ success: [line(0, fatigue(-5))], banes: [line(1, fatigue(2))] })).toBe(3);
  expect(after({ success: [line(0, fatigue(2))], banes: [line(1, fatigue(-5))] })).toBe(1);
  expect(after({ banes: [line(2, fatigue(2)), line(1, fatigue(-5))] })).toBe(3);
  expect(after({ success: [line(0, fatigue(-5))], banes: [line(1, fatigue(2, "target"))] }, ["a"])).toBe(3);
});

test("4.10 marks fire after strain, and fortune is dealt after marks", () => {
  const marks = [line(1, effect("fatigue", "party", -5), effect("fortune", "party", 1))];
  const table = new Table(hero("a"), party(["a"], { marks }));
  table.play("a", { card: feat({ banes: [line(1, effect("tension", "party", 1))] }), faces: five(0, { banes: 1 }) });
  expect(table.snapshot()).toMatchObject({ a: { fatigue: 0, fortune: 1 }, party: { fortune: 0 } });
});

test("4.10 an effect on a missing party or target is skipped, and stays in sight", () => {
  const table = new Table(hero("a"));
  const { receipt } = table.play("a", {
    card: certain(damage(3), effect("tension", "party", 1), effect("stress", "self", 1)),
  });
  expect(receipt.orders.filter(({ who }) => !who).map(({ kind }) => kind)).toEqual(["damage", "tension"]);
  expect(table.state("a")).toMatchObject({ wounds: 0, stress: 1 });
});
