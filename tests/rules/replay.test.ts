import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules";
import { arena, attacks, fightEvents, secondThoughts } from "./random-fights";
import {
  amend,
  amendments,
  CAST,
  count,
  holds,
  list,
  start,
  starts,
  tableOf,
  unlessRefused,
  worlds,
} from "./random-play";
import { card, damage, effect, feat, five, hero, line, npc, party, refusal, Table, weapon } from "./table";

const world = () => new Table(hero("a"), hero("b"), npc("n"), party(["a", "b"])).startFight();
const life = (table) => rules.lifeOf(table.load("n")).value;
const play = (table, ...effects) => table.play("a", { card: card({ success: [line(0, ...effects)] }), targets: ["n"] });
const hit = (table, amount) => play(table, damage(amount));
const heal = (table, amount) => play(table, effect("heal", "target", amount));
const shake = (table, rounds) => play(table, effect("shaken", "target", rounds));

describe("on 20 Life", () => {
  test("two hits of 12, and the first undone, leave 8", () => {
    const table = world();
    const [first] = [hit(table, 12), hit(table, 12)];
    table.undo(first);
    expect(life(table)).toBe(8);
  });

  test("the same with 5 healed before the Undo leave 13", () => {
    const table = world();
    const [first] = [hit(table, 12), hit(table, 12), heal(table, 5)];
    table.undo(first);
    expect(life(table)).toBe(13);
  });

  test("two hits of 12, and the first cut to 2 by a follow-up, leave 6", () => {
    const table = world();
    const played = feat({ success: [line(0, damage(12)), line(1, damage(2))] });
    const first = table.play("a", { card: played, targets: ["n"], faces: five(3) });
    hit(table, 12);
    table.animusz(first, "a", 2);
    expect(life(table)).toBe(6);
  });

  test("a late Apply counts from when it was applied", () => {
    const table = world();
    const waiting = table.play("a", { card: card({ success: [line(0, damage(5))] }), targets: ["n"], scope: "user" });
    const [blow] = [hit(table, 2), heal(table, 9), table.apply(waiting)];
    table.undo(blow);
    expect(life(table)).toBe(15);
  });

  test("an edit by hand between two hits is replayed with them", () => {
    const table = world();
    const first = hit(table, 12);
    table.edit("n", { wounds: 15 });
    hit(table, 12);
    table.undo(first);
    expect(life(table)).toBe(5);
  });

  test("a hit whose steps have left the history is still undone exactly", () => {
    const table = world();
    const first = hit(table, 3);
    for (let turn = 1; turn < rules.MAX_HISTORY; turn++) hit(table, turn === 1 ? 18 : 0);
    expect(table.state("n").history.wounds).toHaveLength(rules.MAX_HISTORY);
    table.undo(first);
    expect(life(table)).toBe(2);
  });
});

test("shaken 3, then shaken 1: undoing the first leaves the second", () => {
  const table = world();
  const [first] = [shake(table, 3), shake(table, 1)];
  table.undo(first);
  expect(table.state("n").conditions.shaken).toMatchObject({ until: 2 });
});

test("shaken 1, then shaken 3: undoing both in that order leaves neither", () => {
  const table = world();
  for (const action of [shake(table, 1), shake(table, 3)]) table.undo(action);
  expect(table.statuses("n")).toEqual([]);
});

test("undoing the gift that let a later one fill the pool takes the deal back", () => {
  const table = world();
  const [first] = [1, 1].map((amount) => table.reported(rules.awardFortune, "party", amount));
  table.undo(first);
  expect(["a", "b", "party"].map((id) => table.state(id).fortune)).toEqual([0, 0, 1]);
});

test("the end of a fight clears the history", () => {
  const table = world();
  hit(table, 3);
  table.endFight();
  expect(Object.values(table.state("a").history).flat()).toEqual([]);
});

describe("a receipt of format 1", () => {
  /** As the first release left an action: results alone on the receipt, and no history on the actors. */
  function aged(table, action) {
    for (const change of action.receipt.changes) delete change.asked;
    for (const epoch of action.receipt.epochs) epoch.sleeps = null;
    action.receipt.changes = action.receipt.changes.filter(({ from, to, cause }) => cause !== "cost" || from !== to);
    for (const uuid of table.actors.keys()) table.edit(uuid, { history: {} });
    return action;
  }

  test("is undone exactly under a later hit", () => {
    const table = world();
    const first = aged(table, hit(table, 12));
    hit(table, 12);
    table.undo(first);
    expect(life(table)).toBe(8);
  });

  test.for([
    [0, 1],
    [1, 0],
  ])("two of them, undone in the order %i and %i, leave nothing", (order) => {
    const table = world();
    const before = table.snapshot().n;
    const actions = [12, 5].map((amount) => aged(table, play(table, damage(amount), effect("stress", "target", 2))));
    for (const index of order) table.undo(actions[index]);
    expect(table.snapshot().n).toEqual(before);
  });

  test("takes a follow-up, and then an Undo", () => {
    const table = world();
    const played = feat({ success: [line(0, damage(5)), line(1, damage(7))] });
    const action = aged(table, table.play("a", { card: played, targets: ["n"], faces: five(3) }));
    table.edit("n", { wounds: 8 });
    table.animusz(action, "a", 2);
    expect(life(table)).toBe(10);
    table.undo(action);
    expect([life(table), table.state("a").animuszSpent]).toEqual([17, 0]);
  });

  test("of a fight's first card leaves a change of stance paid while another card stands", () => {
    const table = world();
    const [first] = ["x", "y"].map((id) => aged(table, table.play("a", { card: card({}, { id }) })));
    table.undo(first);
    expect(rules.stanceCost(table.load("a"))).toBe(1);
  });
});

