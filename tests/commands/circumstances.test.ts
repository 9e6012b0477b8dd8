import { expect, it } from "vitest";
import { modifier } from "../rules/table";
import { feat, HIT, monster, player } from "./cast";
import { itemData, said, startGame } from "./game";

const mud = { id: "mud", identifier: "mud", name: "Mud", modifiers: [modifier("misfortune", 1)] };
const MUDDY = { ...HIT, misfortune: [3] };

const start = (settings = {}) =>
  startGame({ settings, items: [itemData("circumstance", mud)], actors: [player("hero", ["ola"]), monster()] });
const on = (scene = "") => ({ kind: "circumstance", scene, item: "Item.mud" });
const off = { kind: "circumstance", off: "mud" };
const isOn = (game) => game.tab("ola").world.circumstances("hero").length > 0;

it("only the GM switches one, and with no scene it counts for both sides of a test", async () => {
  const game = await start();
  expect(said(await game.ask("ola", on()))).toBe("gmOnly");
  expect(await game.atOnce(["gm", on()], ["gm", on()])).toEqual(["ok", "ok"]);
  expect(game.messages).toHaveLength(1);
  expect(said(await game.ask("ola", game.testIntent("ola", feat(), HIT)))).toBe("poolChanged");
  const message = await game.roll("ola", { actor: "hero", card: "shove", targets: ["wolf"] }, MUDDY);
  const { user, targets } = game.message(message).system.test;
  const part = { kind: "misfortune", count: 1, source: "circumstance", name: "Mud" };
  for (const { roll } of [user, ...targets]) expect(roll.parts).toContainEqual(part);
});

it("the clicker's scene counts, and a switch on one that is not active is whispered", async () => {
  const game = await start({ scene: "inn", otherScenes: ["marsh"] });
  expect(said(await game.ask("gm", on("gone")))).toBe("sceneGone");
  expect(game.message(await game.do("gm", on("marsh"))).whisper).toEqual(["gm"]);
  await game.roll("ola", feat(), HIT);
  await game.roll("ola", { ...feat(), viewpoint: { token: "Scene.marsh.Token.a", unseen: [] } }, MUDDY);
  expect(game.message(await game.do("gm", on("inn"))).whisper).toEqual([]);
});

it("Undo drops one switch, and the last that is left decides", async () => {
  const game = await start();
  const switches = [await game.do("gm", on()), await game.do("gm", off), await game.do("gm", on())];
  const after = [];
  for (const index of [0, 2, 1]) {
    await game.do("gm", { kind: "undo", message: switches[index] });
    after.push(isOn(game));
  }
  expect(after).toEqual([true, false, false]);
  await game.do("gm", on());
  await game.do("gm", { kind: "undo", message: await game.do("gm", off) });
  expect(isOn(game)).toBe(true);
});
