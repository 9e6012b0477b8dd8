import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { forecastTable } from "../../tools/build/content/forecast-table";
import { readScene } from "../../tools/build/content/scenes";
import { Source } from "../../tools/build/content/source";
import { put, walled } from "../../tools/build/maps/plan";
import { inSight } from "../../tools/build/maps/squares";
import { shippedContent } from "../support/content";

const content = shippedContent();
const { en } = content;
const textOf = ({ journal }) => journal.flatMap(({ pages }) => pages.map(({ text }) => text.content)).join("");
const adventures = Object.entries(content).flatMap(([language, { campaign }]) =>
  [...campaign].map(([identifier, adventure]) => [language, identifier, adventure] as const),
);

it.each(adventures)("%s %s holds all that it links to, and all that an evening needs", (language, key, adventure) => {
  const { actors, journal, scenes, folders } = adventure;
  const held = new Set([...actors, ...journal, ...scenes, ...folders].map(({ _id }) => _id));
  const wanted = [
    ...textOf(adventure).match(/(?<=@UUID\[\w+\.)\w+(?=\])/g),
    ...scenes.flatMap((scene) => [scene.journal, ...scene.tokens.flatMap(({ actorId }) => actorId ?? [])]),
    ...[...actors, ...journal, ...scenes].map(({ folder }) => folder),
  ];
  expect(wanted.filter((id) => !held.has(id))).toEqual([]);
  expect(textOf(adventure)).not.toMatch(/Compendium\.animusz\.\w+-(opponents|trackers|stores|adventure)/);

  // A stake that names a tracker does nothing in a world without it.
  const named = [...content[language].trackers.values()].filter(({ name }) =>
    new RegExp(`[" ]${name} [+-]\\d`).test(textOf(adventure)),
  );
  expect(named.length).toBeGreaterThan(1);
  expect(named.filter(({ _id, system }) => !held.has(_id) || system.display !== "away")).toEqual([]);

  expect(scenes.map(({ walls, tokens }) => walls.length > 0 && tokens.length > 0)).toEqual([true, true, true]);
  expect(journal.length).toBeGreaterThan(2);
  expect(actors.map(({ type }) => type)).toContain("store");
  expect([adventure._id, adventure.name]).toEqual([journal[0]._id, content[language].adventure.get(key).name]);
});

it("each evening's scenes place that evening's opponents, and every opponent in a fight has a token", () => {
  for (const [index, { scenes, actors }] of [...en.campaign.values()].entries()) {
    const standing = scenes.flatMap(({ tokens }) =>
      tokens.flatMap(({ actorId }) => actors.filter(({ _id }) => _id === actorId)),
    );
    const foes = [...en.encounters.values()].flatMap(({ evening, foes }) => (evening === index + 1 ? foes : []));
    expect(standing.flatMap(({ type, name }) => (type === "npc" ? name : [])).sort()).toEqual(
      foes.map((foe) => en.opponents.get(foe).name).sort(),
    );
  }
});

it("the people of the story stand on its maps, on nobody's side", () => {
  const people = (scene) => en.scenes.get(scene).tokens.filter(({ actorId }) => !actorId);
  expect(people("foundry")).toMatchObject([
    { name: "Idzi", disposition: 0, hidden: false },
    { name: "Dorota", disposition: 0, hidden: false },
  ]);
  expect(people("tower-yard")).toMatchObject([{ name: "Idzi", hidden: true }]);
});

it("handouts are on parchment, and the GM's text is not", () => {
  const [text, ...handouts] = en.campaign.get("long-shift").journal;
  const onParchment = (entry) => textOf({ journal: [entry] }).includes("an-handout");
  expect([onParchment(text), ...handouts.map(onParchment)]).toEqual([false, true, true]);
});

it("the first adventure's text keeps its released address, and links to no scene from there", () => {
  const text = en.adventure.get("bell-of-alder-ford");
  expect([text._id, text.pages[3]._id]).toEqual(["gBikNic8WhXIb0zL", "NQVUgXkn04qMocMF"]);
  expect(textOf({ journal: [...en.adventure.values()] })).not.toContain("@UUID[Scene");
});

it("a fight that outgrows its squares spreads out on its own side of the walls", () => {
  const entry = new Source("here", { name: { en: "a", pl: "a" }, fights: { horde: { goblin: "4,3" } } }, "en");
  const scene = (count) =>
    readScene(entry, "foundry", { ...en, encounters: new Map([["horde", { foes: Array(count).fill("goblin") }]]) });
  // The foundry's office is three squares by three.
  const squares = scene(9).tokens.map(({ x, y }) => `${x / 100}${y / 100}`);
  expect(squares.sort()).toEqual(["32", "33", "34", "42", "43", "44", "52", "53", "54"]);
  expect(() => scene(10)).toThrow('here: there is no room for every "goblin"');
});

it("a wall moves and turns with its drawing", () => {
  const { walls } = put(
    100,
    0,
    walled("", [
      [0, 0],
      [200, 0],
    ]),
    90,
  );
  expect(walls).toEqual([{ from: [100, 0], to: [100, 200], kind: "solid" }]);
  expect([inSight([0, 0], [1, 0], walls), inSight([0, 2], [1, 2], walls)]).toEqual([false, true]);
});

it("every fight asks for its forecast, in both languages", () => {
  const sources = readdirSync("packs/adventure").map((file) => readFileSync(`packs/adventure/${file}`, "utf8"));
  const fights = [...en.encounters.keys()];
  expect(
    sources
      .join("")
      .match(/(?<=@\[forecast\/)[^\]]+/g)
      .sort(),
  ).toEqual([...fights, ...fights].sort());
});

it("a forecast is printed in each language's numbers", () => {
  const fight = { evening: 2, forecast: { won: 0.856, margin: 0.022, rounds: 4.94, fallen: 1 } };
  expect(forecastTable(fight, "en")).toMatch(/evening 2.* \| 86% ± 2 \| 4\.9 \| 1\.0$/);
  expect(forecastTable(fight, "pl")).toMatch(/ \| 86% ± 2 \| 4,9 \| 1,0$/);
});

it("the bestiary has its bosses and mobs, and no two opponents fight with the same cards", () => {
  const opponents = [...en.opponents.values()];
  const hands = opponents.map(
    ({ items }) => `${items.flatMap(({ type, name }) => (type === "action" ? name : [])).sort()}`,
  );
  expect(new Set(hands).size).toBe(opponents.length);
  expect(opponents.length).toBeGreaterThanOrEqual(24);
  for (const kind of ["rank", "minion"])
    expect(opponents.filter(({ system }) => system[kind]).length, kind).toBeGreaterThanOrEqual(4);
});