describe("items", () => {
  const javelins = { _id: "j", type: "weapon", name: "Javelins", system: weapon("j", 5, { quantity: 2 }) };
  const give = (table) => table.reported(rules.set, "a", "item.j", javelins);
  const useUp = (table) => table.reported(rules.add, "a", "items.j.quantity", -1);
  const held = (table) => table.load("a").weapons.map(({ name, quantity }) => [name, quantity]);

  test("are created, used up and removed by a receipt, and Undo takes each back", () => {
    const table = world();
    const [given, first, second] = [give(table), useUp(table), useUp(table)];
    expect(held(table)).toEqual([["Javelins", 0]]);
    table.undo(first);
    const removed = table.reported(rules.set, "a", "item.j", null);
    expect(held(table)).toEqual([]);
    table.undo(removed);
    expect(held(table)).toEqual([["Javelins", 1]]);
    table.undo(second);
    table.undo(given);
    expect(table.load("a").items).toEqual([]);
  });

  test("that were given cannot be taken back once used, but can once renamed", () => {
    const table = world();
    const [given, used] = [give(table), useUp(table)];
    expect(refusal(() => table.undo(given))).toBe("changedOn");
    table.undo(used);
    table.move(rules.set, "a", "item.j", { ...javelins, name: "Darts" });
    table.undo(given);
    expect(held(table)).toEqual([]);
  });
});

const who = fc.constantFrom(...CAST);
const plainMoves = fc.oneof(
  fc.tuple(fc.constant("awardFortune"), fc.constantFrom("party", "party", "a"), count(-2, 4)),
  fc.tuple(fc.constant("moveMeter"), fc.constant("party"), fc.constant("tension"), count(-4, 5)),
  fc.tuple(fc.constant("moveMeter"), who, fc.constant("meters.favour"), count(-2, 3)),
  fc.tuple(fc.constant("moveMeter"), fc.constant("chase"), fc.constant("progress"), count(-2, 4)),
  fc.tuple(fc.constant("setCondition"), who, fc.constantFrom(...rules.BASIC_CONDITIONS), fc.constantFrom(null, 1, 3)),
  fc.tuple(fc.constant("changeStance"), who, fc.constantFrom(...rules.STANCES)),
  fc.tuple(fc.constant("awardExperience"), who, count(1, 6)),
  fc.tuple(fc.constant("setRecharge"), who, fc.constant("x"), fc.constant(0)),
  fc.tuple(fc.constantFrom("catchBreath", "sleep"), who),
);
const events = list(
  fc.record({
    pick: count(0, 9),
    event: fc.oneof(
      { weight: 4, arbitrary: fc.record({ begins: starts }) },
      { weight: 2, arbitrary: fc.record({ plain: plainMoves }) },
      { weight: 2, arbitrary: fc.record({ amends: amendments }) },
      { weight: 3, arbitrary: fc.constant({ undoes: true }) },
    ),
  }),
  14,
  8,
);

const costsOf = ({ receipt }) =>
  receipt.changes.filter(({ cause }) => cause === "cost").map(({ who, field, asked }) => [who, field, asked]);

/** Plays the events, and logs each thing that happened: to which action, and how that action then stood. */
function playAll(table, all) {
  const [actions, log] = [[], []];
  for (const { pick, event } of all) {
    const standing = actions.filter(({ receipt }) => !receipt.undone);
    const earlier = standing[pick % standing.length];
    const paid = event.amends && earlier ? costsOf(earlier).map((cost) => JSON.stringify(cost)) : [];
    const action = unlessRefused(() => {
      if (event.begins) return start(table, event.begins);
      if (event.plain) return table.reported(rules[event.plain[0]], ...event.plain.slice(1));
      if (event.undoes) return void (earlier && table.undo(earlier));
      return earlier?.test && amend(table, earlier, event.amends);
    });
    if (!action) continue;
    if (!event.amends) actions.push(action);
    const costs = costsOf(action).filter((cost) => !paid.includes(JSON.stringify(cost)));
    log.push({ action, plain: event.plain, then: structuredClone(action), costs });
  }
  return log;
}

