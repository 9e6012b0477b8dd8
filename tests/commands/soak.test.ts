// Six users send random commands over a bad line. SOAK_SEEDS sets how many runs are made.
import { expect, it } from "vitest";
import { isPublic } from "../../src/data/message/permissions";
import { attackOn, beforeOutcome } from "../../src/data/message/attack";
import * as rules from "../../src/rules";
import { priceOf, stacksOf } from "../../src/rules/trade/goods";
import {
  advance,
  card,
  career,
  check,
  damage,
  effect,
  fill,
  gear,
  line,
  meter,
  modifier,
  party,
  store,
  stress,
  tracker,
} from "../rules/table";
import { checkBooks } from "../soak/ledger";
import { animusz, isGameWrite, monster, player, STRENGTH, strike } from "./cast";
import { dice, itemData, pause, said, startGame } from "./game";
import { facesFor } from "./world";

const SEEDS = Array.from({ length: Number(process.env.SOAK_SEEDS ?? 6) }, (_, index) => index + 1);
const COMMANDS_EACH = 20;
const PLAYERS = ["ola", "jan", "ewa", "piotr"];
const HEROES = PLAYERS.map((user) => `${user}'s`);
const GOBLINS = ["goblin", "goblin 2", "goblin 3"];
const FOES = ["wolf", "bear", ...GOBLINS];
const FIGHT = "fight00000000001";
const FIGHTERS = [...HEROES.slice(0, 2), "bear", ...GOBLINS];
const STORES = ["shop", "chest"];
const GOODS = [
  gear("potion", { quantity: 3, price: 5 }),
  gear("flask", { quantity: 2, charges: 3, spent: 1, price: 4 }),
];

const cut = { ...strike("cut", [damage(11)], { targets: 1 }), type: "melee" };
const parry = card(
  { check: STRENGTH, mis: 1, costs: [effect("fatigue", "self", 1)], success: [line(0, effect("deflect", "self", 1))] },
  { id: "parry", identifier: "parry", name: "parry", type: "reaction" },
);
const mud = { id: "mud", identifier: "mud", modifiers: [modifier("misfortune", 1, { attribute: "agility" })] };
const poison = { ...effect("condition", "target", 3), subject: "poisoned" };

const cards = [
  cut,
  strike("hex", [poison, advance("clock", 1), fill("favour", 2)], { check: check("agility") }),
  strike("quaff", [effect("heal", "self", 3)], { costs: [fill("favour", 1), effect("item", "self", 1, "potion")] }),
  strike("blow", [damage(2)], { banes: [line(1, effect("tension", "party", 1))] }, [damage(3), stress(1, "self")]),
  strike("shove", [damage(1), effect("fatigue", "target", 1)], { opposedBy: STRENGTH }),
  strike("mend", [effect("heal", "target", 2), stress(-4, "self")], { mis: 1 }),
  strike("rouse", [effect("fortune", "party", 2)], { mis: 3, recharge: 1 }),
];

const actors = () => [
  ...PLAYERS.map((user, index) => {
    const build = {
      attributes: { strength: 2, toughness: 20, willpower: 20 },
      bonus: { life: 200, animusz: 20 },
      cards: [...cards, parry],
      gear: GOODS,
      career: career("priest", [], { meters: [meter("favour", 5, line(5, stress(1, "self")))] }),
    };
    const state = { fortune: 3, money: 20, meters: { favour: 2 }, autoReact: { parry: user === "jan" } };
    return player(HEROES[index], [user, PLAYERS.at(index - 1)], state, build);
  }),
  monster("wolf"),
  monster("bear", {
    bonus: { life: 200 },
    cards: [parry],
    boss: { rank: 1, lifeMarks: [line(99, stress(2, "enemies"))] },
  }),
  ...GOBLINS.map((uuid) => monster(uuid, { minion: true, mob: GOBLINS.filter((mate) => mate !== uuid), cards: [cut] })),
  tracker("clock", { max: 8, perRound: 1, marks: [line(3, stress(1))] }),
  store("shop", GOODS, { merchant: true, money: 15 }),
  store("chest", GOODS, { money: 30 }),
  party(HEROES, { marks: [line(4, stress(1)), line(7, effect("fortune", "party", 3))] }),
];

/** Every coin, piece and charge in the game. Trade moves them, and neither makes nor loses any. */
function wealthOf({ actors }) {
  const totals = { money: 0, potion: 0, flask: 0, spent: 0 };
  for (const { state, items } of Object.values(actors)) {
    totals.money += state.money;
    for (const { name, system } of items.filter(({ type }) => type === "gear")) {
      totals[name] += system.quantity;
      totals.spent += system.spent;
    }
  }
  return totals;
}

