import { expect, it } from "vitest";
import { parseTest, subjectText } from "../../src/chat/links-syntax";
import { readStakes } from "../../src/workshop/stake-phrases";
import { effect, words } from "./support";

const WORDS = [{ attribute: "willpower", skill: "composure", names: ["composure"] }];
const read = (options) => readStakes(parseTest(`composure ${options}`, WORDS).staked, words.en);

it.each([
  `fail="stress +2; damage 1" mis=4 pass="party fortune +1" dice="2 misfortune"`,
  `PORAŻKA = „stres +2; obrażenia 1” sukces=„drużyna szczęście +1” kosci=„2 kości pecha” ukryty`,
  `fail=”stress +2; damage 1” pass=‘fortune pool +1’ dice='2 misfortune dice'`,
])("reads the stakes of %s", (options) => {
  expect(read(options)).toEqual({
    dice: { fortune: 0, misfortune: 2, challenge: 0 },
    pass: [effect("fortune", 1, "party")],
    fail: [effect("stress", 2, "self"), effect("damage", 1, "self")],
  });
  expect(subjectText(`composure ${options}`)).toBe("composure");
});

it("keeps quoted text, with words in it that are options outside", () => {
  expect(read(`fail='"it's hidden; mis=9 vs all"'`).fail).toEqual([
    effect("text", 0, "self", "it's hidden; mis=9 vs all"),
  ]);
});

it.each([
  [`fail="stress +1; sadness 2"`, /effectUnknown.*sadness 2/],
  [`fail="stress +200"`, /effectAmount/],
  [`fail="weapon damage"`, /effectNeedsCard/],
  [`fail="target stress +1"`, /effectHasNoTarget/],
  [`dice="2 blue"`, /diceUnknown.*2 blue/],
  [`fail="stress +1" fail="fatigue +1"`, /testOptionTwice/],
  [`fail="stress +1`, /testQuotes/],
  [`fail=stress +1`, /testNeedsQuotes/],
  [`lose="stress +1"`, /testOptionUnknown/],
])("refuses %s", (options, reason) => {
  expect(() => read(options)).toThrow(reason);
});