/** Plays a logged event afresh, with the dice that it had. False if it would now cost or carry over otherwise, or fire other marks. */
function playAgain(table, receipts, { plain, then, costs }) {
  const earlier = receipts.get(then.id) ?? rules.blankTestReceipt(0);
  const made = (draft) => {
    if (plain) rules[plain[0]](draft, draft.find(plain[1]), ...plain.slice(2));
    else for (const [who, field, asked] of costs) rules.perform(draft, draft.find(who), field, asked, "cost");
    return plain ? rules.withChanges(earlier, draft) : rules.settle(draft, then.test, earlier, then.receipt.scope);
  };
  const receipt = unlessRefused(() => table.run(made, then.id, earlier.changes));
  receipts.set(then.id, receipt);
  const terms = ({ changes }) =>
    changes
      .filter(({ cause }) => /cost|mark|carry/.test(cause))
      .map(({ who, field, cause, asked }) => `${who} ${field} ${cause} ${cause === "carry" ? asked.amount : ""}`)
      .sort();
  return !!receipt && rules.same(terms(receipt), terms(then.receipt));
}

test("10.2 undoing any actions, in any order, equals never having played them, given the same dice", () => {
  let [compared, outOfOrder] = [0, 0];
  holds(400, worlds, fc.boolean(), events, (setting, marked, all) => {
    const table = tableOf({ ...setting, marks: marked ? setting.marks : [] });
    const never = table.copy();
    const log = playAll(table, all);
    const standing = log.filter(({ action }) => !action.receipt.undone);
    const receipts = new Map();
    // A later action keeps what it paid and the marks that it fired, so where those would differ there is nothing to compare.
    if (log.some(({ action }) => action.receipt.unreversed.length)) return;
    if (!standing.every((entry) => playAgain(never, receipts, entry))) return;
    expect(table.snapshot()).toEqual(never.snapshot());
    compared++;
    if (log.slice(0, log.indexOf(standing.at(-1))).some(({ action }) => action.receipt.undone)) outOfOrder++;
  });
  expect(compared).toBeGreaterThan(320);
  expect(outOfOrder).toBeGreaterThan(200);
});

/** Counts how often standing actions hold a reaction, damage carried over and a boss's mark. */
function tallyFeatures(seen, actions) {
  for (const { test, receipt } of actions) {
    seen.reacted += Number(test.targets.some(({ reaction }) => reaction));
    seen.carried += Number(receipt.changes.some(({ cause }) => cause === "carry"));
    seen.marked += receipt.marks.length;
  }
}

test("10.2 so it does with reactions, damage that carries over and a boss's marks", () => {
  const seen = { reacted: 0, carried: 0, marked: 0 };
  holds(120, fightEvents, (all) => {
    const table = arena();
    const never = table.copy();
    const log = playAll(table, all);
    const standing = log.filter(({ action }) => !action.receipt.undone);
    const receipts = new Map();
    if (!standing.every((entry) => playAgain(never, receipts, entry))) return;
    expect(table.snapshot()).toEqual(never.snapshot());
    if (standing.length < log.length) tallyFeatures(seen, new Set(standing.map(({ action }) => action)));
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

test("8.10 reactions, Animusz, GN and Apply, in any order, end as if the last dice had been there from the start", () => {
  const seen = { reacted: 0, carried: 0, marked: 0 };
  holds(120, attacks, list(secondThoughts, 5, 2), (attack, thoughts) => {
    const table = arena();
    const atOnce = table.copy();
    const all = [{ begins: attack }, ...[...thoughts, { move: "apply" }].map((amends) => ({ amends }))];
    const action = playAll(
      table,
      all.map((event) => ({ pick: 0, event })),
    )[0]?.action;
    if (!action) return;
    playAgain(atOnce, new Map(), { then: action, costs: costsOf(action) });
    expect(table.snapshot()).toEqual(atOnce.snapshot());
    tallyFeatures(seen, [action]);
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

test("any history of hits and healing, with any of them undone, ends where the rest alone would", () => {
  holds(500, list(fc.tuple(count(-12, 15), fc.option(count(0, 99), { freq: 2 })), 8, 2), (blows) => {
    const table = world();
    const actions = blows.map(([amount, turn]) => ({
      turn,
      action: amount < 0 ? heal(table, -amount) : hit(table, amount),
    }));
    for (const { action } of actions.filter(({ turn }) => turn !== null).sort((a, b) => a.turn - b.turn))
      table.undo(action);
    const left = blows.reduce(
      (now, [amount, turn]) => (turn === null ? Math.min(20, Math.max(0, now - amount)) : now),
      20,
    );
    expect(life(table)).toBe(left);
  });
});
