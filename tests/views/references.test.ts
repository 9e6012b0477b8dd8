import { expect, test } from "vitest";
import { installDataGlobals } from "../../sandbox/common/data-globals";
import { conditionKey } from "../../src/rules";
import { effect, face, line, modifier } from "../rules/table";

installDataGlobals();
const { macroUses, redirectActor, redirectItem, redirectMacro, refersTo } =
  await import("../../src/apps/item/references");

const skill = { type: "skill", identifier: "fiq8a78j", attribute: "dexterity" };
const renamed = { ...skill, identifier: "juggling" };
const check = (attribute) => ({ attribute, skill: skill.identifier });
const card = {
  type: "action",
  system: { conservative: face({ check: check("dexterity") }), reckless: face({ opposedBy: check("charisma") }) },
};

test("a card follows its skill's identifier, in its test and in what opposes it", () => {
  expect(redirectItem(card, skill, renamed)).toEqual({
    "system.conservative.check.skill": "juggling",
    "system.reckless.opposedBy.skill": "juggling",
  });
});

test("it follows the skill's attribute, unless it had chosen another", () => {
  expect(redirectItem(card, skill, { ...skill, attribute: "agility" })).toEqual({
    "system.conservative.check.attribute": "agility",
  });
});

test("a talent's filters and career follow, and a list is written whole", () => {
  const modifiers = [modifier("trait", 1), modifier("fortune", 1, check("dexterity"))];
  const talent = { type: "talent", system: { career: "dancer", modifiers, costs: [] } };
  expect(redirectItem(talent, skill, { ...renamed, attribute: "agility" })).toEqual({
    "system.modifiers": [modifiers[0], modifier("fortune", 1, { skill: "juggling", attribute: "agility" })],
  });
  expect(modifiers[1].when.skill).toBe(skill.identifier);
  const career = (identifier) => ({ type: "career", identifier });
  expect(redirectItem(talent, career("dancer"), career("acrobat"))).toEqual({ "system.career": "acrobat" });
});

test("a career's skills and gear follow, each only its own type of item", () => {
  const career = { type: "career", system: { identifier: "net", skills: ["net", "lore"], gear: ["rope", "net"] } };
  const moved = (type) => redirectItem(career, { type, identifier: "net" }, { type, identifier: "x" });
  expect(moved("skill")).toEqual({ "system.skills": ["x", "lore"] });
  expect(moved("weapon")).toEqual({ "system.gear": ["rope", "x"] });
  expect(moved("career")).toEqual({ "system.identifier": "x" });
  expect(moved("action")).toEqual({});
  expect(["armour", "talent"].map((type) => refersTo({ type, identifier: "rope" }, career))).toEqual([true, false]);
});

test("a hotbar macro follows the item that it plays, and no other", () => {
  const command = (card) => `game.system.api.use(${JSON.stringify({ actor: "Actor.a", card })});`;
  const action = (identifier) => ({ type: "action", identifier });
  expect(macroUses(command("cut"), action("cut"), "Actor.a")).toBe(true);
  expect(macroUses(command("cut"), action("cut"), "Actor.b")).toBe(false);
  expect(macroUses(command("cutlass"), action("cut"))).toBe(false);
  expect(macroUses(command("cut"), { type: "talent", identifier: "cut" })).toBe(false);
  expect(redirectMacro(command("cut"), action("cut"), action('a "$&" b'))).toBe(command('a "$&" b'));
});

test("a circumstance follows the skill that it hampers", () => {
  const hampering = (id) => [modifier("misfortune", 2, { skill: id })];
  const fog = { type: "circumstance", system: { modifiers: hampering(skill.identifier) } };
  expect(redirectItem(fog, skill, renamed)).toEqual({ "system.modifiers": hampering("juggling") });
});

test("an actor's marks follow a condition, and so does the condition that it bears", () => {
  const condition = (identifier) => ({ type: "condition", identifier });
  const marks = (id) => [line(2, effect("condition", "self", 1, id))];
  const record = (identifier) => ({ fight: "", until: 3, terms: { stacks: 2, copy: { identifier, name: "Hex" } } });
  const fired = { fight: "f", round: 2 };
  const moved = (system) => redirectActor(system, condition("a.b"), condition("hex"));
  expect(moved({ marks: marks("a.b"), lifeMarks: marks("other") })).toEqual({ "system.marks": marks("hex") });
  expect(moved({ lifeMarks: marks("a.b") })).toEqual({ "system.lifeMarks": marks("hex") });
  const key = conditionKey("a.b");
  expect(moved({ conditions: { [key]: record("a.b") }, fired: { [key]: fired } })).toEqual({
    [`system.conditions.${key}`]: null,
    "system.conditions.hex": record("hex"),
    "system.fired.hex": fired,
  });
  expect(redirectActor({ marks: marks("a.b") }, { type: "skill", identifier: "a.b" }, renamed)).toEqual({});
});
