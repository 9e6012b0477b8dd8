// Random worlds, cards and moves for the property tests.
import fc from "fast-check";
import * as rules from "../../src/rules";
import { chosenReaction } from "../../src/rules/actions/reaction-offers";
import { addReaction } from "../../src/rules/actions/reactions";
import {
  armour,
  card,
  career,
  check,
  DAY,
  effect,
  line,
  meter,
  modifier,
  moveTension,
  npc,
  party,
  SEED,
  Table,
  talent,
  talented,
  tracker,
  weapon,
} from "./table";

const { constantFrom: oneOf, record } = fc;
export const CAST = ["a", "b", "c", "n"];
export const count = (min, max) => fc.integer({ min, max });
export const list = (entry, maxLength, minLength = 0) => fc.array(entry, { minLength, maxLength, size: "max" });

const SIGNED = ["weaponDamage", "fatigue", "stress", "fortune", "tension", "recharge", "meter", "tracker"];
const NAMED = { meter: { subject: "favour" }, tracker: { subject: "chase" } };
const effects = list(
  fc
    .tuple(
      oneOf(...rules.EFFECT_KINDS, "tension", "tension", "fortune", "stress", "meter", "tracker"),
      oneOf(...rules.RECIPIENTS),
      count(-3, 6),
    )
    .map(([kind, on, amount]) => ({
      ...effect(kind, on, SIGNED.includes(kind) ? amount : Math.abs(amount)),
      ...NAMED[kind],
    })),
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

export const worlds = record({
  marks: lines(1, 6),
  favour: lines(1, 4),
  chase: lines(1, 6),
  ability: effects,
  tension: count(0, 5),
  fortune: count(0, 2),
  rally: effects,
  fight: fc.boolean(),
});

export function tableOf({ rally, fight, favour, chase, ...company }) {
  const talents = [
    talent("rally", "tactics", { active: true, recharge: 1, effects: rally, modifiers: [modifier("fortune", 1)] }),
    talent("knack", "tactics", { modifiers: [modifier("boons", 1, {}, 3), modifier("damage", 1)] }),
  ];
  const kit = {
    attributes: { intuition: 18, memory: 2 },
    weapons: [weapon("axe", 5)],
    armours: [armour("mail", { armour: 2 })],
  };
  const devout = career("soldier", ["tactics", "tactics"], { meters: [meter("favour", 4, ...favour)] });
  const heroes = ["a", "b", "c"].map((id, index) =>
    talented(id, talents, { ...kit, career: devout, state: { fortune: index, wounds: 7 * index } }),
  );
  const table = new Table(
    ...heroes,
    npc("n", kit),
    party(["a", "b", "c"], { ...company, sockets: ["tactics"] }),
    tracker("chase", { marks: chase }),
  );
  return fight ? table.startFight() : table;
}

const who = oneOf(...CAST);
export const dice = list(count(1, 6), 8, 8);
const facesFor = (pool, faces) => {
  let next = 0;
  return rules.recordOf(rules.POOL_KINDS, (kind) =>
    Array.from({ length: pool?.[kind] ?? 0 }, () => faces[next++ % faces.length]),
  );
};

export const starts = record({
  move: oneOf("card", "card", "card", "card", "talent", "ability"),
  who,
  card: cards,
  targets: fc.subarray(CAST, { minLength: 1 }),
  dice,
  fortune: oneOf(0, 0, 0, 1),
  declare: oneOf([], [], ["rally"]),
  scope: oneOf("all", "all", "user", "none"),
});
export const amendments = record({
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
export const moves = list(record({ pick: count(0, 2), step: fc.oneof(starts, amendments, amendments, others) }), 14, 4);

/** Runs a move, and gives undefined if the rules refuse it. */
export function unlessRefused(move) {
  try {
    return move();
  } catch (error) {
    if (!(error instanceof rules.Refusal)) throw error;
  }
}

export function start(table, step, scope = step.scope) {
  return table.act((draft, stamp) => {
    const [user, targets] = [draft.find(step.who), step.targets.map(draft.find)];
    if (step.move === "talent") return rules.useTalent(draft, user, "rally", targets, stamp);
    if (step.move === "ability") return rules.useAbility(draft, draft.find("party"), user, targets, stamp);
    const plan = table.plan(
      step.who,
      { ...step, mates: user.mob?.map(draft.find), choices: { fortune: step.fortune, talents: step.declare } },
      draft.find,
    );
    return rules.beginTest(draft, plan, facesFor(plan.built?.pool, step.dice), stamp);
  }, scope);
}

function react(table, action, { side, card: id, dice: faces }) {
  const { test, receipt } = action;
  const { uuid } = test.targets[side % test.targets.length];
  const move = (draft) => {
    rules.withdrawOutcome(draft);
    const plan = chosenReaction({ test, defender: draft.find(uuid), attacker: draft.find(test.user.uuid) }, id, DAY);
    const reacted = addReaction(draft, test, plan, facesFor(plan.built?.pool, faces), DAY);
    return { test: reacted, receipt: rules.settleAnew(draft, reacted, receipt) };
  };
  return Object.assign(action, table.run(move, action.id, receipt.changes));
}

export function amend(table, action, step) {
  if (step.move === "react") return react(table, action, step);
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

export const OTHERS = {
  round: (table, { amount }) => table.round && (table.round = Math.max(1, table.round + Math.sign(amount))),
  fight: (table) => (table.round ? table.endFight() : table.startFight()),
  sleep: (table, step) => table.move(rules.sleep, step.who),
  breath: (table, step) => table.move(rules.catchBreath, step.who),
  stance: (table, step) => table.move(rules.changeStance, step.who, rules.otherStance(table.state(step.who).stance)),
  buy: (table, step) => table.move(rules.buyRecharge, step.who, { id: "x", owner: step.who }, 1),
  award: (table, { amount }) => table.move(rules.awardFortune, "party", amount),
  tension: (table, { amount }) => table.move(moveTension, "party", amount),
  lend: (table, step) =>
    table.run((draft) => rules.lendTalent(draft, draft.find("party"), draft.find(step.who), "rally")),
  session: (table) => [...CAST, "party"].forEach((id) => table.move(rules.startSession, id), table.session++),
  wounds: (table, step) => table.edit(step.who, { wounds: 4 * Math.abs(step.amount) }),
  undo: (table, _, action) => action && table.undo(action),
};

export const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: SEED, numRuns });
