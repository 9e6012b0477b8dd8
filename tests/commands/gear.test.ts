import { expect, it } from "vitest";
import { newCost } from "../../src/rules";
import { armour, career, effect, face, gear, line, modifier, talent, weapon } from "../rules/table";
import { HIT, MISS, player } from "./cast";
import { dice, itemData, said, startGame } from "./game";

const potion = gear("potion", {
  usable: true,
  consumed: true,
  use: face({ success: [line(0, effect("heal", "self", 4))] }),
});
const swig = talent("swig", "tactics", {
  active: true,
  modifiers: [modifier("boons", 1)],
  costs: [newCost("item", 1, "potion")],
});
const DRINK = { actor: "hero", card: "potion" };

const start = (settings) =>
  startGame({
    settings,
    items: [itemData("weapon", weapon("axe", 8, { hands: 2, equipped: false }))],
    actors: [
      player("hero", ["ola", "jan"], { wounds: 10 }, { gear: [potion], armours: [armour("shield", { shield: true })] }),
      player(
        "mate",
        ["jan"],
        { sockets: ["swig", ""] },
        { gear: [potion], career: career("soldier", ["tactics", "tactics"]), talents: [swig] },
      ),
    ],
  });
const potions = (game, uuid = "hero") => game.actor(uuid).gear[0].quantity;

it("the last potion is drunk once when two owners click, and Undo brings it back", async () => {
  const game = await start();
  const clicks = ["ola", "jan"].map((user) => [user, game.testIntent(user, DRINK)]);
  expect(await game.atOnce(...clicks)).toEqual(["noneLeft", "ok"]);
  expect([potions(game), game.state("hero").wounds, game.messages.length]).toEqual([0, 6, 1]);
  await game.do("gm", { kind: "undo", message: game.messages[0].id });
  expect([potions(game), game.state("hero").wounds]).toEqual([1, 10]);
});

it("a two-handed weapon that arrives beside a shield is not taken up", async () => {
  const game = await start();
  for (const actor of ["hero", "mate"]) await game.do("gm", { kind: "addItems", actor, items: ["Item.axe"] });
  expect(["hero", "mate"].map((uuid) => game.actor(uuid).weapons[0].equipped)).toEqual([false, true]);
});

it.for([
  ["gm", 1],
  ["ola", 0],
])("gear spent on an answer, when %s undoes the test, comes to %i", async ([user, back]) => {
  const game = await start({ playersMayUndo: true });
  const message = await game.roll("ola", { actor: "hero", card: "shove", targets: ["mate"] }, MISS);
  await game.do("jan", { kind: "answer", message, actor: "mate", roll: dice(HIT), choices: { talents: ["swig"] } });
  expect(potions(game, "mate")).toBe(0);
  await game.do(user, { kind: "undo", message });
  const { unreversed } = game.message(message).system.receipt;
  expect([potions(game, "mate"), unreversed.length]).toEqual([back, 1 - back]);
});

it.for([
  ["a cost that was never paid", { from: 51, asked: { type: "add", amount: -50 } }, "ok"],
  ["an outcome", { cause: "outcome" }, "malformed"],
  ["another field", { field: "items.potion.price" }, "malformed"],
  ["a whole item", { field: "item.potion" }, "malformed"],
])("a receipt edited to list %s changes nobody else's gear", async ([, edit, answer]) => {
  const game = await start();
  const id = await game.roll("ola", DRINK);
  const { changes } = game.message(id).system.receipt;
  const added = { ...changes.find(({ field }) => field.startsWith("items.")), who: "mate", from: 2, to: 1, ...edit };
  await game.byHand("ola", "updateMessages", [
    { id, system: { receipt: { changes: [...changes, added] } }, rolls: [] },
  ]);
  expect(said(await game.ask("gm", { kind: "undo", message: id }))).toBe(answer);
  expect(potions(game, "mate")).toBe(1);
});
