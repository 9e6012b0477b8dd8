import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { careerGoals, finishCareer } from "../../src/rules/characters/careers";
import { heroRank, isWithinReach, lacksOf } from "../../src/rules/characters/learning";
import { card, career, hero, refusal, skill, stored, Table, talent } from "./table";

const scout = career("scout", ["focus", "tactics"], { skills: ["climb"] });
const TYPES = { card: "action", talent: "talent", skill: "skill", career: "career" };
const cardOf = (id, more = {}) => ({ kind: "card", item: { ...card({}, more), id, identifier: id, name: id } });
const step = (id) => ({ kind: "skill", item: skill(id, "agility", 0) });
const asks = (kind, subject, value = 0) => ({ prerequisites: [{ kind, subject, value }] });
const LORE = { kind: "talent", item: talent("lore", "focus") };
const RANGER = { kind: "career", item: career("ranger", ["focus", "focus"], { after: ["guide", "scout"] }) };
const A_CAREER = [step("climb"), step("climb"), step("climb"), cardOf("a"), cardOf("b"), LORE];

class Learner extends Table {
  constructor(experience) {
    super(hero("a", { career: scout, state: { experience } }));
  }

  buy = (purchase) =>
    this.move(rules.buy, "a", purchase, purchase.item && stored(TYPES[purchase.kind], purchase.item)).id;
  refused = (purchase) => rules.offerOf(this.load("a"), purchase).refusal?.reason ?? null;
  refund = (id) => refusal(() => this.move(rules.refund, "a", id));
  finish = () => refusal(() => this.move(finishCareer, "a"));
  done = () => careerGoals(this.load("a")).map(({ done }) => done);
}

test("9.3 a skill step above 10 costs double", () => {
  const priceFrom = (value) =>
    rules.offerOf(hero("a", { career: scout, skills: [skill("climb", "agility", value)] }), step("climb")).price;
  expect([9, 10, 11].map(priceFrom)).toEqual([8, 20, 22]);
});

test("9.4 rank goes by the experience earned, which neither buying nor a refund changes", () => {
  expect([0, 11, 12, 35, 36, 500].map((earned) => heroRank(new Learner(earned).load("a")))).toEqual([1, 1, 2, 2, 3, 3]);
  const table = new Learner(12);
  const second = table.buy(cardOf("a", { rank: 2 }));
  expect([2, 3].map((rank) => table.refused(cardOf("b", { rank })))).toEqual([null, "notYetOpen"]);
  table.refund(second);
  expect(heroRank(table.load("a"))).toBe(2);
  expect(refusal(() => new Learner(11).buy(cardOf("a", { rank: 2 })))).toBe("notYetOpen");
});

test.for([
  [asks("card", "a"), cardOf("a")],
  [asks("talent", "lore"), LORE],
  [asks("skill", "climb", 5), step("climb")],
  [asks("attribute", "agility", 6), { kind: "attribute", attribute: "agility" }],
])("9.5 a prerequisite must be bought first, and refunded last (%#)", ([asked, needed]) => {
  const [table, wanted] = [new Learner(30), cardOf("wanted", asked)];
  expect(table.refused(wanted)).toBe("notYetOpen");
  const [first, second] = [table.buy(needed), table.buy(wanted)];
  expect([first, second, first].map(table.refund)).toEqual(["prerequisiteOf", null, null]);
  expect(table.state("a").experience).toBe(30);
});

test("9.5 a step beyond what was asked for can be refunded", () => {
  const table = new Learner(30);
  const [, beyond] = [step("climb"), step("climb"), cardOf("wanted", asks("skill", "climb", 5))].map(table.buy);
  expect(table.refund(beyond)).toBeNull();
});

