import fc from "fast-check";
import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { card, career, hero, npc, refusal, SEED, skill, stored, Table, talent } from "./table";

const scout = career("scout", ["focus", "tactics"], { skills: ["climb"] });
const CARD = { kind: "card", item: card({ recharge: 2 }) };
const LORE = { kind: "talent", item: talent("lore", "focus") };
const DRILL = { kind: "talent", item: talent("drill", "tactics") };
const SOLDIER = { kind: "career", item: career("soldier", ["tactics", "tactics"]) };
const AGILITY = { kind: "attribute", attribute: "agility" };
const step = (id) => ({ kind: "skill", item: skill(id, "agility", 0) });

const TYPES = { card: "action", talent: "talent", skill: "skill", career: "career" };

class Learner extends Table {
  constructor(experience, more = {}) {
    super(hero("a", { career: scout, ...more, state: { experience, ...more.state } }));
  }

  get hero() {
    return this.actors.get("a");
  }

  get cards() {
    return rules.heldCards(this.hero);
  }

  offer = (purchase) => rules.offerOf(this.load("a"), purchase);

  buy = (purchase, id) =>
    this.move(rules.buy, "a", purchase, purchase.item && stored(TYPES[purchase.kind], purchase.item, id)).id;

  refund = (id) => refusal(() => this.move(rules.refund, "a", id));

  setSkill = (id, value) => rules.write(this.hero, `items.${id}.value`, value);

  values = () => Object.fromEntries(this.hero.skills.map(({ id, value }) => [id, value]));
}

test("9.3 experience set by hand is balanced by one correction, and a ledger that adds up needs none", () => {
  const table = new Learner(0);
  table.move(rules.awardExperience, "a", 6);
  table.refund(table.buy(CARD));
  table.buy(LORE);
  const added = (experience) => rules.balanced(table.state("a").ledger, experience, "id").slice(3);
  expect([3, 10, 0].map(added)).toMatchObject([[], [{ amount: 7, subject: "correction" }], [{ amount: -3 }]]);
});

test("9.3 refunding a card that was deleted and bought again leaves the newer copy", () => {
  const table = new Learner(6);
  const first = table.buy(CARD, "old");
  rules.write(table.hero, "item.old", null);
  const second = table.buy(CARD, "new");
  expect([table.refund(first), table.cards.map(({ id }) => id)]).toEqual([null, ["new"]]);
  expect([table.refund(second), table.cards, table.state("a").experience]).toEqual([null, [], 6]);
});

test("9.3 awards enter the ledger, and a correction takes back no more than is unspent", () => {
  const table = new Learner(0);
  table.move(rules.awardExperience, "a", 6, "The mill");
  table.move(rules.awardExperience, "a", -9);
  expect(table.state("a")).toMatchObject({ experience: 0, ledger: [{ amount: 6, name: "The mill" }, { amount: -6 }] });
  expect(table.refund(table.state("a").ledger[1].id)).toBe("nothingToRefund");
});

test.for([
  [CARD, 3],
  [LORE, 3],
  [SOLDIER, 10],
  [AGILITY, 12],
  [step("ride"), 5],
  [step("climb"), 3],
])("9.3 a purchase needs its whole price, and takes it (%#)", ([purchase, price]) => {
  expect(refusal(() => new Learner(price - 1).buy(purchase))).toBe("notEnoughExperience");
  const table = new Learner(price);
  table.buy(purchase);
  expect(table.state("a")).toMatchObject({ experience: 0, ledger: [{ kind: purchase.kind, amount: -price }] });
});

test("9.3 a career skill costs at least 1, skills stop at 12 and attributes at 10", () => {
  const offer = (purchase, agility, skills = []) =>
    new Learner(99, { attributes: { agility }, skills }).offer(purchase);
  expect([0, 3, 4].map((agility) => offer(step("climb"), agility).price)).toEqual([1, 1, 2]);
  expect([11, 12].map((value) => offer(step("ride"), 5, [skill("ride", "agility", value)]))).toMatchObject([
    { price: 24, refusal: null },
    { refusal: { reason: "atLimit" } },
  ]);
  expect([9, 10].map((agility) => offer(AGILITY, agility))).toMatchObject([
    { price: 20, refusal: null },
    { refusal: { reason: "attributeAtLimit" } },
  ]);
});

test("9.3 prices ignore Active Effects", () => {
  const table = new Learner(99);
  table.hero.attributes = { ...table.hero.attributes, agility: 9 };
  expect([table.offer(AGILITY).value, table.offer(step("ride")).value]).toEqual([6, 5]);
});

