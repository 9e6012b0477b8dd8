import { expect, it } from "vitest";
import { cautions } from "../../src/workshop/cautions";
import { cardOfItem } from "../../src/workshop/items";
import { content, read } from "./support";

const shipped = [...content.en.actions.values()].map(cardOfItem);
const notes = (table) => cautions(read(table).cards, shipped).map(({ reason }) => reason);

it("has nothing to say of the shipped cards themselves", () => {
  expect(cautions(shipped, shipped)).toEqual([]);
});

it("points out a card that would take the place of a shipped one", () => {
  expect(notes("name,test\nStrike,Charisma")).toEqual(["replacesShipped"]);
  expect(notes("id,name,test\nwalkout,Strike,Charisma")).toEqual([]);
});

it.each([
  ["success", "heal 1", []],
  ["success +2", "heal 1", ["noTest"]],
  ["bane", "stress +1", ["noTest"]],
  ["difficulty", "2 misfortune", ["noTest"]],
])("without a test, %s", (column, cell, expected) => {
  expect(notes(`name,${column}\nNap,${cell}`)).toEqual(expected);
  expect(notes(`name,test,${column}\nNap,Memory,${cell}`)).toEqual([]);
});

it("points out a ward on a card that is no reaction", () => {
  expect(notes("name,type,success\nDuck,support,deflect 1")).toEqual(["idleWard"]);
  expect(notes("name,type,success\nDuck,reaction,deflect 1")).toEqual([]);
});
