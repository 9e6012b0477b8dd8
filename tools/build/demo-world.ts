// The world that `npm start` opens: the ready heroes and their party, facing the adventure's standard fight.
import { systemPath } from "../../src/foundry/system";
import type { ActorDoc, Content, Doc } from "./content";
import { tokenOf } from "./content/actors";
import { idOf, newDoc } from "./content/documents";
import { placed } from "./content/scenes";
import type { Square } from "./content/scenes";
import { LANGUAGES } from "./languages";
import type { Language } from "./languages";

/** As a GM's first visit leaves them, so that a player can come in first. */
export const SETTINGS = { welcomed: true, format: 2 };
const ROLES = { player: 1, gm: 4 };
const OWNERSHIP = { none: 0, observer: 2, owner: 3 };
const PLAYER_COLOURS = ["#b5523b", "#5d8a45"];

/** In the order of the packs. The first hero is already engaged. */
const HERO_SQUARES: Square[] = [
  [9, 6],
  [8, 8],
  [7, 6],
  [6, 7],
];
/** The second player's hero comes from the Polish compendium, to show that the two languages mix. */
const POLISH_HERO = 1;

function pick<Value>(from: Map<string, Value>, identifier: string): Value {
  const found = from.get(identifier);
  if (!found) throw new Error(`The demo world needs "${identifier}", which the packs lack.`);
  return found;
}

const folder = (name: string, type: string): Doc & { type: string } => ({ ...newDoc(`demo/${name}`, name), type });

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
  const kiln = pick(en.scenes, "tar-kiln");
  const foes = [...opponents.values()].flatMap(({ _id }) => kiln.tokens.filter(({ actorId }) => actorId === _id));
  const party = heroes.flatMap((hero, index) => placed("demo", hero, HERO_SQUARES.slice(index, index + 1)));
  const scene = { ...kiln, ...newDoc("demo/scene", fight.name), active: true, tokens: [...party, ...foes] };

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
    journal: LANGUAGES.map((language) => pick(content[language].adventure, "bell-of-alder-ford")),
    macros: [],
    folders: [heroFolder, foeFolder],
    settings: Object.entries(SETTINGS).map(([key, value]) => ({
      _id: idOf(`demo/${key}`),
      key: `animusz.${key}`,
      value: JSON.stringify(value),
    })),
  };
}
