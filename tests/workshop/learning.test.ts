import { expect, it } from "vitest";
import { readCards } from "../../src/workshop/read";
import { writeCsv, writeJson } from "../../src/workshop/write";
import { cell, read, words } from "./support";

const ASKED = [
  { kind: "skill", subject: "fencing", value: 9 },
  { kind: "attribute", subject: "strength", value: 6 },
  { kind: "card", subject: "lunge", value: 0 },
  { kind: "talent", subject: "heavy-hand", value: 0 },
  { kind: "career", subject: "poacher", value: 0 },
];

it.each([
  ["prerequisites", "Fencing 9; Strength 6; card Lunge; talent Heavy Hand; career Poacher"],
  ["warunki zakupu", "szermierka 9+; Siła 6; Wypad; talent: ciezka reka; profesja Kłusownik"],
])("what a buyer needs is read under %s", (header, text) => {
  expect(cell(header, text)).toMatchObject({ card: { prerequisites: ASKED }, reasons: [] });
});

it("a rank is a number or a numeral, and what is not understood is named", () => {
  expect(["", "2", "III"].map((text) => cell("rank", text).card.rank)).toEqual([1, 2, 3]);
  expect(["0", "4", "high"].flatMap((text) => cell("rank", text).reasons)).toEqual(Array(3).fill("badRank"));
  expect(cell("prerequisites", "be brave").reasons).toEqual(["badPrerequisite"]);
  expect(cell("prerequisites", "card Bold Lunge")).toMatchObject({
    card: { prerequisites: [{ kind: "card", subject: "bold-lunge" }] },
    reasons: ["ownPrerequisite"],
  });
});

it.each(["en", "pl"])("a table's own prerequisites come back from an export in %s", (language) => {
  const own = [
    { kind: "skill", subject: "juggling 2", value: 5 },
    { kind: "card", subject: "Lunge; again 3", value: 0 },
  ];
  const card = { ...cell("rank", "2").card, career: "poacher", prerequisites: [...ASKED, ...own] };
  for (const text of [writeCsv([card], words[language]), writeJson([card])]) {
    expect(readCards(text, words[language])).toMatchObject({ sound: [card], problems: [] });
  }
});

it.each([
  ["rank", "Novice"],
  ["prerequisites", "Must be a knight"],
])("a card whose %s column is its author's own still imports, as it did in the first release", (header, text) => {
  expect(read(`name,${header},success\nX,${text},heal 1`).cards).toMatchObject([{ rank: 1, prerequisites: [] }]);
});
