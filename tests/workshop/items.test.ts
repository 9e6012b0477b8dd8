import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  anyTest,
  CARD_TYPES,
  DISTANCES,
  ENGAGEMENTS,
  MODIFIER_KINDS,
  newModifier,
  STANCES,
  TESTED,
} from "../../src/rules";
import { cautions, otherTypes } from "../../src/workshop/cautions";
import { publicText } from "../../src/workshop/description";
import { cardOfItem, itemOfCard, planImport } from "../../src/workshop/items";
import { ITEM_TYPES, kindOf } from "../../src/workshop/kinds";
import { readCards } from "../../src/workshop/read";
import { tidyItem } from "../../src/workshop/table-item";
import { differences, writeCsv, writeJson } from "../../src/workshop/write";
import { conform } from "../../tools/build/content/models";
import { content, effect, fixture, open, read, reasons, words } from "./support";
import { workbook } from "./workbook";

const row = (type, header, text) => read(`name,type,${header}\nX,${type},"${text.replaceAll('"', '""')}"`);
const field = (type, header, text, key = header) => {
  const { cards, problems } = row(type, header, text);
  expect(problems).toEqual([]);
  return cards[0][key];
};
const withoutHolder = ({ equipped: _equipped, spent: _spent, ...system }) => system;

describe.each(["en", "pl"])("shipped in %s", (language) => {
  const { conditions, talents, gear, unlisted } = content[language];
  const all = [conditions, talents, gear, unlisted].flatMap((pack) => [...pack.values()]);

  it.each(["condition", "talent", "gear"])("every %s comes back unchanged from a table and from JSON", (kind) => {
    const items = all.filter(({ type }) => kindOf(type) === kind);
    const entries = items.map(cardOfItem);
    expect(items.length).toBeGreaterThan(30);
    for (const file of [writeCsv(entries, words[language], language === "pl" ? ";" : ","), writeJson(entries)]) {
      const { cards, problems } = read(file);
      expect(problems).toEqual([]);
      expect(cards.map((card) => itemOfCard(card))).toEqual(
        items.map(({ type, name, img, system }) => ({ type, name, img, system: withoutHolder(system) })),
      );
    }
  });
});

it.each(ITEM_TYPES)("a table holds all that a %s stores, with the same defaults", (type) => {
  const [card] = read(`name,type\nX,${type}`).cards;
  expect(itemOfCard(card).system).toEqual(withoutHolder(conform({}, type, { identifier: "x" })));
});

describe("a table of conditions", () => {
  const { kind, cards, problems } = read(fixture("conditions.csv").toString());

  it("is known by its columns, and its rows may name each other's traits", () => {
    expect([kind, problems]).toEqual(["condition", []]);
    expect(cards).toMatchObject([
      { lasts: "rounds", rounds: 3, eachRound: [effect("fatigue", 1, "self")] },
      {
        traits: ["wound"],
        lasts: "treated",
        sleeps: 4,
        treatment: { check: { attribute: "intelligence", skill: "medicine" }, mis: 2 },
        attributes: [{ attribute: "agility", amount: -1 }],
      },
      {
        lasts: "fight",
        eachRound: [
          { kind: "cureAll", subject: "mróz" },
          { subject: "poisoned", amount: 3 },
        ],
      },
    ]);
  });

  it("updates the items that it made, cell by cell, and no item of another type", () => {
    const held = [...read("name,type\nWychłodzenie,talent").cards, ...cards].map((card) => itemOfCard(card));
    const steps = planImport(read(writeCsv(cards, words.pl, ";").replace("Zręczność", "Siła")).cards, held);
    expect(steps.map(({ status }) => status)).toEqual(["changed", "unchanged", "unchanged"]);
    expect(differences(cardOfItem(steps[0].held), steps[0].card, words.pl)).toEqual([
      { column: "modyfikatory", from: "pech 1 (Zręczność)", to: "pech 1 (Siła)" },
    ]);
  });
});

