import { expect, it } from "vitest";
import { carriesModifiers } from "../../src/rules";
import { ITEM_PACKS } from "../../tools/build/content";
import { shippedContent } from "../support/content";

const { en } = shippedContent();
const gear = [...en.gear.values()].map(({ system }) => system);

/** What a piece does, with every number left out. */
const natureOf = (piece) =>
  JSON.stringify(piece, (key, value) =>
    ["identifier", "description"].includes(key) || typeof value === "number" ? undefined : value,
  );
const distinct = (pieces) => new Set(pieces.map(natureOf)).size;

it("36 pieces of gear differ by more than a number and work by data, and 8 of them are used up", () => {
  const automated = gear.filter((piece) => piece.damage || piece.armour || piece.usable || carriesModifiers(piece));
  expect(distinct(automated)).toBeGreaterThanOrEqual(36);
  expect(distinct(automated.filter(({ usable, consumed }) => usable && consumed))).toBeGreaterThanOrEqual(8);
});

it("all that heroes can buy has a price", () => {
  expect(gear.filter(({ price }) => !price).map(({ identifier }) => identifier)).toEqual([]);
});

it("every trait of gear is asked for by a modifier or a requirement", () => {
  const asked = new Set();
  JSON.stringify(
    ITEM_PACKS.map((pack) => [...en[pack].values()]),
    (key, value) => {
      if (key === "when") asked.add(value.trait).add(value.weaponTrait);
      if (["gearTrait", "weaponTrait"].includes(value?.kind)) asked.add(value.subject);
      return value;
    },
  );
  expect([...new Set(gear.flatMap(({ traits }) => traits))].filter((trait) => !asked.has(trait))).toEqual([]);
});
