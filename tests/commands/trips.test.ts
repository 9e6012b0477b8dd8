// How many trips to the server commands take. Time is fake, so work itself costs nothing here.
import { expect, it } from "vitest";
import { blow, HIT, monster, player } from "./cast";
import { startGame } from "./game";

const TRIP_MS = 500;
const PLAYERS = ["a", "b", "c", "d", "e", "f"];
const FOES = Array.from({ length: 54 }, (_, index) => `foe${index}`);

async function start() {
  const foes = FOES.map((uuid) => monster(uuid, { state: { fatigue: 1 }, bonus: { life: 99 } }));
  const actors = [...PLAYERS.map((user) => player(user, [user])), ...foes];
  const game = await startGame({ users: ["gm", ...PLAYERS], actors, settings: { autoApply: "all" } });
  for (const user of game.users) game.tab(user).latency = TRIP_MS / 2;
  const play = (user, ...targets) => game.tab(user).submit(game.testIntent(user, blow(user, ...targets), HIT));
  return { game, play, seen: game.tab("a").documents, trips: (count) => game.wait(count * TRIP_MS + 50) };
}

it("shows one player's dice after two trips, and has hit 30 targets after three", async () => {
  const { play, seen, trips } = await start();
  void play("a", ...FOES.slice(0, 30));
  await trips(2);
  expect(Object.keys(seen.messages)).toHaveLength(1);
  await trips(1);
  expect(FOES.filter((uuid) => seen.actors[uuid].state.wounds === 3)).toHaveLength(30);
});

it("shows the dice of six who roll one after another within a trip, at one target, after three trips", async () => {
  const { game, play, seen, trips } = await start();
  let answered;
  void play("a", "foe0").then(() => (answered = true));
  await game.wait(20);
  for (const user of PLAYERS.slice(1)) void play(user, "foe0");
  await trips(3);
  expect(Object.keys(seen.messages)).toHaveLength(6);
  await trips(1);
  expect([answered, game.state("foe0").wounds]).toEqual([true, 18]);
});

it("writes in order the commands that came during a message's trip, even after a failed write", async () => {
  const { game, play, trips } = await start();
  const stop = game.intercept(({ action }) => {
    if (action === "updateActor") throw new Error("The line is down.");
  });
  const first = play("a", "foe0");
  await game.wait(20);
  const second = play("b", "foe0");
  await trips(6);
  stop();
  await game.wait(60_000);
  const ids = [(await first).message, (await second).message];
  const hits = ids.map((id) => game.message(id).system.receipt.changes.find(({ who }) => who === "foe0"));
  expect(hits.map(({ from, to }) => [from, to])).toEqual([
    [0, 3],
    [3, 6],
  ]);
  expect(game.state("foe0").wounds).toBe(6);
  expect(game.state("foe0").history.wounds.flatMap(({ action }) => action || [])).toEqual(ids);
  expect(game.failures.splice(0)).not.toEqual([]);
});

it("answers a command within five trips of the start of a fight of 60, and of its end", async () => {
  const { game, play, trips } = await start();
  for (const fight of [{ round: 1, fighters: [...PLAYERS, ...FOES] }, null]) {
    await game.until(game.tab("gm").store.setFight("fight00000000001", fight), 0);
    let result;
    void play("a", "foe0").then((answer) => (result = answer));
    await trips(5);
    expect(result).toMatchObject({ ok: true });
    await trips(4);
    expect(game.state("foe1").fight).toBe(fight ? "fight00000000001" : "");
  }
});
