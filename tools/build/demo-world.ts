// The world that `npm start` opens: the ready heroes and their party, facing the adventure's standard fight.
import { systemPath } from "../../src/foundry/system";
import type { ActorDoc, Content, Doc, Token } from "./content";
import { tokenOf } from "./content/actors";
import { idOf, newDoc } from "./content/documents";
import { KILN_MAP } from "./kiln-map";
import { LANGUAGES } from "./languages";
import type { Language } from "./languages";

const ROLES = { player: 1, gm: 4 };
const OWNERSHIP = { none: 0, observer: 2, owner: 3 };
const PLAYER_COLOURS = ["#b5523b", "#5d8a45"];
const SQUARE = 100;

type Square = [column: number, row: number, elevation?: number];

/** In the order of the packs. The first hero is already engaged, and the crossbowman is on the roof. */
const HERO_SQUARES: Square[] = [
  [9, 6],
  [8, 8],
  [7, 6],
  [6, 7],
];
const FOE_SQUARES: Square[] = [
  [10, 6],
  [12, 6],
  [10, 5],
  [9, 8],
  [12, 8],
  [11, 2, 4],
];
/** The second player's hero comes from the Polish compendium, to show that the two languages mix. */
const POLISH_HERO = 1;

function pick<Value>(from: Map<string, Value>, identifier: string): Value {
  const found = from.get(identifier);
  if (!found) throw new Error(`The demo world needs "${identifier}", which the packs lack.`);
  return found;
}

const folder = (name: string, type: string): Doc & { type: string } => ({ ...newDoc(`demo/${name}`, name), type });

function place(actors: ActorDoc[], squares: Square[]): (Omit<Token, "appendNumber"> & { _id: string })[] {
  return actors.map((actor, index) => {
    const { appendNumber, ...token } = actor.prototypeToken;
    const numbered = appendNumber && actors.filter((other) => other === actor).length > 1;
    const name = numbered ? `${token.name} (${index - actors.indexOf(actor) + 1})` : token.name;
    const square = squares[index];
    if (!square) throw new Error(`The demo world has no square for "${name}".`);
    const [column, row, elevation = 0] = square;
    const at = { x: column * SQUARE, y: row * SQUARE, elevation };
    return { ...token, ...at, _id: idOf(`demo/token/${column}/${row}`), name, actorId: actor._id };
  });
}

function partyOf({ parties }: Content, heroes: ActorDoc[]): object {
  const card = pick(parties, "mercenaries");
  return {
    ...newDoc("demo/party", card.name),
    type: "party",
    img: card.img,
    system: { members: heroes.map(({ _id }) => `Actor.${_id}`) },
    items: [card],
    prototypeToken: tokenOf(card.name, systemPath("art/default/party.svg"), true),
    ownership: { default: OWNERSHIP.observer },
  };
}

export function demoWorld(content: Record<Language, Content>): object {
  const { en, pl } = content;
  const [heroFolder, foeFolder] = [folder("Heroes", "Actor"), folder("Opponents", "Actor")];
  const players = PLAYER_COLOURS.map((color, index) => ({
    ...newDoc(`demo/player/${index}`, `Player ${index + 1}`),
    color,
  }));
  const heroes = [...en.heroes.keys()].map((identifier, index): ActorDoc => {
    const player = players[index];
    const ownership = { default: OWNERSHIP.none, ...(player && { [player._id]: OWNERSHIP.owner }) };
    return { ...pick((index === POLISH_HERO ? pl : en).heroes, identifier), folder: heroFolder._id, ownership };
  });
  const fight = pick(en.encounters, "standard");
  const opponents = new Map(fight.foes.map((foe) => [foe, { ...pick(en.opponents, foe), folder: foeFolder._id }]));
  const foes = fight.foes.map((foe) => pick(opponents, foe));
  const scene = {
    ...newDoc("demo/scene", fight.name),
    active: true,
    width: KILN_MAP.width,
    height: KILN_MAP.height,
    padding: 0,
    background: { src: systemPath(KILN_MAP.path) },
    tokens: [...place(heroes, HERO_SQUARES), ...place(foes, FOE_SQUARES)],
  };

  return {
    id: "animusz-demo",
    title: "Animusz",
    users: [
      { ...newDoc("demo/gm", "GM"), role: ROLES.gm },
      ...players.map((player, index) => ({ ...player, role: ROLES.player, character: heroes[index]?._id })),
    ],
    actors: [...heroes, partyOf(en, heroes), ...opponents.values()],
    items: [],
    scenes: [scene],
    combats: [],
    messages: [],
    journal: LANGUAGES.flatMap((language) => [...content[language].adventure.values()]),
    macros: [],
    folders: [heroFolder, foeFolder],
    settings: [{ _id: idOf("demo/welcomed"), key: "animusz.welcomed", value: "true" }],
  };
}