describe("what a table holds", () => {
  it.each([
    ["action", "name,description\nX,y"],
    ["action", "name,price,category,success\nX,3,focus,heal 1"],
    ["action", "name,type,price\nX,social,3"],
    ["action", "name,recharge,rules,price\nX,2,Hit them hard,3"],
    ["action", "nazwa;kategoria;ładowanie\nX;atak;2"],
    ["action", "nazwa;kategoria\nX;atak"],
    ["gear", "name,type,price,damage\nX,ranged,3,4"],
    ["gear", "nazwa;cena\nX;3"],
    ["talent", "name,category,recharge\nX,tactics,3"],
    ["talent", "nazwa\ttyp\nX\ttalent"],
  ])("is %s for %j", (kind, table) => expect(read(table).kind).toBe(kind));

  it("is noted where only a column tells", () => {
    expect(read("name,Price\nX,3").problems).toMatchObject([{ reason: "guessedKind", column: "Price" }]);
    expect(reasons("name,type,price\nX,gear,3")).toEqual([]);
  });

  it("can be said, which also picks a workbook's sheet", async () => {
    expect(readCards("name,modifiers\nX,fortune 1", words.en, undefined, "talent").cards).toMatchObject([
      { type: "talent" },
    ]);
    const Gear = [
      ["name", "price", "quantity", "description"],
      ["Rope", 2, 1, ""],
    ];
    expect(
      (
        await open(
          workbook({
            Gear,
            Cards: [
              ["name", "recharge"],
              ["Cut", 1],
            ],
          }),
        )
      ).kind,
    ).toBe("action");
    expect((await open(workbook({ Notes: [["name"], ["Ola"]], Gear }))).cards).toMatchObject([{ price: 2 }]);
  });

  it("tells weapons from armour and other gear, and sees what can be used", () => {
    expect(read(fixture("gear.csv").toString())).toMatchObject({
      problems: [],
      cards: [
        { type: "weapon", damage: 6, hands: 2, usable: false },
        { type: "armour", armour: 1, price: 1400, bonuses: [{ stat: "initiative", amount: -1 }] },
        { type: "gear", quantity: 2, usable: true, consumed: true },
      ],
    });
  });

  it("reads Foundry's own export of an item", () => {
    const item = content.en.gear.get("sword");
    expect(read(JSON.stringify(item))).toMatchObject({ cards: [cardOfItem(item)], problems: [] });
  });

  it("points out gear that would change its type", () => {
    const held = [itemOfCard(cardOfItem(content.en.gear.get("sword")))];
    expect(otherTypes(planImport(read("name,price\nSword,3").cards, held), held)).toMatchObject([
      { reason: "otherType" },
    ]);
  });
});

