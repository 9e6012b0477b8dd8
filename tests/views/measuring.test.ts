import "./world";
import { expect, test } from "vitest";
import { spacesBetween, surroundingsOf } from "../../src/data/map";

const [GRIDLESS, SQUARE] = [0, 1];

/** Tokens are placed by column and row, on a grid of 100 pixels and 5 feet. */
function sceneOf(type, tokens, more = {}) {
  const placed = tokens.map(({ at: [x, y], ...rest }, index) => ({
    _id: `token${index}`.padEnd(16, "x"),
    name: `Token ${index}`,
    x: x * 100,
    y: y * 100,
    ...rest,
  }));
  return new Scene.implementation({
    name: "Field",
    grid: { type, size: 100, distance: 5, units: "ft" },
    tokens: placed,
    ...more,
  });
}

const LARGE = { width: 3, height: 3 };

test.each([
  ["neighbours across a corner", SQUARE, {}, { at: [1, 1] }, 1],
  ["a gap of four spaces", SQUARE, {}, { at: [5, 0] }, 5],
  ["a large token, from its edge", SQUARE, LARGE, { at: [3, 2] }, 1],
  ["a target straight above", SQUARE, {}, { at: [0, 0], elevation: 35 }, 7],
  ["a target below", SQUARE, { elevation: 40 }, { at: [2, 0], elevation: 5 }, 7],
  ["one who flies by a giant's head", SQUARE, LARGE, { at: [3, 0], elevation: 15 }, 1],
  ["touching with no grid", GRIDLESS, {}, { at: [0.6, 0.8] }, 1],
  ["a large token with no grid", GRIDLESS, LARGE, { at: [5, 1] }, 3],
  ["a long token, across its narrow side", GRIDLESS, { width: 3 }, { at: [1, 4] }, 4],
  ["height with no grid", GRIDLESS, {}, { at: [3, 0], elevation: 20 }, 5],
])("%s", (_, type, first, second, spaces) => {
  const { grid, tokens } = sceneOf(type, [{ at: [0, 0], ...first }, second]);
  const [a, b] = tokens.contents;
  expect(spacesBetween(grid, a, b)).toBeCloseTo(spaces);
  expect(spacesBetween(grid, b, a)).toBeCloseTo(spaces);
});

test("the chosen token of a linked actor acts, the nearest shown is the target, and a hidden one is nowhere", () => {
  const [ada, bob, spy] = game.actors.filter(({ type }) => type !== "party");
  const of = (actor, x, more = {}) => ({ at: [x, 0], actorId: actor.id, actorLink: true, disposition: 1, ...more });
  const tokens = [of(ada, 0), of(ada, 10), of(bob, 3), of(bob, 8, { disposition: -1 }), of(bob, 9, { hidden: true })];
  const scene = sceneOf(SQUARE, [...tokens, of(spy, 1, { hidden: true })], { _id: "field".padEnd(16, "x") });
  game.scenes.set(scene.id, scene);
  const seen = scene.tokens.contents.slice(0, 2).map(({ uuid }) => {
    const { figures, spaces } = surroundingsOf(ada.uuid, { token: uuid, unseen: [] });
    return [figures, spaces(ada.uuid, bob.uuid), spaces(ada.uuid, spy.uuid)];
  });
  expect(seen).toEqual([
    [[{ uuid: bob.uuid, side: "allies", seen: true }], 3, undefined],
    [[{ uuid: bob.uuid, side: "enemies", seen: true }], 2, undefined],
  ]);
});
