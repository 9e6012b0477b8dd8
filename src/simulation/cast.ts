// Who meets in a fight, and what each knows of the others beforehand.
import { rankOf, recordOf, STANCES } from "../rules";
import type { Party, Stance } from "../rules";
import { expectationOf } from "./expectations";
import type { Expectation } from "./expectations";
import { profileOf } from "./profiles";
import type { Entrant, Option, Profile } from "./profiles";

export interface Lineup {
  heroes: readonly Entrant[];
  foes: readonly Entrant[];
  /** Those that the heroes belong to. */
  parties?: readonly Party[];
  /** The one stance in which the heroes play. Without it they choose, as their foes always do. */
  stance?: Stance;
}

/** An entrant in this fight, and all who are alike. */
export interface Role {
  profile: Profile;
  kind: string;
  hero: boolean;
  /** Its place among the roles of its side. */
  index: number;
  /** By the other side's role, and then by option. */
  expects: Expectation[][];
  /** By the other side's role: what its usual attack does to them, by the stance that they hold. */
  usual: Record<Stance, Expectation>[];
  /** The damage that it deals in a round, on average. */
  offence: number;
}

export interface Cast extends Lineup {
  /** One for each fighter, the heroes first. */
  roles: Role[];
}

/** How much less a card is played for each round of its recharge. */
const IDLENESS = 0.25;

function* study(role: Role, others: readonly Role[]): Generator<void> {
  const { profile } = role;
  for (const other of others) {
    const expects: Expectation[] = [];
    for (const option of profile.options) {
      expects.push(expectationOf(profile, option, other.profile));
      yield;
    }
    const steady = ({ index, face }: Option): number => (expects[index]?.damage ?? 0) / (1 + IDLENESS * face.recharge);
    const [usual] = profile.actions.toSorted((a, b) => steady(b) - steady(a));
    const { turns } = rankOf(profile.character);
    role.expects.push(expects);
    if (usual) role.usual.push(recordOf(STANCES, (stance) => expectationOf(profile, usual, other.profile, stance)));
    role.offence += (turns * (expects[usual?.index ?? -1]?.damage ?? 0)) / others.length;
  }
}

export function* castOf(lineup: Lineup): Generator<void, Cast> {
  const sides: Map<Entrant, Role>[] = [];
  for (const entrants of [lineup.heroes, lineup.foes]) {
    const roles = new Map<Entrant, Role>();
    for (const entrant of new Set(entrants)) {
      const [profile, hero] = [yield* profileOf(entrant), !sides.length];
      roles.set(entrant, { profile, kind: entrant.kind, hero, index: roles.size, expects: [], usual: [], offence: 0 });
    }
    sides.push(roles);
  }
  const [heroes = [], foes = []] = sides.map((roles) => [...roles.values()]);
  for (const role of [...heroes, ...foes]) yield* study(role, role.hero ? foes : heroes);
  const roles = [lineup.heroes, lineup.foes].flatMap((entrants, side) =>
    entrants.flatMap((entrant) => sides[side]?.get(entrant) ?? []),
  );
  return { ...lineup, roles };
}
