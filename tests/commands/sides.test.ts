import { expect, it } from "vitest";
import { armour, effect } from "../rules/table";
import { animusz, HIT, MISS, monster, player, strike } from "./cast";
import { startGame } from "./game";

const cards = [strike("cry", [effect("stress", "allies", 1), effect("weaponDamage", "enemies", 3)])];

async function start(fighters) {
  const mail = armour("mail", { armour: 2 });
  const game = await startGame({
    actors: [
      player("ada", ["ola"]),
      player("bo", ["jan"], {}, { armours: [mail] }),
      monster("rook", { cards }),
      monster("wolf"),
      monster("bear"),
    ],
  });
  if (fighters) await game.byHand("gm", "setFight", "fight", { round: 1, fighters });
  const read = (field) => ["ada", "bo", "rook", "wolf", "bear"].map((uuid) => game.state(uuid)[field]);
  return { game, read };
}

it("puts an NPC's card on each side of its fight, the user's own part first, and Undo takes all back", async () => {
  const { game, read } = await start(["ada", "bo", "rook", "wolf"]);
  const message = await game.roll("gm", { actor: "rook", card: "cry" }, MISS);
  await game.ask("gm", animusz(message, "rook"));
  expect([read("stress"), read("wounds")]).toEqual([
    [0, 0, 1, 0, 0],
    [0, 0, 0, 0, 0],
  ]);
  await game.ask("gm", { kind: "apply", message });
  expect([read("stress"), read("wounds")]).toEqual([
    [0, 0, 1, 1, 0],
    [5, 3, 0, 0, 0],
  ]);
  await game.ask("gm", { kind: "undo", message });
  expect([...read("stress"), ...read("wounds")]).toEqual(Array(10).fill(0));
});

it("has only the user on its side outside a fight with no map, and notes no side for a card that names none", async () => {
  const { game } = await start();
  const sidesIn = async (...roll) => game.message(await game.roll(...roll, HIT)).system.test.user.sides;
  expect(await sidesIn("gm", { actor: "rook", card: "cry" })).toMatchObject([{ uuid: "rook", side: "allies" }]);
  expect(await sidesIn("ola", { actor: "ada", card: "blow", targets: ["wolf"] })).toEqual([]);
});
