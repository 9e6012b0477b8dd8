import { expect, it } from "vitest";
import { newEffect } from "../../src/rules";
import { readEffects, writeEffects } from "../../src/workshop/effect-phrases";
import { readLooseEffects } from "../../src/workshop/stake-phrases";
import { vocabularyOf } from "../../src/workshop/vocabulary";
import { LANGUAGES, shippedStrings } from "../../tools/build/languages";
import { content } from "./support";

const OWN = { a1: "Klątwa 2", b2: "Stress", c3: "Target practice", d4: "Laska", e5: "Łaska", f6: "One; two" };
const words = vocabularyOf(
  LANGUAGES.map((language) => shippedStrings(language, content[language].names)),
  [],
  { condition: Object.entries(OWN).map(([identifier, name]) => ({ identifier, name })) },
);

function read(cell) {
  const problems = [];
  return { effects: readEffects(cell, words, (reason) => problems.push(reason)), problems };
}

it.each([
  ["poisoned 3", "condition", "target", 3, "poisoned"],
  ["ZATRUCIE 3", "condition", "target", 3, "poisoned"],
  ["Cel: Zatrucie na 3 rundy.", "condition", "target", 3, "poisoned"],
  ["ja ogluszenie 1", "condition", "self", 1, "stunned"],
  ["powalenie", "condition", "target", 0, "prone"],
  ["klatwa 2 3", "condition", "target", 3, "a1"],
  ["łaska", "condition", "target", 0, "e5"],
  ["self remove bleeding", "cure", "self", 0, "bleeding"],
  ["remove poison", "cureAll", "target", 0, "poison"],
  ["wylosuj: rana", "draw", "target", 0, "wound"],
])("reads %s", (phrase, kind, on, amount, subject) => {
  expect(read(phrase)).toEqual({ effects: [newEffect(kind, { on, amount, subject })], problems: [] });
});

it.each(["posioned 3", "poisoned 3 days", "remove bleeding 2", "poisoned 100", "poisoned -1"])("flags %s", (phrase) => {
  expect(read(phrase)).toMatchObject({ effects: [{ kind: "text" }], problems: [expect.stringMatching(/keptAsText/i)] });
});

it.each(Object.keys(OWN))("writes the world's %s so that it reads back", (subject) => {
  const effects = [
    newEffect("condition", { amount: 2, subject }),
    newEffect("condition", { subject }),
    newEffect("cure", { subject }),
  ];
  expect(read(writeEffects(effects, words))).toEqual({ effects, problems: [] });
});

it.each(["X 3", "3 X", "X: 3", "X3", "X 3,0", "X for 3 rounds", "X na 3 rundy", "self 3 X", "party X +3"])(
  "any condition is given as a basic one is: %s",
  (form) => {
    const [shaken, ...others] = ["shaken", "poisoned", "zatrucie"].map((name) =>
      readLooseEffects(form.replace("X", name), words),
    );
    const poisoned = [{ ...shaken[0], kind: "condition", subject: "poisoned", amount: 3 }];
    expect(others).toEqual([poisoned, poisoned]);
  },
);
