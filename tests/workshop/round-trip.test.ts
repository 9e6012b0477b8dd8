import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import {
  CARD_TYPES,
  COST_KINDS,
  EFFECT_KINDS,
  EFFECTS,
  namedBy,
  RECIPIENTS,
  REQUIREMENT_KINDS,
  TESTED,
  WEAPON_REQUIREMENTS,
} from "../../src/rules";
import { lostSecrets } from "../../src/workshop/cautions";
import { caseless } from "../../src/workshop/fold";
import { cardOfItem, itemOfCard, planImport } from "../../src/workshop/items";
import { duplexPages } from "../../src/workshop/pages";
import { readCards } from "../../src/workshop/read";
import { tidy } from "../../src/workshop/table-card";
import { differences, writeCsv, writeJson } from "../../src/workshop/write";
import { subjectFor } from "../rules/table";
import { content, read, words } from "./support";

const EXPORTS = [
  (cards) => writeCsv(cards, words.en),
  (cards) => writeCsv(cards, words.pl, ";"),
  (cards) => writeCsv(cards, words.pl, "\t"),
  writeJson,
];

describe.each(["en", "pl"])("the cards shipped in %s", (language) => {
  const { actions, unlisted } = content[language];
  const items = [...actions.values(), ...unlisted.values()].filter(({ type }) => type === "action");
  const shipped = items.map(({ type, name, img, system }) => ({ type, name, img, system }));

  it.each([0, 1, 2, 3])("come back from export %i unchanged", (index) => {
    const { cards, problems } = read(EXPORTS[index](items.map(cardOfItem)));
    expect(items.length).toBeGreaterThan(40);
    expect(problems).toEqual([]);
    expect(cards.map((card) => itemOfCard(card))).toEqual(shipped);
    expect(new Set(planImport(cards, items).map(({ status }) => status))).toEqual(new Set(["unchanged"]));
  });
});

