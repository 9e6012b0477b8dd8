import { expect, it } from "vitest";
import { verdictOf } from "../../src/rules";
import { armour, damage, modifier, talent, career } from "../rules/table";
import { HIT, monster, player, strike } from "./cast";
import { dice, said, startGame } from "./game";

const cards = [{ ...strike("cut", [damage(3)], { reach: "engaged", targets: 1, recharge: 2 }), type: "melee" }];
const gap = talent("gap", "tactics", { active: true, recharge: 2, modifiers: [modifier("lessMisfortune", 1)] });

const start = () =>
  startGame({
    actors: [
      player("hero", ["ola"], { sockets: ["gap"] }, { cards, talents: [gap], career: career("guard", ["tactics"]) }),
      monster("wolf"),
      monster("knight", { armours: [armour("shield", { shield: true, defence: 2 })] }),
      monster("archer"),
    ],
    settings: { autoApply: "all", places: { hero: 0, wolf: 1, knight: -1, archer: 9 } },
  });

const cut = (...targets) => ({ actor: "hero", card: "cut", targets });
const aim = (message, ...targets) => ({ kind: "aim", message, targets });

it("refuses a target out of reach or one too many before anything is spent, and lets only the GM waive it", async () => {
  const game = await start();
  const ask = async (user, options) => said(await game.ask(user, game.testIntent(user, options, HIT)));
  expect(await ask("ola", cut("archer"))).toBe("outOfReach");
  expect(await ask("ola", cut("wolf", "archer"))).toBe("tooManyTargets");
  expect(await ask("ola", { ...cut("archer"), override: true })).toBe("gmOnly");
  expect([game.messages, game.state("hero").recharge]).toEqual([[], {}]);

  const { user, targets } = game.message(await game.roll("gm", { ...cut("wolf", "archer"), override: true }, HIT))
    .system.test;
  expect([user, ...targets].map(({ distance }) => distance)).toEqual(["engaged", "engaged", "far"]);
});

it("gives a target to a card rolled with none, once, and Undo takes all of it back", async () => {
  const game = await start();
  const id = await game.roll("ola", cut(), HIT);
  expect(said(await game.ask("jan", aim(id, "wolf")))).toBe("notOwner");
  expect(said(await game.ask("ola", aim(id)))).toBe("needsTarget");
  expect(said(await game.ask("ola", aim(id, "archer")))).toBe("outOfReach");
  expect(said(await game.ask("ola", { ...aim(id, "archer"), override: true }))).toBe("gmOnly");

  await game.do("ola", aim(id, "wolf"));
  expect(game.state("wolf").wounds).toBe(3);
  expect(game.message(id).system.receipt.changes.map(({ who }) => who)).toContain("wolf");
  expect(said(await game.ask("ola", aim(id, "knight")))).toBe("alreadyAimed");

  await game.do("gm", { kind: "undo", message: id });
  expect([game.state("wolf").wounds, game.state("hero").recharge.cut]).toEqual([0, null]);
});

it.each([
  [[], [3, 4], 0],
  [["gap"], [4], 3],
])("rolls the defence that a late target would have added, with %j declared", async (talents, faces, wounds) => {
  const game = await start();
  const id = await game.roll("ola", { ...cut(), choices: { talents } }, HIT);
  game.faces.push(...faces);
  await game.do("ola", aim(id, "knight"));
  const { test } = game.message(id).system;
  expect([test.user.roll.faces.misfortune, game.state("knight").wounds]).toEqual([faces, wounds]);
  expect(test.user.roll.parts).toContainEqual({ kind: "misfortune", count: 2, source: "defence", name: "knight" });
});

it("leaves the dice as they are after a GN test", async () => {
  const game = await start();
  const id = await game.roll("ola", { ...cut(), mis: 3 }, HIT);
  const gn = Array(verdictOf(game.message(id).system.test).gnDice).fill(2);
  await game.do("ola", { kind: "followUp", message: id, actor: "hero", roll: dice({ gn }) });
  await game.do("ola", aim(id, "knight"));
  expect([game.message(id).system.test.user.roll.faces.misfortune, game.state("knight").wounds]).toEqual([[], 3]);
});
