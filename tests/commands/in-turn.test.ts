// A command that comes while another's message is on its way is decided as if it had waited its turn.
import { expect, it } from "vitest";
import { damage } from "../rules/table";
import { blow, HIT, monster, player, strike } from "./cast";
import { token } from "./documents";
import { pause, said, startGame } from "./game";

const FIGHT = "fight00000000001";
const cards = [strike("blow", [damage(3)]), strike("fell", [damage(99)]), strike("slow", [damage(1)], { recharge: 3 })];

async function start(more = [], settings = {}) {
  const actors = [player("a", ["ola"], {}, { cards }), player("b", ["jan"], {}, { cards }), monster("wolf"), ...more];
  const game = await startGame({ actors, settings: { autoApply: "all", ...settings } });
  for (const user of game.users) game.tab(user).latency = 250;
  const play = (user, options) => game.tab(user).submit(game.testIntent(user, options, HIT));
  async function oneAfterAnother([user, first], [other, second]) {
    void play(user, first);
    await game.wait(20);
    return game.until(play(other, second), 5000);
  }
  return { game, play, oneAfterAnother };
}

it("stays behind the end of a fight that came between the two", async () => {
  const { game, play } = await start();
  await game.until(game.tab("gm").store.setFight(FIGHT, { round: 1, fighters: ["a", "b", "wolf"] }), 5000);
  void play("ola", blow("a"));
  await game.wait(100);
  void game.tab("gm").store.setFight(FIGHT, null);
  await game.wait(100);
  const { message } = await game.until(play("jan", { ...blow("b"), card: "slow" }), 5000);
  expect(game.state("b").recharge.slow).toMatchObject({ rounds: 3 });
  expect(said(await game.ask("gm", { kind: "undo", message }))).toBe("ok");
});

it("finds on the map that the first has felled the enemy beside it", async () => {
  const { game, oneAfterAnother } = await start([monster("archer")], { places: { a: 0, wolf: 1, b: 2, archer: 12 } });
  const { message } = await oneAfterAnother(["ola", { ...blow("a"), card: "fell" }], ["jan", blow("b", "archer")]);
  expect(game.message(message).system.test.user.distance).toBe("far");
});

it("finds in an unlinked token what the first did to its original", async () => {
  const { game, oneAfterAnother } = await start([token("cub", "wolf")]);
  const { message } = await oneAfterAnother(["ola", blow("a")], ["jan", blow("b", "cub")]);
  const { changes } = game.message(message).system.receipt;
  expect(changes.find(({ who }) => who === "cub")).toMatchObject({ from: 3, to: 6 });
});

it("does not hold up the first, however long it takes to decide", async () => {
  const { game, play } = await start([monster("bear")]);
  const { world } = game.tab("gm");
  const { roll } = world;
  world.roll = (pool) => pause(5000).then(() => roll(pool));
  let answer;
  void play("ola", blow("a")).then((result) => (answer = said(result)));
  await game.wait(20);
  const opposed = { actor: "b", check: { attribute: "strength", skill: "" }, targets: ["bear"] };
  const second = play("jan", { ...opposed, opposedBy: opposed.check });
  await game.wait(2500);
  expect([answer, game.state("wolf").wounds, game.messages.length]).toEqual(["ok", 3, 1]);
  expect(said(await game.until(second))).toBe("ok");
});