test("9.3 nothing is bought twice, outside the career, or by an NPC", () => {
  const table = new Learner(99);
  for (const purchase of [CARD, DRILL]) table.buy(purchase);
  const refused = [
    CARD,
    DRILL,
    { kind: "career", item: scout },
    { kind: "talent", item: talent("charm", "reputation") },
  ];
  expect(refused.map((purchase) => refusal(() => table.buy(purchase)))).toEqual([
    "secondCopy",
    "secondCopy",
    "secondCopy",
    "talentOfOtherCategory",
  ]);
  expect(rules.offerOf(npc("n"), CARD).refusal.reason).toBe("onlyHeroes");
});

test("9.3 a bought talent takes a free socket, and leaves it when refunded", () => {
  const table = new Learner(9);
  const drill = table.buy(DRILL);
  table.buy({ kind: "talent", item: talent("second", "tactics") });
  expect(table.state("a").sockets).toEqual(["", "drill"]);
  expect([table.refund(drill), table.refund(drill)]).toEqual([null, "nothingToRefund"]);
  expect(table.state("a")).toMatchObject({ experience: 6, sockets: ["", ""] });
});

test("5.2 a change of career refunds the bought talents that no longer fit, and keeps the rest in use", () => {
  const table = new Learner(13, { talents: [talent("born", "focus"), talent("knack", "unique", { career: "scout" })] });
  const lore = table.buy(LORE);
  table.buy(DRILL);
  expect(rules.talentsLost(table.load("a"), SOLDIER.item).map(({ id }) => id)).toEqual(["born", "knack", "lore"]);
  const change = table.buy(SOLDIER);
  expect(table.state("a")).toMatchObject({ experience: 0, sockets: ["drill", ""] });
  expect(table.hero.items.map(({ _id }) => _id)).toEqual(["drill", "soldier"]);
  expect([table.refund(lore), table.refund(change)]).toEqual(["nothingToRefund", "careerIsFinal"]);
  expect(new Learner(0, { career: null }).offer(SOLDIER)).toMatchObject({ price: 0, refusal: null });
});

test("9.3 steps are refunded latest first, and a skill before the attribute it started from", () => {
  const table = new Learner(99, { skills: [skill("ride", "agility", 5)] });
  const [six, seven, ride, further] = [AGILITY, AGILITY, step("ride"), step("ride")].map((purchase) =>
    table.buy(purchase),
  );
  expect(table.values()).toEqual({ ride: 8 });
  expect([six, seven, ride].map((id) => table.refund(id))).toEqual([
    "laterStepFirst",
    "skillStepFirst",
    "laterStepFirst",
  ]);
  expect([further, ride, seven, six].map((id) => table.refund(id))).toEqual([null, null, null, null]);
  expect([table.values(), table.state("a").attributes.agility, table.state("a").experience]).toEqual([
    { ride: 5 },
    5,
    99,
  ]);
});

test("9.3 there is no refund of an edited value, of a recharging card, or in a fight", () => {
  const table = new Learner(99);
  const [ride, bought] = [step("ride"), CARD].map((purchase) => table.buy(purchase));
  table.setSkill("ride", 9);
  table.play("a", { card: CARD.item });
  expect([table.refund(ride), table.refund(bought)]).toEqual(["changedSince", "recharging"]);
  expect(table.startFight().refund(bought)).toBe("inFight");
});

test("9.3 whatever is bought and refunded, the ledger balances, and refunding all restores the hero", () => {
  const purchases = fc.constantFrom(
    CARD,
    LORE,
    DRILL,
    AGILITY,
    AGILITY,
    step("ride"),
    step("ride"),
    step("climb"),
    step("swim"),
  );
  const holds = (moves) => {
    const table = new Learner(120, { skills: [skill("ride", "agility", 5), skill("swim", "agility", 0)] });
    const open = () => rules.openPurchases(table.load("a"));
    for (const move of moves) {
      if (typeof move === "number") table.refund(open()[move]?.id);
      else refusal(() => table.buy(move));
      expect(table.state("a").experience).toBe(120 + rules.sum(open().map(({ amount }) => amount)));
    }
    for (const { id } of open().toReversed()) expect(table.refund(id)).toBe(null);
    expect([table.values(), table.cards, table.hero.talents]).toEqual([{ ride: 5, swim: 0 }, [], []]);
    expect(table.state("a")).toMatchObject({ experience: 120, attributes: { agility: 5 }, sockets: ["", ""] });
  };
  fc.assert(fc.property(fc.array(fc.oneof(purchases, fc.nat(4)), { maxLength: 25, size: "max" }), holds), {
    seed: SEED,
    numRuns: 300,
  });
});
