import { expect, it } from "vitest";
import { career } from "../rules/table";
import { player } from "./cast";
import { startGame } from "./game";

const ledger = ["skill", "skill", "skill", "card", "card", "talent"].map((kind, index) => ({
  ...{ id: `bought${index}`, kind, amount: -3, subject: "climb", name: "", value: 0, refunded: false },
}));
const FINISH = { kind: "finishCareer", actor: "hero" };

it("only its owner finishes a hero's career, once, and Undo takes the reward back", async () => {
  const scout = career("scout", ["focus", "focus"], { skills: ["climb"] });
  const game = await startGame({ actors: [player("hero", ["ola"], { experience: 2, ledger }, { career: scout })] });
  const state = () => game.documents.actors.hero.state;
  expect(await game.atOnce(["jan", FINISH])).toEqual(["notOwner"]);
  const message = await game.do("ola", FINISH);
  expect(await game.atOnce(["ola", FINISH])).toEqual(["finishedAlready"]);
  expect([state().experience, state().ledger.at(-1)]).toMatchObject([12, { kind: "reward", subject: "scout" }]);
  await game.do("gm", { kind: "undo", message });
  expect(state()).toMatchObject({ experience: 2, ledger });
});
