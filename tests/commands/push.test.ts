import { expect, it } from "vitest";
import { damage, effect, line } from "../rules/table";
import { animusz, HIT, monster, player, strike } from "./cast";
import { startGame } from "./game";

const push = (spaces) => effect("push", "target", spaces);
const cards = [strike("barge", [], { success: [line(0, damage(1), push(1)), line(1, damage(1), push(3))] })];
const at = (x) => ({ x, y: 0 });

async function start({ autoApply = "all", state = { places: { wolf: at(10) } } } = {}) {
  const actors = [player("hero", ["ola"], {}, { cards }), monster("wolf", { state })];
  const game = await startGame({ actors, settings: { autoApply, places: { hero: 9, wolf: 10 } } });
  return {
    game,
    barge: () => game.roll("ola", { actor: "hero", card: "barge", targets: ["wolf"] }, HIT),
    undo: (message) => game.do("gm", { kind: "undo", message }),
    walk: (x) => game.byHand("gm", "moveToken", "wolf", "wolf", at(x)),
    where: () => game.state("wolf").places?.wolf.x,
  };
}

it("4.14 pushes add up, and undoing them in either order puts the token back", async () => {
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    const { barge, undo, where } = await start();
    const pushes = [await barge(), await barge()];
    expect(where()).toBe(12);
    for (const index of order) await undo(pushes[index]);
    expect(where()).toBe(10);
  }
});

it("4.14 a better line pushes from where the first push began", async () => {
  const { game, barge, where } = await start();
  await game.do("ola", animusz(await barge()));
  expect(where()).toBe(13);
});

it("4.14 neither Animusz nor Undo moves a token that has walked on", async () => {
  const { game, barge, undo, walk, where } = await start();
  const id = await barge();
  await walk(4);
  await game.do("ola", animusz(id));
  expect(where()).toBe(4);
  await undo(id);
  expect([where(), game.state("wolf").wounds]).toEqual([4, 0]);
});

it("4.14 a push that waits starts from where the token stands when it is applied", async () => {
  const { game, barge, walk, where } = await start({ autoApply: "user" });
  const message = await barge();
  expect(where()).toBe(10);
  await walk(4);
  await game.do("gm", { kind: "apply", message });
  expect(where()).toBe(5);
});

it("4.14 a target that is chosen after the roll is pushed too", async () => {
  const { game, where } = await start();
  const message = await game.roll("ola", { actor: "hero", card: "barge", targets: [] }, HIT);
  await game.do("ola", { kind: "aim", message, targets: ["wolf"] });
  expect(where()).toBe(11);
});

it("4.14 a push lands once when the actor's write has to be repeated", async () => {
  const { game, barge, where } = await start();
  const stop = game.intercept(({ action, args }) => {
    if (action === "updateActor" && args[0] === "wolf") throw new Error("The line is down.");
  });
  await barge();
  expect([where(), game.state("wolf").wounds]).toEqual([11, 0]);
  stop();
  await game.wait(60_000);
  expect([where(), game.state("wolf").wounds]).toEqual([11, 1]);
  expect(game.failures.splice(0)).not.toEqual([]);
});

it("4.14 with no token the rest of the line still lands", async () => {
  const { game, barge, where } = await start({ state: {} });
  await barge();
  expect([where(), game.state("wolf").wounds]).toEqual([undefined, 1]);
});

it("a push that a module vetoes is noted on its target, and the rest of the line lands", async () => {
  const { game, barge, where } = await start();
  game.tab("gm").vetoes = ({ action }) => action === "moveToken";
  const vetoed = await barge();
  game.tab("gm").vetoes = () => false;
  await barge();
  game.tab("gm").vetoes = ({ action }) => action === "moveToken";
  const again = await barge();
  expect([where(), game.state("wolf").wounds]).toEqual([11, 3]);
  expect(game.state("wolf").blockedMoves).toEqual([vetoed, again]);
});
