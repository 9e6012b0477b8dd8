// A map with its walls, and the tokens that stand on it.
import { systemPath } from "../../../src/foundry/system";
import { MAP_NAMES, mapOf, mapPath } from "../maps";
import { HEIGHT, SQUARE, WIDTH } from "../maps/plan";
import type { Wall } from "../maps/plan";
import { inSight, nearestSquares } from "../maps/squares";
import { NEUTRAL, tokenOf } from "./actors";
import { idOf, keyOf, newDoc } from "./documents";
import type { Source } from "./source";
import type { Content, PlacedToken, SceneDoc, Token, WallDoc } from "./types";

const SENSES = { none: 0, normal: 20 };

export type Square = readonly [column: number, row: number, elevation?: number];

/** One token of an actor on each square, numbered if there are several. */
export function placed(
  key: string,
  actor: { _id: string | null; prototypeToken: Token },
  squares: Square[],
): PlacedToken[] {
  const { appendNumber, ...token } = actor.prototypeToken;
  return squares.map(([column, row, elevation = 0], index) => ({
    ...token,
    _id: idOf(`${key}/token/${column}/${row}`),
    actorId: actor._id,
    name: appendNumber && squares.length > 1 ? `${token.name} (${index + 1})` : token.name,
    x: column * SQUARE,
    y: row * SQUARE,
    elevation,
  }));
}

function wallDoc(key: string, { from, to, kind }: Wall): WallDoc {
  const sense = kind === "low" ? SENSES.none : SENSES.normal;
  const c = [...from, ...to];
  return { _id: idOf(`${key}/wall/${c}`), c, sight: sense, light: sense, sound: sense, door: Number(kind === "door") };
}

const readSquares = (places: Source, who: string): Square[] =>
  places
    .word(who)
    .split(" ")
    .map((text) => {
      const [column = NaN, row = NaN, elevation] = text.split(",").map(Number);
      const onMap = column >= 0 && column < WIDTH / SQUARE && row >= 0 && row < HEIGHT / SQUARE;
      return onMap ? [column, row, elevation] : places.fail(`"${text}" is not a square of the map`);
    });

interface Group {
  who: string;
  actor: Parameters<typeof placed>[1];
  count: number;
  squares: Square[];
}

/** Someone of the story, who has a token and no sheet. */
function readPerson(people: Source, who: string, content: Content): Group {
  const [person, path] = [people.group(who), `art/people/${who}-token.svg`];
  content.pictures.push({ path, icon: person.word("icon"), tint: person.word("tint"), style: "token" });
  const prototypeToken = { ...tokenOf(person.text("name"), systemPath(path), false), disposition: NEUTRAL };
  return { who, actor: { _id: null, prototypeToken }, count: 1, squares: readSquares(person, "at").slice(0, 1) };
}

function readGroups(entry: Source, content: Content): Group[] {
  const [fights, stores, people] = [entry.group("fights"), entry.group("stores"), entry.group("people")];
  const group = (places: Source, pack: "opponents" | "stores", who: string, count: number): Group => ({
    who,
    actor: content[pack].get(who) ?? places.fail(`broken reference: there is no "${who}" in ${pack}`),
    count,
    squares: readSquares(places, who).slice(0, count),
  });
  const foesOf = (fight: string): Group[] => {
    const { foes } = content.encounters.get(fight) ?? fights.fail(`broken reference: there is no fight "${fight}"`);
    const places = fights.group(fight);
    return [...new Set(foes)].map((who) => group(places, "opponents", who, foes.filter((foe) => foe === who).length));
  };
  return [
    ...fights.keys.flatMap(foesOf),
    ...stores.keys.map((who) => group(stores, "stores", who, 1)),
    ...people.keys.map((who) => readPerson(people, who, content)),
  ];
}

function readTokens(entry: Source, key: string, content: Content, walls: readonly Wall[]): PlacedToken[] {
  const [groups, hidden] = [readGroups(entry, content), entry.words("hidden")];
  const taken = groups.flatMap(({ squares }) => squares);
  const isFree = ([column, row]: Square, among = taken): boolean => !among.some(([x, y]) => x === column && y === row);
  const shared = taken.find((square, index) => !isFree(square, taken.slice(0, index)));
  if (shared) entry.fail(`two tokens stand on ${shared[0]},${shared[1]}`);
  for (const who of hidden)
    entry.among(
      groups.map((group) => group.who),
      who,
    );

  return groups.flatMap(({ who, actor, count, squares }) => {
    for (let next = 0; squares.length < count; next++) {
      const [column = 0, row = 0] = squares[next] ?? [];
      const free = nearestSquares([column, row]).find((to) => isFree(to) && inSight([column, row], to, walls));
      for (const list of [squares, taken]) list.push(free ?? entry.fail(`there is no room for every "${who}"`));
    }
    return placed(key, actor, squares).map((token) => ({ ...token, hidden: hidden.includes(who) }));
  });
}

export function readScene(entry: Source, identifier: string, content: Content): SceneDoc {
  const key = keyOf(entry.language, "scenes", identifier);
  const map = entry.among(MAP_NAMES, identifier);
  const [src, { walls }] = [systemPath(mapPath(map)), mapOf(map)];
  return {
    ...newDoc(key, entry.text("name")),
    width: WIDTH,
    height: HEIGHT,
    padding: 0,
    background: { src },
    thumb: src,
    // Under open sky the players see the whole map, roofs included. The light is painted in, so all of it is lit.
    tokenVision: entry.flag("sight"),
    environment: { globalLight: { enabled: true } },
    walls: walls.map((wall) => wallDoc(key, wall)),
    tokens: readTokens(entry, key, content, walls),
  };
}
