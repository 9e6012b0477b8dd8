import "./world";
import { expect, test } from "vitest";
import { foesOf } from "../../src/apps/forecast/entrants";
import { finish } from "../../src/simulation/forecast";

test("a forecast's opponents beyond the tokens start fresh, however hurt the first token is", () => {
  const original = game.actors.find(({ type }) => type === "npc");
  const token = { _id: "hurt".padEnd(16, "x"), name: "Hurt", actorId: original.id, delta: { system: { wounds: 7 } } };
  const [{ actor }] = new Scene.implementation({ name: "Field", tokens: [token] }).tokens.contents;
  const wounds = finish(foesOf([actor], 3)).map(({ character }) => character.state.wounds);
  expect(wounds).toEqual([7, 0, 0]);
});
