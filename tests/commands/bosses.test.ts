import { expect, it } from "vitest";
import { damage, effect, line } from "../rules/table";
import { blow, HIT, monster, player } from "./cast";
import { startGame } from "./game";

async function fightWith(actors, fighters = actors.map(({ uuid }) => uuid)) {
  const game = await startGame({ actors: [player("hero", ["ola"]), ...actors] });
  await game.byHand("gm", "setFight", "fight", { round: 1, fighters: ["hero", ...fighters] });
  return game;
}

/** With 34 Life. */
const boss = monster("boss", { boss: { rank: 1, lifeMarks: [line(95, effect("stress", "enemies", 2))] } });

it("fires a boss's mark on its enemies when a card is applied, and takes it back with Undo", async () => {
  const game = await fightWith([boss]);
  const message = await game.do("ola", game.testIntent("ola", blow("hero", "boss"), HIT));
  expect(game.state("hero").stress).toBe(0);
  await game.do("gm", { kind: "apply", message });
  expect(game.state("hero").stress).toBe(2);
  await game.do("gm", { kind: "undo", message });
  expect([game.state("hero").stress, game.state("boss").fired["life-95"]]).toEqual([0, null]);
});

it("tells everyone of a mark that the GM's damage fires, unless the boss is not in the fight", async () => {
  const whispers = [];
  for (const fighters of [["boss"], []]) {
    const game = await fightWith([boss], fighters);
    const id = await game.do("gm", { kind: "effects", actors: ["boss"], effects: [damage(3)] });
    whispers.push(game.message(id).whisper);
  }
  expect(whispers).toEqual([[], ["gm"]]);
});

it("carries a card's damage over within a mob, and never the GM's own", async () => {
  const goblin = (uuid, mate) => monster(uuid, { minion: true, mob: [mate] });
  const game = await fightWith([goblin("one", "two"), goblin("two", "one")]);
  const wounds = () => ["one", "two"].map((uuid) => game.state(uuid).wounds);
  const message = await game.do("ola", game.testIntent("ola", { ...blow("hero", "one"), card: "fell" }, HIT));
  await game.do("gm", { kind: "apply", message });
  expect(wounds()).toEqual([8, 8]);
  await game.do("gm", { kind: "undo", message });
  await game.do("gm", { kind: "effects", actors: ["one"], effects: [damage(99)] });
  expect(wounds()).toEqual([8, 0]);
});

it("puts on the boss's enemies a mark that a round's poison fires", async () => {
  const game = await fightWith([boss]);
  await game.do("gm", { kind: "condition", actor: "boss", condition: "burning" });
  await game.byHand("gm", "setFight", "fight", { round: 2, fighters: ["hero", "boss"] });
  expect([game.state("boss").wounds, game.state("hero").stress]).toEqual([2, 2]);
});

it("tells of a round once for all the NPCs with the same conditions, and apart for a hero or a boss", async () => {
  const fighters = ["hero", "one", "two", "three", "boss"];
  const game = await fightWith([monster("one"), monster("two"), monster("three"), boss]);
  for (const actor of fighters)
    await game.do("gm", { kind: "condition", actor, condition: actor === "three" ? "burning" : "poisoned" });
  await game.byHand("gm", "setFight", "fight", { round: 3, fighters });
  const rounds = game.messages.filter(({ system }) => system.kind === "round");
  const hurt = ({ system }) => system.changes.filter(({ field }) => field === "wounds").map(({ who }) => who);
  expect(rounds.map((round) => `${round.system.name} ${hurt(round)}`).sort()).toEqual(
    ["2", "3"].flatMap((round) => ["boss", "hero", "one,two", "three"].map((who) => `${round} ${who}`)),
  );
  await game.do("gm", { kind: "undo", message: rounds.find((round) => hurt(round).length > 1).id });
  expect(fighters.map((uuid) => game.state(uuid).wounds)).toEqual([2, 1, 1, 4, 2]);
});
