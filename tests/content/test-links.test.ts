import { describe, expect, it } from "vitest";
import { LINK, parseTest, subjectText } from "../../src/chat/links-syntax";
import { ATTRIBUTES, TESTED } from "../../src/rules";
import { readStakes } from "../../src/workshop/stake-phrases";
import { vocabularyOf } from "../../src/workshop/vocabulary";
import { shippedStrings, LANGUAGES, readStrings } from "../../tools/build/languages";
import { shippedContent } from "../support/content";

const content = shippedContent();
const strings = LANGUAGES.map(readStrings);
const attributes = ATTRIBUTES.map((attribute) => ({
  attribute,
  skill: "",
  names: [attribute, ...strings.flatMap(({ ANIMUSZ }) => Object.values(ANIMUSZ.Attribute[attribute]))],
}));
const skills = LANGUAGES.flatMap((language) => [...content[language].skills.values()]).map(({ name, system }) => ({
  attribute: system.attribute,
  skill: system.identifier,
  names: [system.identifier, name],
}));
const parse = (text) => parseTest(text, [...attributes, ...skills]);
const plain = (attribute) => ({ attribute, skill: "" });

describe("a test's text", () => {
  it.each([
    ["strength", { check: plain("strength"), hidden: false }],
    ["SIŁA mis=4", { check: plain("strength"), mis: 4, hidden: false }],
    ["  sila   woli  MIS = 5 Ukryty", { check: plain("willpower"), mis: 5, hidden: true }],
    ["hidden sw", { check: plain("willpower"), hidden: true }],
    ["znajomosc\u00a0LUDZI", { check: { attribute: "intuition", skill: "insight" }, hidden: false }],
    ["Siła Woli vs. cha", { check: plain("willpower"), opposedBy: plain("charisma"), hidden: false }],
    ["iq KONTRA pamięć", { check: plain("intelligence"), opposedBy: plain("memory"), hidden: false }],
  ])("reads %j", (text, call) => expect(parse(text)).toEqual(call));

  it.each([
    ["", "testNameMissing"],
    ["mis=4", "testNameMissing"],
    ["strength vs", "testNameMissing"],
    ["Żółć", "testNameUnknown (name: Żółć)"],
    ["strength 4", "testNameUnknown (name: strength 4)"],
    ["edukacja", "notTested (attribute: education)"],
    ["strength dc=4", "testOptionUnknown (option: dc=4)"],
    ["strength mis=2 mis=3", "testMisTwice"],
    ...["0", "-1", "2.5", "1e1", "four", "9999"].map((mis) => [
      `si mis=${mis}`,
      `outOfRange (what: MIS, value: ${mis},`,
    ]),
    ["strength mis=", "outOfRange"],
    ["si vs sp vs o", "testSides"],
    ["si vs sp mis=3", "opposedHasNoMis"],
  ])("refuses %j", (text, cause) => expect(() => parse(text)).toThrow(cause));

  it("finds every shipped attribute and skill by each of its names, so that no two collide", () => {
    const words = [...attributes, ...skills].filter(({ attribute }) => TESTED.includes(attribute));
    for (const { names, ...check } of words) for (const name of names) expect(parse(name).check, name).toEqual(check);
  });

  const phrases = vocabularyOf(
    LANGUAGES.map((language) => shippedStrings(language, content[language].names)),
    [],
  );

  it("reads every link in the journals, and the same tests in both languages", () => {
    const [en, pl] = LANGUAGES.map((language) => {
      const { adventure, journal } = content[language];
      const html = [...adventure.values(), ...journal.values()]
        .flatMap(({ pages }) => pages.map(({ text }) => text.content))
        .join("");
      const calls = [...html.matchAll(LINK)].map(([, text]) => parse(text));
      return calls.map(({ staked = {}, ...call }) => ({ ...call, stakes: readStakes(staked, phrases) }));
    });
    expect(pl).toEqual(en);
  });

  it("can be shown without its secret", () => expect(subjectText("zmysł mis = 6 ukryty")).toBe("zmysł"));
});