/** Each gives a random intent of its kind, made from what the user's tab shows, or nothing. */
function movesOf(game, user, pick) {
  const { world, documents } = game.tab(user);
  const mine = ({ uuid }) => world.owns({ id: user }, uuid);
  const actor = pick(HEROES.filter((uuid) => mine({ uuid })));
  const latest = Object.values(documents.messages).slice(-12);
  const recent = (fits) =>
    pick(latest.filter(({ system }) => system.test && !system.receipt.undone && fits(system.test)));
  const on = (message, intentOf) => message && { message: message.id, ...intentOf(message.system.test) };
  const rolled = (pool) => dice(facesFor(pool, game.die));
  const test = () => {
    const targets = [pick([...HEROES, ...FOES].filter((uuid) => uuid !== actor))];
    const mode = pick(["public", "public", "public", "gm", "blind"]);
    return game.testIntent(user, { actor, card: pick(cards).id, targets, mode });
  };
  const react = () => {
    const message = recent(({ card, targets: [side] }) => card?.type === "melee" && mine(side) && !side.reaction);
    if (!message) return undefined;
    const { test } = message.system;
    const { uuid } = test.targets[0];
    const attack = attackOn(beforeOutcome(message, world.snapshot), test, uuid, !isPublic(message));
    const pool = rules.reactionOffers(attack, test.day)[0]?.plan.built.pool ?? { trait: 2 };
    return { kind: "react", message: message.id, actor: uuid, card: "parry", roll: rolled(pool) };
  };
  const transfer = () => {
    const sides = [actor, pick([...STORES, ...STORES, "party", pick(HEROES)])];
    const [giver, taker] = pick([sides, sides.toReversed()]).map(world.snapshot);
    const [stack, count] = [pick(stacksOf(giver)), pick([1, 1, 2])];
    const goods = stack && { goods: [{ item: stack.id, count }], price: priceOf(giver, taker, stack, count) };
    return { kind: "transfer", actor: giver.uuid, to: taker.uuid, coins: pick([0, 0, 4]), ...goods };
  };
  return [
    transfer,
    transfer,
    () =>
      pick([
        { kind: "handOver", actor, item: "flask", to: "party" },
        { kind: "addItems", actor, items: ["Item.potion"], price: 15 },
      ]),
    () => ({ kind: "split", actor: pick([actor, "party", "chest"]), party: "party", coins: pick([4, 9]) }),
    test,
    test,
    test,
    react,
    react,
    () =>
      pick([
        { kind: "condition", actor, condition: pick(["poisoned", "bleeding", "shaken"]), rounds: pick([2, 3, null]) },
        { kind: "meter", actor, meter: "favour", value: pick([0, 3, 5]) },
        { kind: "effects", actors: [actor], effects: [damage(2), fill("favour", 1)] },
      ]),
    () =>
      on(
        recent(({ user }) => mine(user)),
        ({ use, user }) => animusz(use, user.uuid, [game.die()]),
      ),
    () =>
      on(
        recent((test) => mine(test.user) && rules.verdictOf(test).gnDice),
        (test) => {
          return { kind: "followUp", actor: test.user.uuid, roll: rolled({ gn: rules.verdictOf(test).gnDice }) };
        },
      ),
    () =>
      on(
        recent(({ opposedBy, targets: [side] }) => opposedBy.attribute && !side.roll && mine(side)),
        (test) => {
          const [{ uuid }] = test.targets;
          return { kind: "answer", actor: uuid, roll: rolled(rules.answerPool(test, world.snapshot(uuid)).pool) };
        },
      ),
    () =>
      on(
        recent(({ user }) => mine(user)),
        () => ({ kind: "apply" }),
      ),
    () => ({ kind: "stance", actor, stance: pick(rules.STANCES) }),
    () => ({ kind: "buyRecharge", actor, item: { owner: actor, id: "rouse" } }),
    ...(user.startsWith("gm")
      ? [
          () => latest.length && { kind: "undo", message: pick(latest).id },
          () => latest.length && { kind: "undo", message: pick(latest).id },
          () => game.testIntent(user, { actor: pick(GOBLINS), card: "cut", targets: [actor] }),
          () => game.testIntent(user, { actor: pick(GOBLINS), card: "cut", targets: [actor] }),
          () => ({ kind: "tracker", actor: "clock", delta: pick([-3, 1, 2]) }),
          () => ({ kind: "circumstance", ...pick([{ item: "Item.mud" }, { off: "mud" }]) }),
          () => ({ kind: "open", actors: [pick(STORES)], open: pick([true, true, false]) }),
          () => ({ kind: "tension", party: "party", delta: pick([-3, -2, 1, 2]) }),
          () => ({ kind: "fortune", actors: ["party"], amount: pick([1, 3, 5]) }),
        ]
      : [() => ({ kind: "raise", actor, more: 7 })]),
  ];
}

const accepted = new Set();

