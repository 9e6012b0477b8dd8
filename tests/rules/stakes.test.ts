import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { check, DAY, effect, five, hero, modifier, npc } from "./table";

test("10.3 circumstances join the tests that they match, each by its name", () => {
  const circumstances = [
    { identifier: "dark", name: "Dark", modifiers: [modifier("misfortune", 2, { attribute: "perception" })] },
    { identifier: "fog", name: "Fog", modifiers: [modifier("misfortune", 1)] },
  ];
  const dice = (attribute) =>
    rules
      .buildPool({ character: hero("a", { circumstances }), check: check(attribute) })
      .parts.flatMap(({ source, name, count }) => (source === "circumstance" ? `${name} ${count}` : []));
  expect(dice("perception")).toEqual(["Dark 2", "Fog 1"]);
  expect(dice("strength")).toEqual(["Fog 1"]);
});

test("10.3 the switches kept are bounded, and never those of another circumstance lost", () => {
  const at = (identifier, on) => ({ identifier, on, scene: "", action: "", name: "", modifiers: [] });
  let list = [at("rain", true)];
  for (let turn = 0; turn < 50; turn++) list = rules.withSwitch(list, at("fog", turn % 2 === 0));
  expect(list).toHaveLength(7);
  expect(rules.inForce(list, "").map(({ identifier }) => identifier)).toEqual(["rain"]);
});

test("10.4 opposed stakes wait for the answer, fall on the one who rolled, and a tie earns neither", () => {
  const stakes = rules.checkedStakes({ pass: [effect("heal", "self", 1)], fail: [effect("damage", "target", 3)] });
  const due = (answer) => {
    const draft = rules.openDraft((uuid) => (uuid === "a" ? hero(uuid) : npc(uuid)));
    const [character, foe] = ["a", "b"].map(draft.find);
    const strength = check("strength");
    const plan = rules.planTest({ character, check: strength, opposedBy: strength, targets: [foe], stakes });
    const begun = rules.beginTest(draft, plan, five(2), { use: "use", day: DAY });
    const rolled = answer ? rules.addAnswer(draft, begun, foe, {}, five(answer), DAY) : begun;
    return rules.outcomeOf(rolled).map(({ who, kind, amount }) => `${who} ${kind} ${amount}`);
  };
  expect([0, 1, 2, 3].map(due)).toEqual([[], ["a heal 1"], [], ["a damage 3"]]);
});
