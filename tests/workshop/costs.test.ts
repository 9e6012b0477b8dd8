import { expect, it } from "vitest";
import { newCost, newRequirement } from "../../src/rules";
import { cell } from "./support";

it.each([
  ["fortune 2", "2 punkty szczęścia", [newCost("fortune", 2)]],
  ["fortune −2; stress+1", "szczescie: 2, stres", [newCost("fortune", 2), newCost("stress", 1)]],
  ["3 Life", "Życie -3", [newCost("damage", 3)]],
  ["Bag of Salt", "mieszek soli 1", [newCost("item", 1, "salt")]],
  ["Bandages\u00a0×2", "2x Szarpie", [newCost("item", 2, "bandages")]],
  ["favour 2", "2 favour", [newCost("meter", 2, "favour")]],
  ["0", "brak", []],
])("the cost %s", (english, polish, costs) => {
  expect(cell("cost", english)).toMatchObject({ face: { costs }, reasons: [] });
  expect(cell("koszt", polish)).toMatchObject({ face: { costs }, reasons: [] });
});

it.each(["3", "fortune +2", "stress -1", "stress 100", "stress 1.5", "heal 2", "unicorn 1"])(
  "%s is no cost, and is flagged",
  (phrase) => {
    expect(cell("cost", `fatigue 1; ${phrase}`)).toMatchObject({
      face: { costs: [newCost("fatigue", 1)] },
      reasons: ["costUnread"],
    });
  },
);

it.each([
  ["Life at most 50%", "życie najwyżej 50 %", "lifeAtMost", { amount: 50 }],
  ["target: wounded", "cel ranny", "wounded", { on: "target" }],
  ["target is exposed", "cel: odsłonięcie", "condition", { on: "target", subject: "exposed" }],
  ["not prone", "bez stanu powalenie", "noCondition", { subject: "prone" }],
  ["condition trait Wound", "stan z cechą Rana", "conditionTrait", { subject: "wound" }],
  ["carries Rope", "Lina", "item", { subject: "rope" }],
  ["gear trait flame", "przedmiot z cechą Ogień", "gearTrait", { subject: "flame" }],
  ["a weapon with the trait Blade", "broń z cechą ostrze", "weaponTrait", { subject: "blade" }],
])("the requirement %s", (english, polish, kind, parts) => {
  for (const phrase of [english, polish]) {
    const requires = { shield: true, checked: [newRequirement(kind, parts)], text: "" };
    expect(cell("requirements", `shield, ${phrase}`)).toMatchObject({ face: { requires }, reasons: [] });
  }
});

it.each(["Life at most 150%", "Life at most 5", "carries a tune", "party wounded"])("%s stays a question", (text) => {
  expect(cell("requirements", text)).toMatchObject({
    face: { requires: { checked: [], text } },
    reasons: ["requirementAsText"],
  });
});
