import { describe, expect, it } from "vitest";
import { vocabularyOf } from "../../src/workshop/vocabulary";
import { readStrings } from "../../tools/build/languages";
import { cell, content, effect, words } from "./support";

const text = (words) => effect("text", 0, "self", words);

describe("effects", () => {
  it.each([
    ["weapon damage", "obrażenia broni", effect("weaponDamage", 0, "target")],
    ["damage 3", "3 obrażenia", effect("damage", 3, "target")],
    ["Heal 2,0.", "LECZENIE 2", effect("heal", 2, "self")],
    ["target: stress + 2", "cel stres +2", effect("stress", 2, "target")],
    ["party fortune +1", "druzyna szczescie +1", effect("fortune", 1, "party")],
    ["stress 1", "1 punkt stresu", effect("stress", 1, "self")],
    ["tension -1", "niepokój −1", effect("tension", -1, "party")],
    ["self guarded for 2 rounds", "ja garda na 2 rundy", effect("guarded", 2, "self")],
    ["inspired 2", "natchnienie 2", effect("inspired", 2, "target")],
    ["turn reckless", "postawa brawurowa", effect("reckless", 0, "self")],
    ['"heal 2; or not"', "„heal 2; or not”", text("heal 2; or not")],
  ])("%s", (english, polish, meant) => {
    for (const phrase of [english, polish]) {
      expect(cell("success", phrase)).toMatchObject({ face: { success: [{ effects: [meant] }] }, reasons: [] });
    }
  });

  it.each([
    "heel 2",
    "heal",
    "heal 1.5",
    "heal 1d6",
    "heal 2 if unhurt",
    "heal -2",
    "damage 100",
    "damage +2",
    "target tension +1",
    "turn reckless 2",
    "constructor 1",
  ])("%s is kept as text and flagged", (phrase) => {
    const { face, reasons } = cell("boon", `stress -1; ${phrase}`);
    expect(face.boons).toEqual([{ at: 1, effects: [effect("stress", -1, "self"), text(phrase)] }]);
    expect(reasons).toEqual([expect.stringMatching(/keptAsText/i)]);
  });

  it("tells a line that does nothing from no line", () => {
    expect(cell("success +3", "nothing").face.success).toEqual([{ at: 3, effects: [] }]);
    expect(cell("success +3", "—").face.success).toEqual([]);
  });
});

describe("tests", () => {
  it("knows every shipped skill by its name in each language", () => {
    const skills = [...content.en.skills.values(), ...content.pl.skills.values()];
    expect(skills.length).toBeGreaterThan(40);
    for (const { name, system } of skills) {
      expect(cell("test", name).face.check).toEqual({ attribute: system.attribute, skill: system.identifier });
    }
  });

  it("reads both sides, and a governing attribute that is given", () => {
    expect(cell("test", "skradanie (Zr) kontra Pe").face).toMatchObject({
      check: { attribute: "dexterity", skill: "stealth" },
      opposedBy: { attribute: "perception", skill: "" },
    });
    expect(cell("test", "Juggling (Dexterity)")).toMatchObject({
      face: { check: { attribute: "dexterity", skill: "Juggling" } },
      reasons: ["newSkill"],
    });
  });

  it.each([
    ["Juggling", "unknownCheck"],
    ["Strenght", "unknownCheck"],
    ["Education", "unknownCheck"],
    ["Strength vs", "badTest"],
    ["Si vs Sp vs O", "badTest"],
  ])("never guesses at %s", (test, reason) => {
    expect(cell("test", test).reasons).toEqual([reason]);
  });

  it("knows a world's skills, and asks which of two namesakes is meant", () => {
    const skills = ["a1", "b2"].map((identifier) => ({ identifier, attribute: "memory", name: "Heraldry" }));
    const world = (known) => vocabularyOf([readStrings("en")], known);
    expect(cell("test", "heraldry", world(skills.slice(1))).face.check.skill).toBe("b2");
    expect(cell("test", "heraldry", world(skills)).reasons).toEqual(["ambiguousSkill"]);
    expect(cell("test", "a1", world(skills)).face.check.skill).toBe("a1");
  });
});

describe("other cells", () => {
  it.each([
    ["recharge", "2 rundy", { recharge: 2 }],
    ["mis", "bardzo trudny", { mis: 5 }],
    ["difficulty", "1 kość pecha, 2 kości wyzwania", { difficulty: { fortune: 0, misfortune: 1, challenge: 2 } }],
    ["difficulty", "+1 fortune die,2,0 misfortune", { difficulty: { fortune: 1, misfortune: 2, challenge: 0 } }],
    ["difficulty", "1 kość pecha i 1 kość wyzwania", { difficulty: { fortune: 0, misfortune: 1, challenge: 1 } }],
    ["test", "Zr przeciwko Sp", { check: { attribute: "dexterity" }, opposedBy: { attribute: "agility" } }],
    ["requirements", "broń biała, tarcza, Siła 6+", { requires: { weapon: "melee", shield: true, least: 6 } }],
    ["requirements", 'target; "shield"', { requires: { target: true, shield: false, text: "shield" } }],
  ])("%s: %s", (header, text, face) => {
    expect(cell(header, text)).toMatchObject({ face, reasons: [] });
  });

  it.each([
    ["recharge", "-1", "badNumber"],
    ["recharge", "2,5", "badNumber"],
    ["recharge", "1,000", "badNumber"],
    ["mis", "0", "badNumber"],
    ["difficulty", "2", "badDice"],
    ["difficulty", "-1 misfortune", "badDice"],
    ["difficulty", "101 challenge", "badDice"],
  ])("%s: %s is wrong", (header, text, reason) => {
    expect(cell(header, text).reasons).toEqual([reason]);
  });

  it("keeps a requirement that cannot be checked as text", () => {
    expect(cell("requirements", "Strength 6; Agility 5; on foot, at night")).toMatchObject({
      face: { requires: { attribute: "strength", least: 6, text: "Agility 5; on foot, at night" } },
      reasons: ["requirementAsText", "requirementAsText"],
    });
  });

  it("stores shipped traits and sets as identifiers, and others as typed", () => {
    expect(cell("traits", "ciezka, Swift; Żółć", words.pl).card.traits).toEqual(["heavy", "swift", "Żółć"]);
    expect(cell("set", "Stara wiara").card.set).toBe("old-ways");
  });
});

describe("reach, targets and area", () => {
  const none = { reach: "", targets: 0, area: { band: "" } };
  it.each([
    ["reach", "Engaged", "zasięg", "w zwarciu", { reach: "engaged" }],
    ["range", "any", "zasieg", "bez ograniczeń", none],
    ["targets", "up to 2 targets", "cele", "do 2 celów", { targets: 2 }],
    ["targets", "3.0", "liczba celów", "3", { targets: 3 }],
    [
      "area",
      "enemies near you",
      "obszar",
      "Wrogowie blisko ciebie",
      { area: { band: "near", around: "self", whom: "enemies" } },
    ],
    ["area", "engaged with the target", "obszar", "w zwarciu z celem", { area: { band: "engaged", whom: "everyone" } }],
  ])("%s: %s", (header, english, polishHeader, polish, face) => {
    for (const read of [cell(header, english), cell(polishHeader, polish)])
      expect(read).toMatchObject({ face, reasons: [] });
  });

  it.each([
    ["range", "30 ft", "reachUnread"],
    ["targets", "21", "targetsUnread"],
    ["area", "the marshes", "areaUnread"],
  ])("%s: %s sets no limit, and the card is still read", (header, text, reason) => {
    expect(cell(header, text)).toMatchObject({ face: none, reasons: [reason] });
  });
});
