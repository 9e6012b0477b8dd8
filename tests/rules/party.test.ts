import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import {
  card,
  effect,
  hero,
  line,
  modifier,
  npc,
  moveTension,
  party,
  refusal,
  stress,
  Table,
  talent,
  talented,
} from "./table";

const trio = (more) => new Table(hero("a"), hero("b"), hero("c"), party(["a", "b", "c"], more));
const fortunes = (table) => ["a", "b", "c", "party"].map((id) => table.state(id).fortune);
const moved = (table, delta) => table.move(moveTension, "party", delta).map(({ at }) => at);

test("6.1 the party card brings the marks, the ability and the sockets", () => {
  const bare = {
    ...party(["a"], { marks: [line(1, stress(1))], ability: [stress(1)], sockets: ["tactics"] }),
    card: null,
  };
  const table = new Table(talented("a", [talent("t", "tactics")]), bare);
  expect(moved(table, 1)).toEqual([]);
  expect(refusal(() => table.ability("a"))).toBe("noAbility");
  expect(refusal(() => table.run((draft) => rules.lendTalent(draft, draft.find("party"), draft.find("a"), "t")))).toBe(
    "socketDoesNotFit",
  );
});

test("6.2 a mark fires when reached from below, and the meter runs from 0 to 10", () => {
  const table = trio({ marks: [line(9, stress(2)), line(5, stress(1))] });
  expect([4, 1, 1, -1, -1, 10].map((delta) => moved(table, delta))).toEqual([[], [5], [], [], [], [5, 9]]);
  expect(table.snapshot()).toMatchObject({ a: { stress: 4 }, c: { stress: 4 }, party: { tension: 10 } });
  for (const delta of [-7, -7]) moved(table, delta);
  expect(table.state("party").tension).toBe(0);
});

test("6.2 a mark that moves the meter fires nothing and stops nothing", () => {
  const meter = (amount) => trio({ marks: [line(5, effect("tension", "party", amount)), line(9, stress(1))] });
  const [raising, resetting] = [meter(4), meter(-10)];
  expect([moved(raising, 5), raising.state("party").tension]).toEqual([[5], 9]);
  expect([moved(resetting, 9), resetting.state("party").tension]).toEqual([[5, 9], 0]);
});

test("6.2 an action's changes of tension are one move, and an undo fires nothing", () => {
  const table = trio({ marks: [line(5, stress(1))], tension: 4 });
  const tense = (...amounts) =>
    table.play("a", { card: card({ success: [line(0, ...amounts.map((by) => effect("tension", "party", by)))] }) });
  expect(tense(2, -2).receipt.marks).toEqual([]);
  table.edit("party", { tension: 5 });
  table.undo(tense(-1));
  expect(table.snapshot()).toMatchObject({ a: { stress: 0 }, party: { tension: 5 } });
});

test("6.3 the pool is dealt when it matches the members, and the rest stays", () => {
  const after = (points) => {
    const table = trio();
    table.move(rules.awardFortune, "party", points);
    return fortunes(table);
  };
  expect([2, 3, 7].map(after)).toEqual([
    [0, 0, 0, 2],
    [1, 1, 1, 0],
    [2, 2, 2, 1],
  ]);
  const empty = new Table(party([]));
  empty.move(rules.awardFortune, "party", 4);
  expect(empty.state("party").fortune).toBe(4);
});

test("6.3 a member's leaving can fill the pool", () => {
  const table = trio({ fortune: 2 });
  table.move(rules.leaveParty, "party", "c");
  expect(fortunes(table)).toEqual([1, 1, 0, 0]);
});

test("6.4 any member uses the ability, once per game session for the whole party", () => {
  const table = new Table(
    hero("a"),
    hero("b", { state: { fatigue: 3 } }),
    hero("x"),
    party(["a", "b"], { ability: [effect("fatigue", "self", -2)] }),
  );
  const use = (id) => refusal(() => table.ability(id));
  expect([use("x"), use("b"), use("a"), table.state("b").fatigue]).toEqual(["notMember", null, "abilityUsed", 1]);
  table.move(rules.startSession, "party");
  expect(use("a")).toBe(null);
});

const drill = (more) => talent("drill", "tactics", { modifiers: [modifier("fortune", 1)], ...more });

