import { expect, it } from "vitest";
import { HIT, monster, player } from "./cast";
import { said, startGame } from "./game";

const start = () =>
  startGame({ users: ["gm", "ola"], settings: { draws: true }, actors: [player("hero", ["ola"]), monster()] });
const kinds = (game) => game.messages.map(({ system }) => system.kind);

it("a round's effects fire once, however the rounds are stepped, and Undo does not bring them back", async () => {
  const game = await start();
  const goTo = (round) => game.byHand("gm", "setFight", "fight", { round, fighters: ["hero", "wolf"] });
  await goTo(1);
  await game.do("ola", { kind: "condition", actor: "hero", condition: "poisoned", rounds: 4 });
  const wounds = [];
  for (const round of [1, 2, 1, 2, 4, 3, 4]) {
    await goTo(round);
    wounds.push(game.state("hero").wounds);
  }
  expect(wounds).toEqual([0, 1, 1, 1, 3, 3, 3]);
  await game.do("gm", { kind: "undo", message: game.messages.at(-1).id });
  expect(game.state("hero").wounds).toBe(2);
  await goTo(9);
  expect(game.state("hero").wounds).toBe(3);
  expect(game.messages.filter(({ system }) => system.kind === "round").map(({ system }) => system.name)).toEqual([
    "2",
    "3",
    "4",
    "5",
  ]);
  expect(said(await game.ask("ola", { kind: "condition", actor: "hero", condition: "no-such" }))).toMatch(
    "unknownOption",
  );
});

it("each fall by hand draws once, in a report that can be undone", async () => {
  const game = await start();
  const wounds = (count) => game.edit("hero", { wounds: count });
  const held = () => Object.values(game.state("hero").conditions).filter(Boolean).length;
  await wounds(17);
  expect([held(), kinds(game)]).toEqual([1, ["fallen"]]);
  await game.do("gm", { kind: "undo", message: game.messages[0].id });
  expect(held()).toBe(0);
  await wounds(3);
  await wounds(17);
  expect([held(), kinds(game)]).toEqual([1, ["fallen", "fallen"]]);
});

it("a fall by a blow draws on the blow's own card, and not again when the icon follows", async () => {
  const game = await start();
  const blow = await game.roll("gm", { actor: "wolf", card: "fell", targets: ["hero"] }, HIT);
  await game.do("gm", { kind: "apply", message: blow });
  expect(game.message(blow).system.receipt.changes.filter(({ asked }) => asked.drawn)).toHaveLength(1);
  expect(game.messages).toHaveLength(1);
});

it("a treatment needs the patient within arm's reach in a fight, and not outside one", async () => {
  const game = await startGame({
    actors: [player("hero", ["ola"]), player("mate", ["jan"])],
    settings: { places: { hero: 0, mate: 3 } },
  });
  await game.do("jan", { kind: "condition", actor: "mate", condition: "cracked-ribs" });
  const treat = async () =>
    said(
      await game.ask(
        "ola",
        game.testIntent("ola", { actor: "hero", treats: "cracked-ribs", targets: ["mate"] }, () => 3),
      ),
    );
  expect(await treat()).toBe("ok");
  await game.do("gm", { kind: "undo", message: game.messages.at(-1).id });
  await game.byHand("gm", "setFight", "fight", { round: 1, fighters: ["hero", "mate"] });
  expect(await treat()).toBe("outOfReach");
});