describe("cells", () => {
  const stealthy = newModifier("fortune", 1, { skill: "stealth", stance: "reckless" });
  it.each([
    ["fortune 1 on skill=stealth reckless", stealthy],
    ["+1 fortune die (Stealth, red)", stealthy],
    ["1 kość szczęścia na: Skradanie, brawurowa", stealthy],
    ["−2 misfortune dice", newModifier("lessMisfortune", 2)],
    ["mniej pecha 2 (odległość: daleko)", newModifier("lessMisfortune", 2, { distance: "far" })],
    ["damage 1 on trait=Own card=ranged", newModifier("damage", 1, { trait: "Own", cardType: "ranged" })],
    ["orzełki 1 przy 3 sukcesach (Siła)", { ...newModifier("boons", 1, { attribute: "strength" }), successes: 3 }],
  ])("%s", (text, modifier) => expect(field("talent", "modifiers", text)).toEqual([modifier]));

  it("any modifier comes back as it was written", () => {
    const maybe = (...values) => fc.constantFrom("", ...values);
    const own = maybe("heavy", "stealth", "Strength", "on", "a, b", 'a "b"', "x (y)", "k=v", "red fox");
    const when = fc.record({
      attribute: maybe(...TESTED),
      skill: own,
      cardType: maybe(...CARD_TYPES),
      trait: own,
      weaponTrait: own,
      stance: maybe(...STANCES),
      distance: maybe(...DISTANCES),
      engagement: maybe(...ENGAGEMENTS),
    });
    const modifier = fc.record({
      kind: fc.constantFrom(...MODIFIER_KINDS),
      amount: fc.nat(99),
      successes: fc.nat(9),
      when,
    });
    const modifiers = fc
      .sample(modifier, { seed: 8, numRuns: 45 })
      .map((one) => ({ ...one, when: { ...anyTest(), ...one.when } }));
    const cards = [tidyItem({ type: "talent", identifier: "x", name: "X", img: "", description: "", modifiers })];
    for (const written of Object.values(words))
      expect(read(writeCsv(cards, written))).toMatchObject({ cards, problems: [] });
  });

  it("a talent's own meter has marks, and its effects and cost may name it", () => {
    const { cards, problems } = read(
      "name,type,meters,cost,effects\nX,talent,Grit 4; at 4: stress +1; 4: heal 2,Grit 2,Grit +1",
    );
    expect(problems).toEqual([]);
    expect(cards[0]).toMatchObject({
      active: true,
      meters: [{ identifier: "Grit", max: 4, marks: [{ at: 4, effects: [{ kind: "stress" }, { kind: "heal" }] }] }],
      costs: [{ kind: "meter", subject: "Grit", amount: 2 }],
      effects: [{ kind: "meter", subject: "Grit", amount: 1 }],
    });
  });

  it.each([
    ["Medicine", 3],
    ["Medycyna 4", 4],
    ["Medicine, easy", 2],
  ])("treatment %s", (text, mis) =>
    expect(field("condition", "treatment", text)).toMatchObject({ check: { skill: "medicine" }, mis }),
  );

  it.each([
    ["badModifier", "talent", "modifiers", "luck 1"],
    ["badModifier", "talent", "modifiers", "fortune -1"],
    ["badModifier", "talent", "modifiers", "damage 1 at 3"],
    ["badModifier", "talent", "modifiers", "fortune 1, damage 2"],
    ["badFilter", "talent", "modifiers", "fortune 1 (Stelth)"],
    ["ambiguousFilter", "talent", "modifiers", "fortune 1 on melee"],
    ["twoFilters", "talent", "modifiers", "fortune 1 (Strength, Agility)"],
    ["badChange", "gear", "bonuses", "Luck +1"],
    ["badMeter", "talent", "meters", "at 2: heal 1"],
    ["opposedTreatment", "condition", "treatment", "Strength vs Agility"],
    ["badNumber", "condition", "lasts", "100 rounds"],
    ["groupedNumber", "gear", "price", "1.234"],
    ["badNumber", "gear", "price", "1 40"],
    ["badChoice", "gear", "consumed", "perhaps"],
    ["longList", "gear", "modifiers", "fortune 1;".repeat(51)],
    ["notForType", "talent", "price", "3"],
    ["unknownCareer", "talent", "career", "Juggler"],
  ])("%s: %s, %s", (reason, type, column, text) => {
    expect(row(type, column, text).problems).toMatchObject([{ reason, rows: [2], column }]);
  });

  it("spaces group a price's thousands", () => expect(field("gear", "price", "1\u00a0400 000")).toBe(1_400_000));

  it("gear's effects are its success line", () => {
    expect(field("gear", "effects", "heal 4", "use").success).toEqual([
      { at: 0, effects: [effect("heal", 4, "self")] },
    ]);
  });

  it.each([
    ["idleUse", "name,damage,range\nBow,4,far"],
    ["idleTalent", "name,type,active,effects\nX,talent,no,heal 1"],
  ])("what would do nothing is pointed out: %s", (reason, table) => {
    expect(cautions(read(table).cards)).toMatchObject([{ reason }]);
  });

  it("an item in two rows is refused", () => expect(reasons("name,quantity\nRope,1\nrope,2")).toEqual(["twoRows"]));
});

it("paper shows no secret, and a link by its label", () => {
  expect(publicText("See @UUID[Item.a]{the bell}.\n[secret] It is cursed.")).toBe("See the bell.");
});
