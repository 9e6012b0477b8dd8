import { expect, it } from "vitest";
import { finish, forecast, marginOf } from "../../src/simulation/forecast";
import { threatOf } from "../../src/simulation/threat";
import { card, check, damage, effect, hero, line, npc } from "../rules/table";

/** With 20 Life, and a card that cannot fail unless it is given a test. */
const fighter = (character, blow, face = {}) => ({
  character,
  cards: [card({ success: [line(0, damage(blow))], ...face })],
  kind: character.uuid,
});
const harmless = (character) => ({ character, cards: [], kind: character.uuid });
const play = (heroes, foes, fights = 20, seed = 1) => finish(forecast({ heroes, foes }, fights, seed));

it("starts everyone as they stand, and leaves them so", () => {
  const poisoned = { poisoned: { fight: "", until: 3 } };
  const foes = [{}, { wounds: 10 }, { conditions: poisoned }].map((state) => harmless(npc("foe", { state })));
  const heroes = [fighter(hero("a"), 6)];
  const before = structuredClone({ heroes, foes });
  expect(foes.map((foe) => play(heroes, [foe]).rounds)).toEqual([4, 2, 3]);
  expect({ heroes, foes }).toEqual(before);
});

it("takes up a running fight with what is still recharging", () => {
  const used = { use: "", fight: "f", round: 4, rounds: 2 };
  const { id } = card();
  const waiting = hero("a", { clock: { fight: "f", rounds: { f: 5 } }, state: { recharge: { [id]: used } } });
  expect(play([fighter(waiting, 20)], [harmless(npc("foe"))]).rounds).toBe(3);
});

it("says who falls, and counts a fight that never ends as lost", () => {
  const down = harmless(hero("b", { state: { wounds: 20 } }));
  expect(play([fighter(hero("a"), 20), down], [harmless(npc("foe"))])).toMatchObject({ won: 1, falls: [0, 1] });
  expect(play([harmless(hero("a"))], [harmless(npc("foe"))], 1)).toMatchObject({ won: 0, rounds: 20 });
});

it("plays a card only while its cost can be paid", () => {
  const paying = (fortune) => fighter(hero("a", { state: { fortune } }), 10, { costs: [effect("fortune", "self", 1)] });
  expect([1, 2].map((fortune) => play([paying(fortune)], [harmless(npc("foe"))], 1).won)).toEqual([0, 1]);
});

it("gives equals even odds, and repeats from its seed alone", () => {
  const [heroes, foes] = [hero, npc].map((make) => [fighter(make(make.name), 7, { check: check("strength") })]);
  const first = play(heroes, foes, 400);
  expect(Math.abs(first.won - 0.5)).toBeLessThan(first.margin);
  expect(play(heroes, foes, 400)).toEqual(first);
  expect(play(heroes, foes, 400, 2)).not.toEqual(first);
});

it("has a margin of error even when every fight ends alike", () => {
  expect(marginOf(0.5, 1000)).toBeCloseTo(0.0309, 4);
  expect(marginOf(1, 1000)).toBeCloseTo(0.0038, 4);
});

it("rates a hero's equal at about 1, whatever wounds it has now", () => {
  const face = { check: check("strength"), mis: 2 };
  const heroes = ["a", "b", "c", "d"].map((id) => fighter(hero(id), 10, face));
  const threat = finish(threatOf(fighter(npc("foe", { state: { wounds: 19 } }), 10, face), heroes));
  expect(Math.abs(threat - 1)).toBeLessThan(0.15);
});
