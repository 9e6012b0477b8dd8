import { expect, it } from "vitest";
import { advance, line, party, stress, tracker } from "../rules/table";
import { HIT, monster, player, strike } from "./cast";
import { pause, said, startGame } from "./game";

const gameWith = (data) =>
  startGame({
    actors: [
      player("hero", ["ola"], {}, { cards: [strike("blow", [advance("clock", 1)])] }),
      party(["hero"]),
      tracker("clock", data),
    ],
  });

it("lets a player's card move a tracker once, though the player cannot move it by hand", async () => {
  const game = await gameWith({});
  const intent = game.testIntent("ola", { actor: "hero", card: "blow" }, HIT);
  game.intercept(() => "repeat");
  for (const user of ["ola", "ola"]) expect(said(await game.ask(user, intent, "repeated00000001"))).toBe("ok");
  expect(said(await game.ask("ola", { kind: "tracker", actor: "clock", delta: 1 }))).toBe("gmOnly");
  expect(game.state("clock").progress).toBe(1);
});

it("whispers the move of a hidden tracker, marks and all, and stores no name", async () => {
  const game = await gameWith({ display: "hidden", marks: [line(1, stress(1))] });
  const { whisper, system } = game.message(await game.do("gm", { kind: "tracker", actor: "clock", delta: 1 }));
  expect([whisper, system.marks[0].name, system.changes[0].name]).toEqual([["gm"], "", ""]);
  expect(game.state("hero").stress).toBe(1);
});

it("counts each round once, however rounds are stepped, and an undone one stays counted", async () => {
  const game = await gameWith({ perRound: 1 });
  const step = async (round) => {
    await game.byHand("gm", "setFight", "fight", { round, fighters: ["hero"] });
    await game.until(pause(2000));
    return game.state("clock").progress;
  };
  const seen = [];
  for (const round of [1, 2, 1, 2, 4]) seen.push(await step(round));
  expect(seen).toEqual([0, 1, 1, 1, 3]);
  await game.do("gm", { kind: "undo", message: game.messages.at(-1).id });
  expect([await step(3), await step(4), await step(5)]).toEqual([2, 2, 3]);
});

it("lets the GM's loose effect move a tracker with nobody chosen", async () => {
  const game = await gameWith({});
  const intent = { kind: "effects", actors: [], effects: [advance("clock", 2)] };
  expect([said(await game.ask("ola", intent)), said(await game.ask("gm", intent))]).toEqual(["gmOnly", "ok"]);
  expect(game.state("clock").progress).toBe(2);
});

it("puts on a whole side the mark that a round brings", async () => {
  const game = await startGame({
    actors: [
      player("hero", ["ola"]),
      monster("wolf"),
      party(["hero"]),
      tracker("clock", { perRound: 1, marks: [line(1, stress(1, "enemies"))] }),
    ],
  });
  await game.byHand("gm", "setFight", "fight", { round: 2, fighters: ["hero", "wolf"] });
  await game.until(pause(2000));
  expect([game.state("hero").stress, game.state("wolf").stress]).toEqual([0, 1]);
});
