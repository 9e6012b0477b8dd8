import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import {
  career,
  check,
  effect,
  feat,
  five,
  hero,
  line,
  modifier,
  npc,
  refusal,
  skill,
  Table,
  talent,
  talented,
  weapon,
} from "./table";

const lucky = (id, category = "tactics", more = {}) =>
  talent(id, category, { modifiers: [modifier("fortune", 1)], ...more });
const scout = career("scout", ["focus", "tactics"]);

test("5.1 a talent is Focus, Reputation, Tactics, or unique to one career", () => {
  expect(rules.TALENT_CATEGORIES).toEqual(["focus", "reputation", "tactics", "unique"]);
  const fits = (id) => rules.fitsCareer(talent("knack", "unique", { career: id }), scout);
  expect([fits("scout"), fits("soldier")]).toEqual([true, false]);
});

test("5.2 a hero owns only talents of the career's categories", () => {
  const why = (held, owned) => rules.ownershipRefusal(hero("a", { career: held }), owned)?.reason;
  expect([why(scout, lucky("t", "focus")), why(scout, lucky("t", "reputation")), why(null, lucky("t"))]).toEqual([
    undefined,
    "talentOfOtherCategory",
    "talentNeedsCareer",
  ]);
  expect(why(scout, lucky("t", "unique", { career: "soldier" }))).toBe("talentOfOtherCareer");
});

test("5.2 only socketed talents and the career's unique one work", () => {
  const unique = ["scout", "soldier"].map((id) => lucky(id, "unique", { career: id }));
  const table = new Table(
    hero("a", { career: scout, talents: [lucky("f", "focus"), lucky("t1"), lucky("t2"), ...unique] }),
  );
  const working = () => rules.workingTalents(table.load("a")).map(({ id }) => id);
  const socket = (...args) => refusal(() => table.move(rules.socketTalent, "a", ...args));
  expect(working()).toEqual(["scout"]);
  expect([socket("t1", 0), socket("scout"), socket("t1"), socket("f")]).toEqual([
    "socketDoesNotFit",
    "uniqueNeedsNoSocket",
    null,
    null,
  ]);
  expect(table.pool("a", "strength").fortune).toBe(3);
  expect([socket("t2"), socket("t2", 1)]).toEqual(["socketsFull", null]);
  table.move(rules.emptySocket, "a", 0);
  expect(working()).toEqual(["t2", "scout"]);
});

test("5.3 an active talent counts only when declared, then recharges", () => {
  const table = new Table(talented("a", [lucky("aim", "tactics", { active: true, recharge: 1 })])).startFight();
  const declared = { check: check("strength"), choices: { talents: ["aim"] }, faces: { ...five(3), fortune: [2] } };
  expect([table.pool("a", "strength").fortune, table.pool("a", declared).fortune]).toEqual([0, 1]);
  expect(refusal(() => table.talent("a", "aim"))).toBe("talentNeedsTest");
  table.play("a", declared);
  const inRound = (round) => refusal(() => Object.assign(table, { round }).play("a", declared));
  expect([2, 3].map(inRound)).toEqual(["recharging", null]);
});

test("5.3 a passive or unsocketed talent cannot be declared", () => {
  const table = new Table(talented("a", [lucky("p"), lucky("q"), lucky("spare", "tactics", { active: true })]));
  expect(["p", "spare"].map((id) => refusal(() => table.talent("a", id)))).toEqual(["talentPassive", "talentIdle"]);
});

test("5.4 a boon at three successes on Intelligence, its skills, Animusz and GN included", () => {
  const clever = talent("clever", "tactics", { modifiers: [modifier("boons", 1, { attribute: "intelligence" }, 3)] });
  const table = new Table(talented("a", [clever], { skills: [skill("lore", "intelligence", 5)] }));
  const boons = ({ test }) => rules.verdictOf(test).boons;
  const roll = (successes, tested = check("intelligence")) =>
    table.play("a", { check: tested, faces: five(successes) });
  expect([roll(2), roll(3), roll(3, check("intelligence", "lore")), roll(3, check("memory"))].map(boons)).toEqual([
    0, 1, 1, 0,
  ]);
  expect(boons(table.animusz(roll(2), "a", 2))).toBe(1);
  const dull = new Table(talented("a", [clever], { attributes: { intelligence: 2 } }));
  const short = dull.play("a", { check: check("intelligence"), faces: { trait: [2, 2] } });
  expect([boons(short), boons(dull.followUp(short, "a", "gn", Array(9).fill(2)))]).toEqual([0, 1]);
});

test.for([
  [{ attribute: "strength" }, { attribute: "agility" }],
  [{ skill: "brawl" }, { skill: "climb" }],
  [{ cardType: "melee" }, { cardType: "ranged" }],
  [{ trait: "Heavy" }, { trait: "light" }],
  [{ stance: "conservative" }, { stance: "reckless" }],
  [
    { skill: "brawl", cardType: "melee" },
    { skill: "brawl", cardType: "social" },
  ],
])("5.4 a talent chooses its tests by %j", ([hit, miss]) => {
  const card = feat({ check: check("strength", "brawl") }, { type: "melee", traits: ["heavy"] });
  const dice = (when) =>
    new Table(talented("a", [talent("t", "tactics", { modifiers: [modifier("trait", 2, when)] })])).pool("a", { card });
  expect([dice(hit).trait, dice(miss).trait]).toEqual([6, 4]);
});

test("5.4 a talent removes misfortune dice down to none, and changes a derived value", () => {
  const steady = talent("t", "tactics", {
    modifiers: [modifier("lessMisfortune", 2)],
    bonuses: [{ stat: "life", amount: 3 }],
  });
  const table = new Table(talented("a", [steady]));
  expect(
    [1, 2, 3].map((misfortune) => table.pool("a", { card: feat({ difficulty: { misfortune } }) }).misfortune),
  ).toEqual([0, 0, 1]);
  expect(rules.lifeOf(table.load("a")).max).toBe(23);
});

test("5.4 a talent's damage counts once for each target, on a pass", () => {
  const hit = effect("damage", "target", 1);
  const card = feat({ success: [line(0, hit, hit)], boons: [line(1, hit)] });
  const dealt = (successes) => {
    const table = new Table(
      talented("a", [talent("t", "tactics", { modifiers: [modifier("damage", 4)] })]),
      npc("b"),
      npc("c"),
    );
    table.play("a", { card, targets: ["b", "c"], faces: five(successes, { boons: 1 }) });
    return [table.state("b").wounds, table.state("c").wounds];
  };
  expect([dealt(2), dealt(3)]).toEqual([
    [1, 1],
    [7, 7],
  ]);
});

test("5.4 an active talent has effects, and one declared in an answer strikes with the answerer's weapon", () => {
  const riposte = lucky("riposte", "tactics", { active: true, effects: [effect("weaponDamage", "target", 1)] });
  const table = new Table(
    talented("a", [riposte], { weapons: [weapon("knife", 3)] }),
    npc("b", { weapons: [weapon("maul", 8)] }),
  );
  table.talent("a", "riposte", ["b"]);
  expect(table.state("b").wounds).toBe(4);
  const action = table.play("b", {
    check: check("strength"),
    opposedBy: check("agility"),
    targets: ["a"],
    faces: five(3),
  });
  table.answer(action, "a", { ...five(0), fortune: [3] }, { talents: ["riposte"] });
  expect(table.state("b").wounds).toBe(8);
});
