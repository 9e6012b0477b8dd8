import fc from "fast-check";
import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import {
  armour,
  card,
  check,
  DAY,
  effect,
  feat,
  five,
  line,
  modifier,
  npc,
  party,
  SEED,
  Table,
  talent,
  talented,
  weapon,
} from "./table";

const { constantFrom: oneOf, record } = fc;
const CAST = ["a", "b", "c", "n"];
const count = (min, max) => fc.integer({ min, max });
const list = (entry, maxLength, minLength = 0) => fc.array(entry, { minLength, maxLength, size: "max" });

const SIGNED = ["weaponDamage", "fatigue", "stress", "fortune", "tension", "recharge"];
const effects = list(
  fc
    .tuple(
      oneOf(...rules.EFFECT_KINDS, "tension", "tension", "fortune", "stress"),
      oneOf(...rules.RECIPIENTS),
      count(-3, 6),
    )
    .map(([kind, on, amount]) => effect(kind, on, SIGNED.includes(kind) ? amount : Math.abs(amount))),
  3,
  1,
);
const lines = (min, max) =>
  list(
    fc.tuple(count(min, max), effects).map(([at, all]) => line(at, ...all)),
    3,
    1,
  );
const cards = record({
  check: oneOf(check("strength"), check("memory"), check("strength"), check("")),
  opposedBy: oneOf(check(""), check("agility")),
  mis: count(1, 4),
  recharge: count(0, 2),
  success: lines(0, 2),
  boons: lines(1, 2),
  banes: lines(1, 2),
}).chain((face) =>
  record({ id: oneOf("x", "y", "z"), type: oneOf("melee", "support") }).map((shared) => card(face, shared)),
);

const worlds = record({
  marks: lines(1, 6),
  ability: effects,
  tension: count(0, 5),
  fortune: count(0, 2),
  rally: effects,
  fight: fc.boolean(),
});

function tableOf({ rally, fight, ...company }) {
  const talents = [
    talent("rally", "tactics", { active: true, recharge: 1, effects: rally, modifiers: [modifier("fortune", 1)] }),
    talent("knack", "tactics", { modifiers: [modifier("boons", 1, {}, 3), modifier("damage", 1)] }),
  ];
  const kit = {
    attributes: { intuition: 18, memory: 2 },
    weapons: [weapon("axe", 5)],
    armours: [armour("mail", { armour: 2 })],
  };
  const heroes = ["a", "b", "c"].map((id, index) =>
    talented(id, talents, { ...kit, state: { fortune: index, wounds: 7 * index } }),
  );
  const table = new Table(...heroes, npc("n", kit), party(["a", "b", "c"], { ...company, sockets: ["tactics"] }));
  return fight ? table.startFight() : table;
}

const who = oneOf(...CAST);
const dice = list(count(1, 6), 8, 8);
const facesFor = (pool, faces) => {
  let next = 0;
  return rules.recordOf(rules.POOL_KINDS, (kind) =>
    Array.from({ length: pool?.[kind] ?? 0 }, () => faces[next++ % faces.length]),
  );
};

const starts = record({
  move: oneOf("card", "card", "card", "card", "talent", "ability"),
  who,
  card: cards,
  targets: fc.subarray(CAST, { minLength: 1 }),
  dice,
  fortune: oneOf(0, 0, 0, 1),
  declare: oneOf([], [], ["rally"]),
  scope: oneOf("all", "all", "user", "none"),
});
const amendments = record({
  move: oneOf("animusz", "animusz", "answer", "answer", "answer", "gn", "close", "apply"),
  side: count(0, 3),
  dice,
  declare: oneOf([], [], ["rally"]),
});
const others = record({
  move: oneOf(
    "round",
    "round",
    "fight",
    "sleep",
    "breath",
    "stance",
    "buy",
    "award",
    "tension",
    "lend",
    "session",
    "undo",
    "wounds",
  ),
  who,
  amount: count(-2, 4),
});
const moves = list(record({ pick: count(0, 2), step: fc.oneof(starts, amendments, amendments, others) }), 14, 4);

/** Runs a move, and gives undefined if the rules refuse it. */
function unlessRefused(move) {
  try {
    return move();
  } catch (error) {
    if (!(error instanceof rules.Refusal)) throw error;
  }
}

function start(table, step, scope = step.scope) {
  return table.act((draft, stamp) => {
    const [user, targets] = [draft.find(step.who), step.targets.map(draft.find)];
    if (step.move === "talent") return rules.useTalent(draft, user, "rally", targets, stamp);
    if (step.move === "ability") return rules.useAbility(draft, draft.find("party"), user, targets, stamp);
    const plan = table.plan(
      step.who,
      { ...step, choices: { fortune: step.fortune, talents: step.declare } },
      draft.find,
    );
    return rules.beginTest(draft, plan, facesFor(plan.built?.pool, step.dice), stamp);
  }, scope);
}

function amend(table, action, step) {
  const { test } = action;
  const sides = step.move === "answer" ? test.targets : rules.participantsOf(test).filter(({ roll }) => roll);
  const side = sides[step.side % sides.length] ?? test.user;
  if (step.move === "close") return table.close(action);
  if (step.move === "apply") return table.apply(action);
  if (step.move === "animusz") return table.animusz(action, side.uuid, ...step.dice.slice(0, 3));
  if (step.move === "gn") return table.followUp(action, side.uuid, "gn", Array(rules.verdictOf(test).gnDice).fill(2));
  return table.amend(action, (draft) => {
    const [character, choices] = [draft.find(side.uuid), { talents: step.declare }];
    const faces = facesFor(rules.answerPool(test, character, choices).pool, step.dice);
    return rules.addAnswer(draft, test, character, choices, faces, DAY);
  });
}

const OTHERS = {
  round: (table, { amount }) => table.round && (table.round = Math.max(1, table.round + Math.sign(amount))),
  fight: (table) => (table.round ? table.endFight() : table.startFight()),
  sleep: (table, step) => table.move(rules.sleep, step.who),
  breath: (table, step) => table.move(rules.catchBreath, step.who),
  stance: (table, step) => table.move(rules.changeStance, step.who, rules.otherStance(table.state(step.who).stance)),
  buy: (table, step) => table.move(rules.buyRecharge, step.who, { id: "x", owner: step.who }, 1),
  award: (table, { amount }) => table.move(rules.awardFortune, "party", amount),
  tension: (table, { amount }) => table.move(rules.moveTension, "party", amount),
  lend: (table, step) =>
    table.run((draft) => rules.lendTalent(draft, draft.find("party"), draft.find(step.who), "rally")),
  session: (table) => [...CAST, "party"].forEach((id) => table.move(rules.startSession, id), table.session++),
  wounds: (table, step) => table.edit(step.who, { wounds: 4 * Math.abs(step.amount) }),
  undo: (table, _, action) => action && table.undo(action),
};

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

const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: SEED, numRuns });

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
      for (const cost of receipt.changes) if (cost.cause === "cost") rules.replay(draft, cost);
      return rules.settle(draft, final, rules.blankReceipt(origin.session), receipt.scope);
    });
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
