import fc from "fast-check";
import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { armour, attributes, card, career, check, gear, hero, npc, SEED, skill, talent, weapon } from "./table";

const BUDGETS = { attributePoints: 55, characterPoints: 5 };
const named = (id, face, set = "core") => card(face, { id, identifier: id, name: id, set });
const CATALOGUE = {
  careers: [
    career("scout", ["focus", "tactics"], { skills: ["agility"], gear: ["bow", "mail", "rope"] }),
    career("soldier", ["tactics", "tactics"], { skills: ["strength"], gear: ["axe"] }),
  ],
  skills: rules.TESTED.map((id) => skill(id, id, 0)),
  cards: [
    named("strike", {}, "standard"),
    named("volley", { check: check("agility", "agility"), requires: { weapon: "ranged" } }),
    ...["c1", "c2", "c3", "c4", "c5", "c6"].map((id) => named(id, {})),
  ],
  talents: [
    talent("tough", "tactics", { bonuses: [{ stat: "life", amount: 3 }] }),
    talent("drill", "tactics"),
    talent("lore", "focus"),
    talent("charm", "reputation"),
    ...["scout", "soldier"].map((id) => talent(`${id}'s`, "unique", { career: id })),
  ],
  weapons: [weapon("bow", 5, { kind: "ranged", equipped: false }), weapon("axe", 5, { equipped: false })],
  armours: [armour("mail", { armour: 2, equipped: false })],
  gear: [gear("rope"), gear("lamp")],
};

const blueprint = (more = {}) => ({
  ...rules.blankBlueprint(BUDGETS),
  career: "scout",
  ...more,
  attributes: attributes(more.attributes),
});
const reasons = (more, budgets = BUDGETS, who = hero("a")) =>
  rules.creationRefusals(who, blueprint(more), CATALOGUE, budgets).map(({ reason }) => reason);
const ids = (entries) => entries.map(({ identifier }) => identifier);
const points = (count) => Array.from({ length: count }, (_, index) => rules.TESTED[index % 10]);

test.for([
  [{}, []],
  [{ strength: 6 }, ["attributePointsOver"]],
  [{ strength: 4 }, ["attributePointsLeft"]],
  [{ strength: 8, agility: 7, memory: 3, charisma: 3, education: 4 }, []],
  [{ strength: 8, agility: 8, memory: 3, charisma: 3, education: 3 }, ["twoAtTop"]],
  [{ strength: 9, memory: 3, charisma: 3 }, ["firstAttribute"]],
  [{ strength: 8, education: 2 }, ["firstAttribute"]],
  [{ strength: 5.5, agility: 4.5 }, ["firstAttribute", "firstAttribute"]],
  [{ strength: "5" }, ["firstAttribute"]],
])("9.1 attributes share 55 points, from 3 to 8 with one 8 at most: %j", ([values, expected]) => {
  expect(reasons({ attributes: values })).toEqual(expected);
});

test("9.1 five character points buy cards, talents or pairs of skill points", () => {
  const picks = { cards: ["c1", "c2"], talents: ["tough", "lore"] };
  expect([10, 11, 12, 13].map((count) => reasons({ ...picks, skills: points(count) }))).toEqual([
    [],
    [],
    [],
    ["characterPointsOver"],
  ]);
  const six = { ...picks, cards: ["c1", "c2", "c3", "c4"] };
  expect([reasons(six), reasons(six, { ...BUDGETS, characterPoints: 6 })]).toEqual([["characterPointsOver"], []]);
});

test.for([
  [{ career: "" }, "careerMissing"],
  [{ cards: ["c1", "c1"] }, "secondCopy"],
  [{ cards: ["strike"] }, "secondCopy"],
  [{ talents: ["scout's"] }, "secondCopy"],
  [{ talents: ["charm"] }, "talentOfOtherCategory"],
  [{ talents: ["soldier's"] }, "talentOfOtherCareer"],
  [{ skills: ["flying"] }, "unknownOption"],
])("9.1 %j is refused: %s", ([choices, reason]) => expect(reasons(choices)).toEqual([reason]));

test("9.1 neither an NPC nor a hero in a fight is made anew", () => {
  expect(reasons({}, BUDGETS, npc("n"))).toEqual(["onlyHeroes"]);
  expect(reasons({}, BUDGETS, hero("a", { clock: { fight: "f", rounds: { f: 1 } } }))).toEqual(["inFight"]);
});

test("9.1 the standard cards and the career's talent and gear are free, and all is ready for use", () => {
  const chosen = blueprint({ cards: ["c2"], talents: ["tough", "drill", "lore"] });
  const kit = rules.kitOf(chosen, CATALOGUE);
  expect([kit.cards, kit.talents, kit.weapons, kit.gear].map(ids)).toEqual([
    ["strike", "c2"],
    ["tough", "drill", "lore", "scout's"],
    ["bow"],
    ["rope"],
  ]);
  const made = rules.previewOf(hero("a"), chosen, CATALOGUE);
  expect(made.state.sockets).toEqual(["lore", "tough"]);
  expect(rules.statsOf(made)).toMatchObject({ life: 23, armour: 2 });
  expect(rules.trimBlueprint({ ...chosen, career: "soldier" }, CATALOGUE).talents).toEqual(["tough", "drill"]);
});

test("9.2 Education gives twice its value in skill points", () => {
  const spent = (count) =>
    rules.spendingOf(blueprint({ attributes: { education: 3 }, skills: points(count) }), BUDGETS);
  expect([6, 7].map(spent)).toMatchObject([
    { skillPoints: { budget: 6 }, characterPoints: { spent: 0 } },
    { skillPoints: { budget: 8 }, characterPoints: { spent: 1 } },
  ]);
});

test("9.2 a point raises a skill from its untrained value, up to the attribute plus 2", () => {
  const trained = (count) => ({ attributes: { agility: 7, memory: 3 }, skills: Array(count).fill("agility") });
  expect([0, 1, 3].map((count) => rules.kitOf(blueprint(trained(count)), CATALOGUE).skills[0]?.value)).toEqual([
    undefined,
    7,
    9,
  ]);
  expect([reasons(trained(3)), reasons(trained(4))]).toEqual([[], ["atLimit"]]);
});

test("9.1 on any budget, the even spread and a random hero are legal, and the random one wastes nothing", () => {
  const budgets = fc.record({
    attributePoints: fc.integer({ min: 33, max: 78 }),
    characterPoints: fc.integer({ min: 0, max: 12 }),
  });
  const holds = (budget, stream) => {
    const random = () => stream.next().value / 1000;
    const made = rules.randomBlueprint(hero("a"), CATALOGUE, budget, random);
    for (const each of [made, { ...rules.blankBlueprint(budget), career: "scout" }]) {
      expect(rules.creationRefusals(hero("a"), each, CATALOGUE, budget)).toEqual([]);
    }
    for (const { spent, budget: all } of Object.values(rules.spendingOf(made, budget))) expect(spent).toBe(all);
    expect(made.talents).toHaveLength(Math.min(2, budget.characterPoints));
    if (made.career === "soldier") expect(made.cards).not.toContain("volley");
  };
  fc.assert(fc.property(budgets, fc.infiniteStream(fc.nat(999)), holds), { seed: SEED, numRuns: 200 });
});
