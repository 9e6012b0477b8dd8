import { expect, it } from "vitest";
import { card, check, damage, effect, line } from "../rules/table";
import { animusz, HIT, MISS, monster, player, strike } from "./cast";
import { dice, said, startGame } from "./game";

const reaction = (id, face) => card({ recharge: 2, ...face }, { id, identifier: id, name: id, type: "reaction" });
const cards = [
  { ...strike("cut", [damage(3)]), type: "melee" },
  reaction("parry", { check: check("strength"), mis: 2, success: [line(0, effect("deflect", "self", 1))] }),
];

const start = (state = {}, autoApply = "all") =>
  startGame({
    actors: [player("hero", ["ola"], state, { cards }), monster("wolf", { cards })],
    settings: { autoApply },
  });

const bite = (mode = "public") => ({ actor: "wolf", card: "cut", targets: ["hero"], mode });
const parry = (message, faces = HIT) => ({ kind: "react", message, actor: "hero", card: "parry", roll: dice(faces) });
const standing = (game, uuid = "hero") => [game.state(uuid).wounds, game.state(uuid).recharge.parry?.rounds ?? 0];

it("only the target's owner reacts, once, and Undo takes back the attack with its reaction", async () => {
  const game = await start();
  const id = await game.roll("gm", bite(), HIT);
  expect(standing(game)).toEqual([3, 0]);
  expect(said(await game.ask("jan", parry(id)))).toBe("notOwner");
  expect(said(await game.ask("ola", parry(id, { trait: [2, 2, 2] })))).toBe("poolChanged");
  expect(standing(game)).toEqual([3, 0]);
  expect(await game.atOnce(["ola", parry(id)], ["gm", parry(id)])).toEqual(["alreadyReacted", "ok"]);
  expect(standing(game)).toEqual([0, 2]);
  await game.do("gm", { kind: "undo", message: id });
  expect(standing(game)).toEqual([0, 0]);
});

it("a failed reaction leaves the hit as it was, applied or waiting", async () => {
  const game = await start({}, "user");
  const id = await game.roll("gm", bite(), HIT);
  await game.do("ola", parry(id, MISS));
  expect(standing(game)).toEqual([0, 2]);
  await game.do("gm", { kind: "apply", message: id });
  expect(standing(game)).toEqual([3, 2]);
  await game.do("ola", animusz(id));
  expect(standing(game)).toEqual([0, 2]);
});

it("the GM alone stops waiting", async () => {
  const game = await start();
  const id = await game.roll("gm", bite(), HIT);
  expect(said(await game.ask("ola", { kind: "close", message: id }))).toBe("gmOnly");
  await game.do("gm", { kind: "close", message: id });
  expect([said(await game.ask("ola", parry(id))), ...standing(game)]).toEqual(["reactionsClosed", 3, 0]);
});

it("one that plays by itself is in the attack's first write", async () => {
  const game = await start({ autoReact: { parry: true } });
  game.faces.push(2, 4);
  await game.roll("gm", bite(), HIT);
  expect(standing(game)).toEqual([0, 2]);
  expect(game.writes.map(({ action }) => action).filter((action) => /Message/.test(action))).toEqual([
    "createMessages",
  ]);
});

it("an NPC keeps its reaction for a hit, and plays it when Animusz makes one", async () => {
  const game = await start();
  const id = await game.roll("ola", { actor: "hero", card: "cut", targets: ["wolf"] }, MISS);
  expect(standing(game, "wolf")).toEqual([0, 0]);
  game.faces.push(2, 4);
  await game.do("ola", animusz(id));
  expect(standing(game, "wolf")).toEqual([0, 2]);
});

it.each([
  ["hit", HIT],
  ["miss", MISS],
])("a secret %s is reacted to all the same, until it is applied", async (_, faces) => {
  const game = await start();
  await game.do("ola", parry(await game.roll("gm", bite("gm"), faces), MISS));
  expect(standing(game)).toEqual([0, 2]);

  await game.edit("hero", { recharge: { parry: null }, autoReact: { parry: true } });
  await game.roll("gm", bite("self"), faces);
  expect(standing(game)).toEqual([0, 0]);
  await game.roll("gm", bite("blind"), faces);
  expect(standing(game)).toEqual([0, 2]);
});

it("applying a secret attack ends the time to react", async () => {
  const game = await start();
  const id = await game.roll("gm", bite("gm"), HIT);
  await game.do("gm", { kind: "apply", message: id });
  expect([said(await game.ask("ola", parry(id))), ...standing(game)]).toEqual(["reactionsClosed", 3, 0]);
});
