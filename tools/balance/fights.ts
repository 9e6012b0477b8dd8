// Seeded fights between the ready heroes and an encounter's opponents.
import {
  characterIn,
  incapacity,
  initiativeTieBreak,
  isEven,
  openDraft,
  statOf,
  sum,
  talentRefusal,
  useTalent,
} from "../../src/rules";
import type { Character, Draft, Party, ActorSnapshot, Random, Stamp } from "../../src/rules";
import type { Content, Encounter } from "../build/content";
import { measure } from "./measures";
import type { Measures } from "./measures";
import { fighterOf, ownedBy } from "./pieces";
import type { Fighter } from "./pieces";
import { byLifeLeft, chooseMove, patientAmong } from "./tactics";
import { applyAll, playMove, roll, seeded } from "./turn";

const [FIGHT, PARTY] = ["fight", "party"];
/** A fight that drags on this long counts as lost. */
const MAX_ROUNDS = 30;

export interface FightResult {
  won: boolean;
  rounds: number;
  /** Heroes down or collapsed at the end. */
  fallen: number;
}

interface Cast {
  fighters: Fighter[];
  party: Party;
  /** Cards are judged once, between fresh fighters, as a player would remember them. */
  judged: Map<string, Measures>;
}

function castOf(content: Content, { foes }: Encounter): Cast {
  const heroes = [...content.heroes].map(([identifier, hero]) => fighterOf(hero, identifier, PARTY));
  const opponents = foes.flatMap((foe, index) => {
    const doc = content.opponents.get(foe);
    return doc ? [fighterOf(doc, `${foe}-${index}`)] : [];
  });
  const members = heroes.map(({ character }) => character.uuid);
  const card = ownedBy(PARTY, content.parties.values(), "partyCard")[0] ?? null;
  const state = { members, tension: 0, fortune: 0, abilityUsed: false, lent: [], money: 0, history: {} };
  const party: Party = { kind: "party", uuid: PARTY, name: "", img: "", members, items: [], card, state };
  return { fighters: [...heroes, ...opponents], party, judged: new Map() };
}

const ranked = <Item>(items: readonly Item[], key: (item: Item) => number): Item[] =>
  items
    .map((item) => ({ item, rank: key(item) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ item }) => item);

/** 8.2 */
function initiativeOf({ character }: Fighter, random: Random): number {
  const dice = statOf(character, "initiative");
  return roll(random, dice).filter(isEven).length + initiativeTieBreak(dice);
}

/** A healing talent takes no turn, so it is used as soon as a friend is in danger. */
function healByTalent(draft: Draft, user: Character, friends: Character[], stamp: Stamp): void {
  const talent = user.talents.find(({ effects }) => effects.some(({ kind }) => kind === "heal"));
  const patient = talent && !talentRefusal(user, talent) && patientAmong(friends);
  if (patient) applyAll(draft, useTalent(draft, user, talent.id, [patient], stamp));
}

function takeTurn(
  draft: Draft,
  { fighters, party, judged }: Cast,
  fighter: Fighter,
  random: Random,
  use: string,
): void {
  const everyone = fighters.map(({ character }) => characterIn(draft, character.uuid));
  const user = characterIn(draft, fighter.character.uuid);
  const friends = everyone.filter(({ hero }) => hero === user.hero);
  const standing = everyone.filter((other) => other.hero !== user.hero && !incapacity(other));
  // Heroes finish off the weakest; opponents strike whoever is at hand.
  const foes = user.hero ? byLifeLeft(standing) : ranked(standing, random);
  const foe = fighters.find(({ character }) => character.uuid === foes[0]?.uuid)?.character;
  if (!foe || incapacity(user)) return;

  const stamp = { use, day: "" };
  healByTalent(draft, user, friends, { ...stamp, use: `${use} talent` });
  const setting = { user: fighter.character, foe, members: user.hero ? party.members.length : 0 };
  const move = chooseMove({
    user,
    cards: fighter.cards,
    friends,
    foes,
    judge(card, stance) {
      const key = `${user.uuid} ${card.id} ${stance} ${foe.uuid}`;
      const measures = judged.get(key) ?? measure(card, stance, setting);
      judged.set(key, measures);
      return measures;
    },
  });
  if (move) playMove(draft, user, move, random, stamp);
}

function playFight(cast: Cast, random: Random): FightResult {
  const rounds = { [FIGHT]: 0 };
  const pieces: ActorSnapshot[] = cast.fighters.map(({ character }) => ({
    ...character,
    clock: { fight: FIGHT, rounds },
  }));
  const table = openDraft((uuid) => [cast.party, ...pieces].find((piece) => piece.uuid === uuid));
  const standing = (heroes: boolean): number =>
    cast.fighters.filter(
      ({ character }) => character.hero === heroes && !incapacity(characterIn(table, character.uuid)),
    ).length;
  const order = ranked(cast.fighters, (fighter) => initiativeOf(fighter, random));

  let round = 0;
  while (standing(true) && standing(false) && round < MAX_ROUNDS) {
    rounds[FIGHT] = ++round;
    for (const fighter of order) {
      takeTurn({ ...table, tracks: new Map() }, cast, fighter, random, `${round} ${fighter.character.uuid}`);
    }
  }
  return { won: !standing(false), rounds: round, fallen: cast.party.members.length - standing(true) };
}

export function playFights(content: Content, encounter: Encounter, count: number, seed: number): FightResult[] {
  const [cast, random] = [castOf(content, encounter), seeded(seed)];
  return Array.from({ length: count }, () => playFight(cast, random));
}

export interface Summary {
  winRate: number;
  meanRounds: number;
  /** The share of fights that take 3 to 6 rounds. */
  inTime: number;
  meanFallen: number;
}

export function summarise(outcomes: readonly FightResult[]): Summary {
  const mean = (of: (outcome: FightResult) => number | boolean): number =>
    sum(outcomes.map(of).map(Number)) / outcomes.length;
  return {
    winRate: mean(({ won }) => won),
    meanRounds: mean(({ rounds }) => rounds),
    inTime: mean(({ rounds }) => rounds >= 3 && rounds <= 6),
    meanFallen: mean(({ fallen }) => fallen),
  };
}

export const isWellPitched = ({ winRate, meanRounds }: Summary): boolean =>
  winRate >= 0.75 && winRate <= 0.95 && meanRounds >= 3 && meanRounds <= 6;
