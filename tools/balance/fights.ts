// The shipped fights, played by the ready heroes in each stance and with a free choice.
import { recordOf } from "../../src/rules";
import type { Party } from "../../src/rules";
import type { Lineup } from "../../src/simulation/cast";
import { finish, forecast } from "../../src/simulation/forecast";
import type { Forecast } from "../../src/simulation/forecast";
import { remembered } from "../../src/simulation/memo";
import type { Entrant } from "../../src/simulation/profiles";
import { threatOf } from "../../src/simulation/threat";
import type { Content, Encounter } from "../build/content";
import { grown } from "./growth";
import { fighterOf, ownedBy } from "./pieces";

export const WAYS = ["conservative", "reckless", "free"] as const;
const PARTY = "party";

export interface Played extends Record<(typeof WAYS)[number], Forecast> {
  identifier: string;
  encounter: Encounter;
  boss: boolean;
}

/** Everyone who can be set to fight. Each is made once, since the simulator remembers what it learns of an entrant. */
export interface Roster {
  heroes(evening: number): Entrant[];
  opponent(identifier: string): Entrant;
  party: Party;
}

export function rosterOf(content: Content): Roster {
  const [bands, opponents] = [new Map<number, Entrant[]>(), new Map<string, Entrant>()];
  // The order in which the forecast takes them from the compendium.
  const heroes = [...content.heroes].sort(([, a], [, b]) => (a.img < b.img ? -1 : 1));
  const members = heroes.map(([identifier]) => identifier);
  const card = ownedBy(PARTY, content.parties.values(), "partyCard")[0] ?? null;
  const state = { members, tension: 0, fortune: 0, abilityUsed: false, lent: [], money: 0, history: {} };
  return {
    heroes: (evening) =>
      remembered(bands, evening, () =>
        heroes.map(([identifier, hero]) => fighterOf(grown(content, hero, evening - 1), identifier, PARTY)),
      ),
    opponent: (identifier) =>
      remembered(opponents, identifier, () => {
        const doc = content.opponents.get(identifier);
        if (!doc) throw new Error(`There is no opponent "${identifier}".`);
        return fighterOf(doc, identifier);
      }),
    party: { kind: "party", uuid: PARTY, name: "", img: "", members, items: [], card, state },
  };
}

export const lineupOf = (roster: Roster, { foes, evening }: Pick<Encounter, "foes" | "evening">): Lineup => ({
  heroes: roster.heroes(evening),
  foes: foes.map(roster.opponent),
  parties: [roster.party],
});

export function playEncounters(
  roster: Roster,
  encounters: Content["encounters"],
  fights: number,
  seed: number,
): Played[] {
  return [...encounters].map(([identifier, encounter]) => {
    const lineup = lineupOf(roster, encounter);
    return {
      identifier,
      encounter,
      boss: lineup.foes.some(({ character }) => character.boss),
      ...recordOf(WAYS, (way) =>
        finish(forecast({ ...lineup, stance: way === "free" ? undefined : way }, fights, seed)),
      ),
    };
  });
}

export const rateOpponent = (roster: Roster, identifier: string): number =>
  finish(threatOf(roster.opponent(identifier), roster.heroes(1)));