test("9.5 a career's own are for those who follow it or have finished it, and what is owned stays and works", () => {
  const table = new Learner(99);
  const own = (id) => cardOf(id, { career: "scout" });
  const keen = { kind: "talent", item: talent("keen", "focus", { career: "scout" }) };
  expect(table.refused(cardOf("x", { career: "guide" }))).toBe("notYetOpen");
  for (const purchase of [own("x"), keen, { kind: "career", item: career("clerk", ["focus", "focus"]) }])
    table.buy(purchase);
  expect(rules.heldCards(table.load("a"))).toMatchObject([{ identifier: "x" }]);
  expect(rules.workingTalents(table.load("a"))).toMatchObject([{ identifier: "keen" }]);
  expect(table.refused(own("y"))).toBe("notYetOpen");

  const veteran = new Learner(99);
  A_CAREER.forEach(veteran.buy);
  veteran.finish();
  veteran.buy(RANGER);
  expect(veteran.refused(own("y"))).toBeNull();
});

test("9.6 a career takes three steps in its skills, two cards and a talent, none of them refunded", () => {
  const table = new Learner(99);
  table.buy(step("ride"));
  const last = A_CAREER.map(table.buy).at(-1);
  table.refund(last);
  expect([table.done(), table.finish()]).toEqual([[3, 2, 0], "careerUnfinished"]);
  table.buy(LORE);
  expect([table.finish(), table.finish()]).toEqual([null, "finishedAlready"]);
});

test("9.6 finishing pays the reward, opens what waits for it, and makes earlier purchases final", () => {
  const table = new Learner(40);
  const master = cardOf("master", asks("career", "scout"));
  const bought = A_CAREER.map(table.buy);
  const { experience } = table.state("a");
  expect([RANGER, master].map(table.refused)).toEqual(["notYetOpen", "notYetOpen"]);
  table.finish();
  expect(table.state("a").experience).toBe(experience + 10);
  expect(rules.balanced(table.state("a").ledger, experience + 10 - 40, "id")).toEqual(table.state("a").ledger);
  expect([table.refund(bought[3]), table.refund(table.buy(master))]).toEqual(["careerFinishedSince", null]);
  table.buy(cardOf("c"));
  table.buy(RANGER);
  expect(table.done()).toEqual([0, 0, 0]);
});

test("9.1 a new hero is offered, and may take, nothing that must be grown into", () => {
  const cards = [{}, { career: "scout" }, { career: "guide" }, { rank: 2 }, asks("card", "0")].map(
    (more, index) => cardOf(String(index), more).item,
  );
  const catalogue = {
    careers: [scout, RANGER.item],
    cards,
    skills: [],
    talents: [],
    weapons: [],
    armours: [],
    gear: [],
  };
  const budgets = { attributePoints: 55, characterPoints: 5 };
  const refused = (choices) =>
    rules
      .creationRefusals(
        hero("a"),
        { ...rules.blankBlueprint(budgets), career: "scout", ...choices },
        catalogue,
        budgets,
      )
      .map(({ reason, details }) => `${reason} ${details.name}`);
  expect(rules.choicesFor(catalogue, "scout").cards).toEqual(cards.slice(0, 2));
  expect(rules.firstCareers(catalogue)).toEqual([scout]);
  expect(refused({ cards: ["0", "1", "2", "3", "4"] })).toEqual([2, 3, 4].map((name) => `notForBeginners ${name}`));
  expect(refused({ career: "ranger" })).toEqual([`notForBeginners ${RANGER.item.name}`]);
});

test("what is within reach is one rank, two skill steps or the present career away", () => {
  const a = hero("a", { career: scout, skills: [skill("climb", "agility", 6)] });
  const near = (more) => lacksOf(a, cardOf("x", more).item).map((lack) => isWithinReach(a, lack));
  const close = [{ rank: 2 }, asks("skill", "climb", 8), asks("attribute", "agility", 6), asks("career", "scout")];
  const far = [{ rank: 3 }, asks("skill", "climb", 9), asks("attribute", "agility", 7), { career: "guide" }];
  expect([close.flatMap(near), far.flatMap(near)]).toEqual([Array(4).fill(true), Array(4).fill(false)]);
});
