import fc from "fast-check";
import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { card, career, hero, npc, refusal, SEED, skill, Table, talent } from "./table";

const scout = career("scout", ["focus", "tactics"], { skills: ["climb"] });
const CARD = { kind: "card", item: card({ recharge: 2 }) };
const LORE = { kind: "talent", item: talent("lore", "focus") };
const DRILL = { kind: "talent", item: talent("drill", "tactics") };
const SOLDIER = { kind: "career", item: career("soldier", ["tactics", "tactics"]) };
const AGILITY = { kind: "attribute", attribute: "agility" };
const step = (id) => ({ kind: "skill", item: skill(id, "agility", 0) });

/** A hero, with the items written as a command writes them. */
class Learner extends Table {
  cards = [];

  constructor(experience, more = {}) {
    super(hero("a", { career: scout, ...more, state: { experience, ...more.state } }));
  }

  get hero() {
    return this.actors.get("a");
  }

  offer = (purchase) => rules.offerOf(this.load("a"), this.cards, purchase);

  buy(purchase) {
    const { kind, item } = purchase;
    const { id, value } = this.move(rules.buy, "a", this.cards, purchase, `entry ${this.uses++}`);
    if (kind === "card") this.cards = [...this.cards, item];
    if (kind === "talent") this.hero.talents = [...this.hero.talents, { ...item, owner: "a" }];
    if (kind === "skill") this.setSkill(item.id, value);
    if (kind === "career") this.hero.career = item;
    return id;
  }

  setSkill(id, value) {
    const others = this.hero.skills.filter((held) => held.id !== id);
    this.hero.skills = value === undefined ? others : [...others, skill(id, "agility", value)];
  }

  refund(id) {
    return refusal(() => {
      const { entry, item, value } = this.move(rules.refund, "a", this.cards, id);
      if (entry.kind === "skill") this.setSkill(item, value);
      this.cards = this.cards.filter((held) => held.id !== item);
      this.hero.talents = this.hero.talents.filter((held) => held.id !== item);
    });
  }

  values = () => Object.fromEntries(this.hero.skills.map(({ id, value }) => [id, value]));
}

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
    { price: 12, refusal: null },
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
  expect(rules.offerOf(npc("n"), [], CARD).refusal.reason).toBe("onlyHeroes");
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
