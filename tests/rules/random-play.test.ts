import fc from "fast-check";
import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import {
  amend,
  amendments,
  CAST,
  count,
  holds,
  list,
  moves,
  OTHERS,
  start,
  starts,
  tableOf,
  unlessRefused,
  worlds,
} from "./random-play";
import { effect, feat, five, line } from "./table";

const { constantFrom: oneOf } = fc;

function playOut(table, steps, afterEach = () => {}) {
  const actions = [];
  for (const { pick, step } of steps) {
    const action = actions.at(-1 - (pick % (actions.length || 1)));
    unlessRefused(() => {
      if (step.card) actions.push(start(table, step));
      else if (OTHERS[step.move]) OTHERS[step.move](table, step, action);
      else if (action) amend(table, action, step);
    });
    afterEach(actions);
  }
  return table;
}

test("in random play no counter leaves its bounds, the pool stays dealt, and settling again changes nothing", () => {
  holds(200, worlds, moves, (world, steps) => {
    const table = tableOf(world);
    playOut(table, steps, (actions) => {
      const states = table.snapshot();
      const numbers = Object.values(states).flatMap((state) => [
        ...rules.COUNTERS.map((counter) => state[counter] ?? 0),
        ...Object.values(state.recharge ?? {}).map(({ rounds }) => rounds),
      ]);
      expect(numbers.filter((value) => !Number.isInteger(value) || value < 0)).toEqual([]);
      expect(Math.max(...CAST.map((id) => states[id].wounds))).toBeLessThanOrEqual(20);
      expect(states.party.tension).toBeLessThanOrEqual(10);
      expect(states.chase.progress).toBeLessThanOrEqual(6);
      expect(CAST.flatMap((id) => Object.values(states[id].meters)).filter((held) => held < 0 || held > 4)).toEqual([]);
      for (const { receipt } of actions) {
        const written = (mark) => `${rules.causeOfMark(mark)} ${JSON.stringify(mark.effects)}`;
        expect(new Set(receipt.marks.map(written)).size).toBe(receipt.marks.length);
      }
      expect(states.party.fortune).toBeLessThan(3);
      for (const action of actions) table.amend(action, (_, same) => same);
      expect(table.snapshot()).toEqual(states);
    });
  });
});

/** Plays an action and its amendments on a table that random play has left behind. */
const actionProperty = (verify) =>
  holds(400, worlds, moves, starts, list(amendments, 7, 3), (world, history, first, later) => {
    const table = playOut(tableOf(world), history.slice(0, 4));
    const origin = table.copy();
    const action = unlessRefused(() => start(table, first));
    fc.pre(!!action);
    for (const step of later) unlessRefused(() => amend(table, action, step));
    verify(table, action, origin);
  });

test("an action with all its follow-ups, undone, leaves the table as it was", () => {
  actionProperty((table, action, origin) => {
    expect(table.undo(action).unreversed).toEqual([]);
    expect(table.snapshot()).toEqual(origin.snapshot());
  });
});

test("settling step by step equals paying the costs and settling the final result once", () => {
  actionProperty((table, { test: final, receipt }, origin) => {
    const direct = origin.run((draft) => {
      for (const cost of receipt.changes)
        if (cost.cause === "cost") rules.perform(draft, draft.find(cost.who), cost.field, cost.asked, "cost");
      return rules.settle(draft, final, rules.blankTestReceipt(origin.session), receipt.scope);
    }, final.use);
    expect(table.snapshot()).toEqual(origin.snapshot());
    expect(receipt.marks).toEqual(direct.marks);
  });
});

/** Cards that crowd the same few counters, so that a better margin often upsets a mark or a deal already made. */
const crowded = list(
  fc
    .tuple(oneOf("tension", "fortune", "stress"), oneOf("party", "party", "self"), count(-3, 4))
    .map((parts) => effect(...parts)),
  3,
  1,
);

test("a margin raised by Animusz after marks and deals leaves the table as if it had been rolled at once", () => {
  holds(300, worlds, list(crowded, 4, 4), oneOf("all", "user"), (world, [first, second, atFive, atSeven], scope) => {
    const table = tableOf({ ...world, tension: 4, marks: [line(5, ...atFive), line(7, ...atSeven)] });
    const direct = table.copy();
    const played = feat({ success: [line(0, ...first), line(1, ...second)] });
    const action = table.play("a", { card: played, faces: five(3), scope });
    table.apply(table.animusz(action, "a", 2));
    direct.play("a", { card: played, faces: five(4) });
    const counters = (states) =>
      Object.values(states).map(({ tension, fortune, stress }) => [tension, fortune, stress]);
    expect(counters(table.snapshot())).toEqual(counters(direct.snapshot()));
  });
});

test("several actions, undone last first, leave the table as it was", () => {
  holds(150, worlds, list(fc.tuple(starts, list(amendments, 3)), 4, 2), (world, turns) => {
    const table = tableOf(world);
    const before = table.snapshot();
    const actions = turns.flatMap(([first, later]) => {
      const action = unlessRefused(() => start(table, first));
      if (action) for (const step of later) unlessRefused(() => amend(table, action, step));
      return action ?? [];
    });
    for (const action of actions.toReversed()) expect(table.undo(action).unreversed).toEqual([]);
    expect(table.snapshot()).toEqual(before);
  });
});