it.each(SEEDS)("six users on a bad line end in agreement, with the books balanced: seed %i", async (seed) => {
  let state = seed * 7919;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const users = ["gm", "gm2", ...PLAYERS];
  const game = await startGame({
    users,
    actors: actors(),
    items: [itemData("gear", GOODS[0]), itemData("circumstance", { ...mud, name: "Mud" })],
    settings: { autoApply: "all" },
  });
  game.die = () => 1 + Math.floor(random() * 6);
  await game.byHand("gm", "setFight", FIGHT, { round: 1, fighters: FIGHTERS });
  const states = () => Object.fromEntries(Object.keys(game.documents.actors).map((uuid) => [uuid, game.state(uuid)]));
  const [start, wealth] = [structuredClone(states()), wealthOf(game.documents)];

  const stop = game.intercept(async (request) => {
    if (random() < 0.2) await pause(random() * 150);
    if (isGameWrite(request) && random() < 0.03) throw new Error("The disk is full.");
    return pick(["drop", "repeat", "repeat", ...Array(27)]);
  });

  /** A tab that finds that it has missed changes is reloaded. */
  async function dropOut(user, ms) {
    const tab = game.tab(user);
    if (!tab.connected) return;
    tab.disconnect();
    await pause(ms);
    await tab.reconnect();
    if (!(await tab.outOfDate) || tab.closed) return;
    tab.close();
    game.open(user);
  }

  const results = [];
  const outages = [];
  async function play(user) {
    for (let sent = 0; sent < COMMANDS_EACH; await pause(random() * 200)) {
      const intent = pick(movesOf(game, user, pick))();
      if (!intent) continue;
      sent++;
      if (random() < 0.05) outages.push(dropOut(pick(users), 50 + random() * 900));
      if (random() < 0.01) outages.push(dropOut("gm", 3000), dropOut("gm2", 3000));
      const id = game.randomId();
      let result;
      do result = await pause(50).then(() => game.tab(user).submit(intent, id));
      while (result.retry && result.reason !== "unfinished");
      results.push({ ...result, id, kind: intent.kind, attack: intent.message });
    }
  }
  /** The rounds pass, and one is stepped back. */
  async function passRounds() {
    for (const round of [2, 3, 2, 3, 4]) {
      await pause(random() * 3000);
      await game.write({ action: "setFight", args: [FIGHT, { round, fighters: FIGHTERS }], user: "gm" });
    }
  }
  await game.until(Promise.all([...users.map(play), passRounds()]));
  await game.until(Promise.all(outages));
  stop();
  await game.wait(150_000);

  expect(game.failures.splice(0).filter((text) => !/disk is full|no longer the authority/.test(text))).toEqual([]);
  expect(results.filter(({ ok }) => ok).length).toBeGreaterThan(results.length / 4);
  expect(results.map(said)).not.toContain("malformed");
  for (const user of users) expect(game.tab(user).documents).toEqual(game.documents);
  expect(game.messages.flatMap(({ system }) => system.pending)).toEqual([]);
  const promised = game.writes.flatMap(({ action, args: [all] }) => (/Messages/.test(action) ? all : []));
  checkBooks({ start, end: states(), promised, messages: game.messages });
  expect(game.messages.some(({ system }) => ["handover", "bought", "sold"].includes(system.kind))).toBe(true);
  // Only what is typed in or bought from the list comes from outside.
  const standing = (kind) =>
    results.filter((sent) => sent.kind === kind && game.message(sent.id)?.system.undone === false).length;
  wealth.money += 7 * standing("raise") - 15 * standing("addItems");
  const tests = game.messages.flatMap(({ system }) => (system.test ? system : []));
  const quaffed = tests.filter(({ test, receipt }) => test.card?.name === "quaff" && !receipt.undone);
  wealth.potion += 3 * standing("addItems") - quaffed.length;
  expect(wealthOf(game.documents)).toEqual(wealth);

  // A reaction that was accepted is on its attack, and no second one was.
  const reacted = results.flatMap(({ ok, kind, attack }) => (ok && kind === "react" ? attack : []));
  expect(reacted.filter((id) => game.message(id).system.test.targets[0].reaction)).toEqual([...new Set(reacted)]);
  expect(FIGHTERS.flatMap((uuid) => rules.dueRound(game.actor(uuid)) ?? [])).toEqual([]);
  expect(game.state("clock").counted).toMatchObject([{ round: 4 }]);
  expect(game.state("clock").progress).toBeLessThanOrEqual(8);
  for (const { kind } of results.filter(({ ok }) => ok)) accepted.add(kind);
  for (const { test } of tests) accepted.add(test.strikers ? "mob" : test.card?.name);

  // A tab that is out of date cannot know how its command ended, and says so.
  const taken = game.messages.flatMap(({ system }) => system.intents);
  const onActors = game.writes.flatMap(({ args: [, values] }) => values?.["system.intents"] ?? []);
  const isTaken = ({ id }) => taken.includes(id) || onActors.includes(id);
  expect(results.filter((result) => !result.ok && result.reason !== "outOfDate" && isTaken(result))).toEqual([]);
  expect(results.filter(({ message, id }) => message && !game.message(message).system.intents.includes(id))).toEqual(
    [],
  );
});

it("has had every newer kind of command accepted", () => {
  const kinds = "react condition meter effects tracker circumstance transfer split mob hex quaff".split(" ");
  expect(kinds.filter((kind) => !accepted.has(kind))).toEqual([]);
});
