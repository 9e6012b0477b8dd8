// Six users send random commands over a bad line. SOAK_SEEDS sets how many runs are made.
import { expect, it } from "vitest";
import * as rules from "../../src/rules";
import { priceOf, stacksOf } from "../../src/rules/trade/goods";
import { damage, effect, gear, line, party, store, stress } from "../rules/table";
import { checkBooks } from "../soak/ledger";
import { animusz, isGameWrite, monster, player, STRENGTH, strike } from "./cast";
import { dice, itemData, pause, said, startGame } from "./game";
import { facesFor } from "./world";

const SEEDS = Array.from({ length: Number(process.env.SOAK_SEEDS ?? 8) }, (_, index) => index + 1);
const COMMANDS_EACH = 20;
const PLAYERS = ["ola", "jan", "ewa", "piotr"];
const HEROES = PLAYERS.map((user) => `${user}'s`);
const WOLVES = ["wolf", "bear"];
const STORES = ["shop", "chest"];
const GOODS = [
  gear("potion", { quantity: 3, price: 5 }),
  gear("flask", { quantity: 2, charges: 3, spent: 1, price: 4 }),
];

const cards = [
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
      cards,
      gear: GOODS,
    };
    return player(HEROES[index], [user, PLAYERS.at(index - 1)], { fortune: 3, money: 20 }, build);
  }),
  monster("wolf"),
  monster("bear", { bonus: { life: 900 } }),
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
    const targets = [pick([...HEROES, ...WOLVES].filter((uuid) => uuid !== actor))];
    const mode = pick(["public", "public", "public", "gm", "blind"]);
    return game.testIntent(user, { actor, card: pick(cards).id, targets, mode });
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
          () => ({ kind: "open", actors: [pick(STORES)], open: pick([true, true, false]) }),
          () => ({ kind: "tension", party: "party", delta: pick([-3, -2, 1, 2]) }),
          () => ({ kind: "fortune", actors: ["party"], amount: pick([1, 3, 5]) }),
        ]
      : [() => ({ kind: "raise", actor, more: 7 })]),
  ];
}

it.each(SEEDS)("six users on a bad line end in agreement, with the books balanced: seed %i", async (seed) => {
  let state = seed * 7919;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const users = ["gm", "gm2", ...PLAYERS];
  const game = await startGame({
    users,
    actors: actors(),
    items: [itemData("gear", GOODS[0])],
    settings: { autoApply: "all" },
  });
  game.die = () => 1 + Math.floor(random() * 6);
  await game.byHand("gm", "setFight", "fight00000000001", { round: 1, fighters: HEROES.slice(0, 2) });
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
      results.push({ ...result, id, kind: intent.kind });
    }
  }
  await game.until(Promise.all(users.map(play)));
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
  wealth.potion += 3 * standing("addItems");
  expect(wealthOf(game.documents)).toEqual(wealth);

  // A tab that is out of date cannot know how its command ended, and says so.
  const taken = game.messages.flatMap(({ system }) => system.intents);
  const onActors = game.writes.flatMap(({ args: [, values] }) => values?.["system.intents"] ?? []);
  const isTaken = ({ id }) => taken.includes(id) || onActors.includes(id);
  expect(results.filter((result) => !result.ok && result.reason !== "outOfDate" && isTaken(result))).toEqual([]);
  expect(results.filter(({ message, id }) => message && !game.message(message).system.intents.includes(id))).toEqual(
    [],
  );
});