describe("generated cards", () => {
  const awkward = [
    ..."\"',;\t\n=+-@„”“()<>&|\\ ",
    "Żółć",
    "vs",
    "heal 2",
    "nothing",
    "none",
    "Heavy",
    "Strength",
    "name",
  ];
  const text = fc.oneof(
    fc.array(fc.constantFrom(...awkward), { maxLength: 5 }).map((parts) => parts.join("")),
    fc.string({ maxLength: 8 }),
  );
  const named = text.filter((typed) => typed.trim());
  const number = (min, max) => fc.integer({ min, max });
  const attribute = fc.constantFrom("", ...TESTED);
  const check = fc.record({ attribute, skill: fc.oneof(fc.constantFrom("", "stealth", "Uniki"), text) });
  const effect = fc
    .record({
      kind: fc.constantFrom(...EFFECT_KINDS),
      on: fc.constantFrom(...RECIPIENTS),
      amount: number(-99, 99),
      text,
    })
    .map((parts) => ({ ...parts, subject: subjectFor(parts.kind) }));
  const lines = (min) =>
    fc.array(fc.record({ at: number(min, 20), effects: fc.array(effect, { maxLength: 3 }) }), { maxLength: 2 });
  const SUBJECTS = { item: "fire-pot", trait: "flame", condition: "exposed", conditionTrait: "wound", meter: "favour" };
  const requirement = fc
    .record({
      kind: fc.constantFrom(...REQUIREMENT_KINDS),
      on: fc.constantFrom("self", "target"),
      amount: number(0, 100),
    })
    .map((parts) => ({ ...parts, subject: SUBJECTS[namedBy(parts.kind)] }));
  const cost = fc
    .record({ kind: fc.constantFrom(...COST_KINDS), amount: number(-99, 99) })
    .map((parts) => ({ ...parts, subject: SUBJECTS[EFFECTS[parts.kind].names] }));
  const face = fc.record({
    recharge: number(0, 99),
    difficulty: fc.record({ fortune: number(0, 2), misfortune: number(0, 100), challenge: number(0, 5) }),
    check,
    mis: number(1, 20),
    opposedBy: check,
    reach: fc.constantFrom("", "engaged", "near", "far"),
    targets: number(0, 20),
    area: fc.record({
      band: fc.constantFrom("", "engaged", "near"),
      around: fc.constantFrom("target", "self"),
      whom: fc.constantFrom("everyone", "enemies", "allies"),
    }),
    requires: fc.record({
      weapon: fc.constantFrom("", ...WEAPON_REQUIREMENTS),
      shield: fc.boolean(),
      attribute,
      least: number(0, 20),
      target: fc.boolean(),
      checked: fc.array(requirement, { maxLength: 3 }),
      text,
    }),
    costs: fc.array(cost, { maxLength: 3 }),
    rules: text,
    success: lines(0),
    boons: lines(1),
    banes: lines(1),
  });
  const card = fc.record({
    identifier: named,
    name: named,
    type: fc.constantFrom(...CARD_TYPES),
    traits: fc.array(fc.oneof(fc.constant("heavy"), text), { maxLength: 3 }),
    set: fc.oneof(fc.constant("steel"), text),
    img: fc.constantFrom("", "art/a b,c.webp", "-x.png"),
    description: text,
    conservative: face,
    reckless: face,
  });
  const decks = fc.uniqueArray(card.map(tidy), {
    minLength: 1,
    maxLength: 3,
    selector: ({ identifier }) => caseless(identifier),
  });
  const holds = (check) => fc.assert(fc.property(decks, check), { seed: 8, numRuns: 150 });

  it("come back from every export unchanged, and have no cell that a spreadsheet would take for a formula", () => {
    holds((cards) => {
      const files = EXPORTS.map((write) => write(cards));
      const cells = Papa.parse(files[0], { delimiter: "," }).data.flat();
      expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
      for (const file of files) {
        const reading = read(file);
        deepStrictEqual([reading.cards, reading.problems], [cards, []]);
      }
    });
  });

  it("come back from their items unchanged, with no markup but paragraphs", () => {
    holds(([card]) => {
      const item = itemOfCard(card);
      expect(cardOfItem(item)).toEqual(card);
      expect(item.system.description.replace(/<\/?p>/g, "")).not.toMatch(/[<>]/);
    });
  });
});