function lending(lent, other = hero("b", { state: { fortune: 1 } })) {
  const table = new Table(
    talented("a", [lent]),
    other,
    hero("x"),
    party(["a", "b"], { sockets: ["focus", "tactics"] }),
  );
  table.run((draft) => rules.lendTalent(draft, draft.find("party"), draft.find("a"), lent.id));
  return table;
}

test("6.5 a lent talent serves every member, leaves its lender's socket, and returns with the lender", () => {
  const table = lending(drill());
  const dice = () => ["a", "b", "x"].map((id) => table.pool(id, "strength").fortune);
  const socket = () => refusal(() => table.move(rules.socketTalent, "a", "drill"));
  expect([dice(), table.state("a").sockets[0], socket()]).toEqual([[1, 1, 0], "", "talentLent"]);
  table.move(rules.leaveParty, "party", "a");
  expect([socket(), dice()]).toEqual([null, [1, 0, 0]]);
});

test("6.5 a lent talent has one recharge, which any member can shorten", () => {
  const table = lending(drill({ active: true, recharge: 2, effects: [effect("guarded", "self", 1)] }));
  table.talent("b", "drill");
  expect(["a", "b"].map((id) => refusal(() => table.talent(id, "drill")))).toEqual(["recharging", "recharging"]);
  table.move(rules.buyRecharge, "b", { id: "drill", owner: "a" }, 1);
  expect([table.left("a", "drill"), table.state("b").fortune, table.statuses("b")]).toEqual([1, 0, ["guarded"]]);
});

const hardy = talent("hardy", "tactics", { bonuses: [{ stat: "life", amount: 4 }] });

test.for([
  ["is taken back", (draft) => rules.returnTalent(draft, draft.find("party"), 1)],
  ["leaves with its lender", (draft) => rules.leaveParty(draft, draft.find("party"), "a")],
  ["loses its party card", (draft) => rules.changePartyCard(draft, draft.find("party"), { _id: "new" })],
])("6.5 a lent talent that %s takes its owner's free socket, and goes on working", ([, move]) => {
  const table = lending(hardy);
  table.run(move);
  expect(["a", "b"].map((id) => rules.lifeOf(table.load(id)).max)).toEqual([24, 20]);
});

test("6.5 any member's rest readies a lent talent", () => {
  for (const rest of [rules.catchBreath, rules.sleep]) {
    const table = lending(drill({ active: true, recharge: 2, effects: [effect("stress", "self", -1)] }));
    table.talent("a", "drill");
    table.move(rest, "b");
    expect(table.left("a", "drill")).toBe(0);
  }
});

test("8.4 a talent stays where it is if moving it would put its owner or a member down", () => {
  const alone = new Table(talented("a", [hardy], { state: { wounds: 21 } }));
  const unsocket = (draft, a) => rules.withoutDowning(draft, a, () => rules.emptySocket(draft, a, 0));
  const table = lending(hardy, hero("b", { state: { wounds: 21 } }));
  const takeBack = (draft, held) => rules.withoutDowning(draft, held, () => rules.returnTalent(draft, held, 1));
  const tries = () => [refusal(() => alone.move(unsocket, "a")), refusal(() => table.move(takeBack, "party"))];
  expect(tries()).toEqual(["wouldGoDown", "wouldGoDown"]);
  alone.edit("a", { wounds: 19 });
  table.edit("b", { wounds: 19 });
  expect(tries()).toEqual([null, null]);
});

test("6.5 two copies of a talent count once, and another's lent talent is not pushed out", () => {
  const table = lending(drill(), talented("b", [{ ...drill(), id: "copy" }]));
  expect(table.pool("b", "strength").fortune).toBe(1);
  expect(
    refusal(() => table.run((draft) => rules.lendTalent(draft, draft.find("party"), draft.find("b"), "copy"))),
  ).toBe("socketTaken");
});

test("6.5 a hero is in one party at most, and an NPC in none", () => {
  const table = new Table(hero("a"), npc("n"), party(["a"]), party([], { uuid: "other" }));
  const join = (id) => refusal(() => table.run((draft) => rules.joinParty(draft, draft.find("other"), draft.find(id))));
  expect([join("a"), join("a"), join("n")]).toEqual([null, "alreadyMember", "onlyHeroesJoin"]);
  expect([table.state("party").members, table.state("other").members]).toEqual([[], ["a"]]);
});
