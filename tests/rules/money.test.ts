import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { controls, mayGiveTo, mayTakeFrom } from "../../src/rules/trade/access";
import { isPartOf, priceOf, stacksOf } from "../../src/rules/trade/goods";
import { moveCoins, moveGoods, piecesOf, spendCoins, splitCoins } from "../../src/rules/trade/transfer";
import { armour, gear, hero, npc, party, refusal, store, Table, weapon } from "./table";

const FLASKS = gear("flask", { quantity: 3, charges: 3, spent: 4, price: 10 });
const POTIONS = gear("potion", { quantity: 2, price: 25 });

const start = () =>
  new Table(
    hero("ola", { state: { money: 30 }, gear: [FLASKS, POTIONS] }),
    hero("jan", { gear: [{ ...POTIONS, id: "own", quantity: 1, equipped: false }] }),
    hero("ewa"),
    hero("stranger"),
    party(["ola", "jan", "ewa"], { money: 11 }),
    store("shop", [gear("picks", { price: 7 })], { merchant: true, money: 100 }),
    store("chest", [], { open: false }),
  );

const move = (table, from, to, item, count) =>
  table.run((draft) => {
    const [giver, taker] = [draft.find(from), draft.find(to)];
    moveGoods(draft, giver, taker, piecesOf(giver, [{ item, count }]), () => ({ _id: `new${table.uses}` }));
  });
const held = (table, uuid) => stacksOf(table.load(uuid)).map(({ name, quantity, spent }) => [name, quantity, spent]);
const purses = (table, ...uuids) => uuids.map((uuid) => table.state(uuid).money);

test("12.1 a price is for each piece, and nobody spends more than they have", () => {
  expect([rules.listPrice(POTIONS), rules.listPrice({})]).toEqual([50, 0]);
  const table = start();
  const spend = (coins) => refusal(() => table.run((draft) => spendCoins(draft, draft.find("ola"), coins)));
  expect([spend(31), spend(30), table.state("ola").money]).toEqual(["tooPoor", null, 0]);
});

test("12.2 pieces join a stack of the same thing, and the fullest of those with charges go first", () => {
  const table = start();
  move(table, "ola", "jan", "potion", 2);
  move(table, "ola", "jan", "flask", 2);
  expect(held(table, "ola")).toEqual([["flask", 1, 3]]);
  expect(held(table, "jan")).toEqual([
    ["potion", 3, 0],
    ["flask", 2, 1],
  ]);
  expect(table.load("jan").gear[1].equipped).toBe(false);
});

test("12.2 what is not there in full does not move, and a purse holds more than other counters", () => {
  const table = start();
  const tried = [3, 0, -1, 1.5].map((count) => refusal(() => move(table, "ola", "jan", "potion", count)));
  expect(tried).toEqual(["tooFew", "outOfRange", "outOfRange", "outOfRange"]);
  const twice = [1, 2].map((count) => ({ item: "potion", count }));
  expect(refusal(() => piecesOf(table.load("ola"), twice))).toBe("unknownOption");
  table.edit("ola", { money: 50_000 });
  table.edit("ewa", { money: rules.MAX_MONEY });
  const pay = (to, coins) =>
    refusal(() => table.run((draft) => moveCoins(draft, draft.find("ola"), draft.find(to), coins)));
  expect([pay("jan", 20_000), pay("jan", -1), pay("ewa", 1)]).toEqual([null, "outOfRange", "noRoom"]);
  expect(purses(table, "ola", "jan")).toEqual([30_000, 20_000]);
});

test("12.2 a stack that loses pieces and charges is written once", () => {
  const draft = rules.openDraft(start().load);
  const [ola, jan] = ["ola", "jan"].map(draft.find);
  moveGoods(draft, ola, jan, piecesOf(ola, [{ item: "flask", count: 2 }]), () => ({ _id: "new" }));
  expect(rules.writesOf(draft).items[0].update).toEqual([{ _id: "flask", system: { quantity: 1, spent: 3 } }]);
});

test("12.3 a merchant sells at the price and buys at a share, with charges counted and rounding in its favour", () => {
  const table = start();
  const [ola, jan, shop] = ["ola", "jan", "shop"].map(table.load);
  const [flasks, potions] = stacksOf(ola);
  expect([priceOf(shop, ola, potions, 2), priceOf(ola, shop, potions, 1), priceOf(ola, jan, potions, 1)]).toEqual([
    50, 12, 0,
  ]);
  // Five charges of three to a flask.
  expect([priceOf(shop, ola, flasks, 3), priceOf(ola, shop, flasks, 3)]).toEqual([17, 8]);
  move(table, "shop", "ewa", "picks", 1);
  expect([held(table, "shop"), table.load("ewa").gear[0].equipped]).toEqual([[["picks", 0, 0]], true]);
});

test("12.4 only what is open can be looted, and never an opponent's body", () => {
  const table = start();
  const reach = { find: table.load, owns: (uuid) => uuid === "ola" };
  const wolf = npc("wolf", {
    weapons: [weapon("teeth", 4), weapon("sword", 6, { price: 70 })],
    armours: [armour("hide")],
    gear: [gear("letter")],
  });
  const opened = { ...wolf, state: { ...wolf.state, open: true } };
  expect([table.load("chest"), wolf, opened].map((holder) => mayTakeFrom(reach, holder))).toEqual([false, false, true]);
  expect(stacksOf(wolf).flatMap((stack) => (isPartOf(wolf, stack) ? [] : stack.id))).toEqual(["sword", "letter"]);
});

test("12.5 the stash is its members', and a split leaves the remainder where it was", () => {
  const table = start();
  const reachOf = (own) => ({ find: table.load, owns: (uuid) => uuid === own });
  expect(["jan", "stranger"].map((own) => controls(reachOf(own), table.load("party")))).toEqual([true, false]);
  const split = (from, coins) =>
    refusal(() =>
      table.run((draft) => splitCoins(draft, draft.find(from), rules.membersOf(draft, draft.find("party")), coins)),
    );
  expect([split("party", 12), split("party", 11), split("party", 2)]).toEqual(["tooPoor", null, "tooFewCoins"]);
  expect(purses(table, "party", "ola", "jan", "ewa")).toEqual([2, 33, 3, 3]);
  split("ola", 10);
  expect(purses(table, "ola", "jan", "ewa")).toEqual([27, 6, 6]);
});

test("12.6 the GM can give to anyone, and a player to a fellow but not to a stranger", () => {
  const table = start();
  const takers = ["jan", "stranger", "chest"].map(table.load);
  const may = (owns) => takers.map((taker) => mayGiveTo({ find: table.load, owns }, taker));
  expect([may(() => true), may((uuid) => uuid === "ola")]).toEqual([
    [true, true, true],
    [true, false, false],
  ]);
});