describe("importing over items", () => {
  const cardsOf = (table) => readCards(table, words.en).cards;
  const held = (identifier, name, system = {}) => {
    const item = itemOfCard(cardsOf(`id,name,recharge,picture\n${identifier},${name},1,own.png`)[0]);
    return { ...item, system: { ...item.system, ...system } };
  };

  it("finds a card by identifier, or without one by its name, and keeps its picture", () => {
    const items = [held("cut", "Cut"), held("x7k2", "Thrust"), held("p1", "Parry"), held("p2", "Parry")];
    const steps = planImport(cardsOf("id,name,recharge\ncut,Slash,2\n,Thrust,1\n,Parry,1\nnew,Cut,1"), items);
    expect(steps.map(({ status, card }) => [status, card.identifier, card.img])).toEqual([
      ["changed", "cut", "own.png"],
      ["unchanged", "x7k2", "own.png"],
      ["new", "parry", ""],
      ["new", "new", ""],
    ]);
    expect(differences(cardOfItem(items[0]), steps[0].card, words.pl)).toEqual([
      { column: "nazwa", from: "Cut", to: "Slash" },
      { stance: "conservative", column: "ładowanie", from: "1", to: "2" },
      { stance: "reckless", column: "ładowanie", from: "1", to: "2" },
    ]);
  });

  it("keeps a description's formatting for as long as its words are the same", () => {
    const item = held("cut", "Cut", { description: "<p>Fast &amp; <b>low</b>.</p>\n<p>Twice.</p>" });
    const card = cardOfItem(item);
    expect(card.description).toBe("Fast & low.\nTwice.");
    expect(itemOfCard(card, item).system.description).toBe(item.system.description);
    expect(itemOfCard({ ...card, description: "<b>x" }, item).system.description).toBe("<p>&lt;b&gt;x</p>");
  });

  const plan = (table, items) => {
    const { cards, derived } = read(table);
    return planImport(cards, items, derived);
  };
  const outcome = (table, items) => plan(table, items).map(({ status, held }) => [status, held?.name]);

  it("finds an identifier in any case, and keeps the item's", () => {
    expect(plan("id,name\nCUT,Slash", [held("cut", "Cut")])).toMatchObject([
      { status: "changed", card: { identifier: "cut" } },
    ]);
  });

  it("keeps apart names that differ in diacritics, in whatever order they are imported", () => {
    for (const [first, second] of [
      ["Łaska", "Laska"],
      ["Laska", "Łaska"],
    ]) {
      const items = plan(`name\n${first}`, []).map(({ card }) => itemOfCard(card));
      expect(outcome(`name\n${second}\n${first}`, items)).toEqual([
        ["new", undefined],
        ["unchanged", first],
      ]);
      items.push(itemOfCard(plan(`name\n${second}`, items)[0].card));
      expect(new Set(items.map(({ system }) => system.identifier)).size).toBe(2);
      expect(outcome(`name\n${second}`, items)).toEqual([["unchanged", second]]);
      expect(outcome(`name\n${second}\n${first}`, items)).toEqual([
        ["unchanged", second],
        ["unchanged", first],
      ]);
    }
    expect(outcome("id,name\nlaska,Łaska", [held("laska", "Laska")])).toEqual([["changed", "Laska"]]);
  });

  describe("a secret block", () => {
    const description =
      '<p>A fine blade.</p>\n<section id="secret-a" class="secret">\n<p>It is <b>cursed</b>.</p><section><p>Twice.</p></section><p>Badly.</p></section>\n<p>Sharp.</p>';
    const item = held("cut", "Cut", { description });
    const imported = (file, items) => itemOfCard(plan(file, items)[0].card, items[0]).system.description;
    const secretPart = /<section class="secret" id="secret-\w+">(.*)<\/section>/;

    it.each([0, 1, 2, 3])("stays secret through export %i and an edit, in this world and in another", (index) => {
      const file = EXPORTS[index]([cardOfItem(item)]);
      expect(imported(file, [item])).toBe(description);
      for (const items of [[item], []]) {
        const html = imported(file.replace("fine", "dull").replace("cursed", "haunted"), items);
        expect(secretPart.exec(html)[1]).toBe("<p>It is haunted.</p><p>Twice.</p><p>Badly.</p>");
        expect(html.replace(secretPart, "")).toBe("<p>A dull blade.</p><p>Sharp.</p>");
      }
    });

    it("stays secret in a table that has no marks, or is pointed out once its words have changed", () => {
      const html = imported('id,name,description\ncut,Cut,"Dull.\nIt is cursed."', [item]);
      expect(html.replace(secretPart, "")).toBe("<p>Dull.</p>");
      expect(lostSecrets(plan("id,name,description\ncut,Cut,It is haunted.", [item]))).toMatchObject([
        { reason: "secretGone" },
      ]);
      expect(lostSecrets(plan("id,name,description\ncut,Cut,[Sekret]: It is haunted.", [item]))).toEqual([]);
    });
  });

  it("reads Foundry's own export of a card", () => {
    const item = content.en.actions.get("strike");
    expect(read(JSON.stringify(item))).toMatchObject({ cards: [cardOfItem(item)], problems: [] });
  });
});

it("prints each red face behind its green one", () => {
  const pages = duplexPages([..."abcdefghijk"]);
  expect(pages.map(({ stance, places }) => [stance, places.length])).toEqual([
    ["conservative", 9],
    ["reckless", 9],
    ["conservative", 2],
    ["reckless", 2],
  ]);
  expect(pages[0].places[5]).toEqual({ card: "f", row: 2, column: 3 });
  expect(pages[1].places).toEqual(pages[0].places.map((place) => ({ ...place, column: 4 - place.column })));
});
