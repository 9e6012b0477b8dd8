import { describe, expect, it } from "vitest";
import { offerOf, STANCES } from "../../src/rules";
import { isAdvanced } from "../../src/rules/characters/learning";
import { grown, playEvenings, worthBuying } from "../../tools/balance/growth";
import { fighterOf } from "../../tools/balance/pieces";
import { ITEM_PACKS } from "../../tools/build/content";
import { shippedContent } from "../support/content";

const content = shippedContent();
const { en } = content;
const systems = (pack) => [...pack.values()].map(({ system }) => system);
const cards = systems(en.actions);
const everything = [...ITEM_PACKS.flatMap((pack) => systems(en[pack])), ...systems(en.unlisted)];

it.each(["en", "pl"])("there is a campaign's worth in %s", (language) => {
  const count = (pack, fits = () => true) => systems(content[language][pack]).filter(fits).length;
  const carries =
    (...wanted) =>
    ({ traits }) =>
      traits.some((trait) => wanted.includes(trait));
  const counts = {
    cards: [count("actions"), 80],
    reactions: [count("actions", ({ type }) => type === "reaction"), 6],
    spells: [count("actions", ({ type }) => type === "spell" || type === "blessing"), 12],
    peaceful: [count("actions", carries("inquiry", "travel", "talk")), 12],
    careers: [count("careers"), 10],
    advanced: [count("careers", isAdvanced), 4],
    conditions: [count("conditions"), 40],
    wounds: [count("conditions", carries("wound")), 16],
    afflictions: [count("conditions", carries("affliction")), 10],
    opponents: [count("opponents"), 24],
    bosses: [count("opponents", ({ rank }) => rank > 0), 4],
    mobs: [count("opponents", ({ minion }) => minion), 4],
    circumstances: [count("circumstances"), 1],
    trackers: [count("trackers"), 1],
  };
  expect(Object.entries(counts).filter(([, [found, least]]) => found < least)).toEqual([]);
});

describe("the cards", () => {
  /** What a card does, whatever its test, its words and the size of its numbers. */
  const natureOf = (card) =>
    JSON.stringify(
      STANCES.map((stance) => [card[stance].success, card[stance].boons, card[stance].banes]),
      (key, value) => (key === "amount" ? Math.sign(value) : value),
    );
  const twinsAmong = (all) =>
    all.flatMap((card) => {
      const first = all.find((other) => natureOf(other) === natureOf(card));
      return first === card ? [] : `${first.identifier} = ${card.identifier}`;
    });

  it("are none of them another renamed", () => {
    expect(twinsAmong(cards)).toEqual([]);
    expect(twinsAmong([cards[0], { ...cards[0], identifier: "copy" }])).toHaveLength(1);
  });

  it.each([
    ["pinning-shot", "pinned"],
    ["lay-a-snare", "pinned"],
    ["bear-hug", "pinned"],
    ["shove", "prone"],
    ["sweep-the-legs", "prone"],
    ["tainted-point", "poisoned"],
  ])("do as they say: %s leaves its target %s", (identifier, subject) => {
    for (const stance of STANCES) {
      const effects = en.actions.get(identifier).system[stance].success.flatMap((line) => line.effects);
      expect(effects).toContainEqual(expect.objectContaining({ on: "target", subject }));
    }
  });
});

it("every trait is carried by something, and asked for by something", () => {
  const [carried, asked] = [new Set(everything.flatMap(({ traits = [] }) => traits)), new Set()];
  JSON.stringify(everything, (key, value) => {
    if (key === "when") asked.add(value.trait).add(value.weaponTrait);
    if (["gearTrait", "weaponTrait"].includes(value?.kind)) asked.add(value.subject);
    return value;
  });
  expect(Object.keys(en.names.TraitName).filter((trait) => !carried.has(trait) || !asked.has(trait))).toEqual([]);
});

it.each([...en.careers.keys()])("the career %s has its own talent and cards, and leads on or is led to", (id) => {
  expect(systems(en.talents).filter(({ category, career }) => category === "unique" && career === id)).toHaveLength(1);
  expect(cards.some(({ career }) => career === id)).toBe(true);
  expect(cards.some(({ prerequisites }) => prerequisites.some(({ subject }) => subject === id))).toBe(true);
  const leadsOn = systems(en.careers).some(({ after }) => after.includes(id));
  expect(leadsOn || isAdvanced(en.careers.get(id).system)).toBe(true);
});

describe.each([...en.heroes])("over twelve evenings, %s", (id, doc) => {
  const evenings = playEvenings(en, fighterOf(doc, id).character, 12);

  it("can always afford a card that suits them, and never saves for two evenings running", () => {
    for (const [index, { before, entries }] of evenings.entries()) {
      const affordable = worthBuying(en, before).filter((wish) => !offerOf(before, wish).refusal);
      expect(
        affordable.map(({ kind }) => kind),
        `evening ${index + 1}`,
      ).toContain("card");
      expect([...entries, ...(evenings[index - 1]?.entries ?? [])], `evening ${index + 1}`).not.toEqual([]);
    }
  });

  it("finishes a career, takes an advanced one and keeps every card", () => {
    const { career, items } = evenings.at(-1).after;
    expect(isAdvanced(career)).toBe(true);
    expect(items).toEqual(expect.arrayContaining(doc.items.filter(({ type }) => type === "action")));
    expect(grown(en, doc, 2).items).toEqual(evenings[1].after.items);
  });

  it("cannot bring a skill to its cap with all that five evenings give", () => {
    const { character } = fighterOf(doc, id);
    for (const item of character.skills) {
      const steps = Array.from({ length: 12 - item.value }, (_, step) => ({ ...item, value: item.value + step }));
      const prices = steps.map((held) => offerOf({ ...character, skills: [held] }, { kind: "skill", item }).price);
      expect(
        prices.reduce((total, price) => total + price),
        item.identifier,
      ).toBeGreaterThan(5 * 6 + character.career.reward);
    }
  });
});
