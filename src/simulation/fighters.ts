// The state of one fight. Unlike a draft it changes in place and keeps no history, since nothing in it is undone.
import type { Character, Draft, Party, Random, Stance } from "../rules";
import type { Cast, Role } from "./cast";
import { formOf } from "./forms";
import type { Form } from "./forms";
import { remembered } from "./memo";
import { FIGHT } from "./profiles";

export interface Fighter {
  role: Role;
  character: Character;
  form: Form;
  /** Grows whenever the fighter uses up gear. */
  stock: string;
  /** Those in the same place are engaged, and all others are near. */
  place: number;
  /** Whom the fighter last attacked. */
  target: Fighter | null;
  /** Both sides, whatever their state. The fighter is among the friends. */
  friends: Fighter[];
  foes: Fighter[];
  /** The fighter and its mates, or nobody outside a mob. */
  mob: Fighter[];
  /** The one stance that the fighter plays in, if any. */
  only: Stance | undefined;
}

export interface Fight {
  heroes: Fighter[];
  foes: Fighter[];
  parties: Party[];
  rounds: Record<typeof FIGHT, number>;
  random: Random;
  /** The id of the present action. */
  use: string;
  /** Opened when the present action moves a meter or a party's pool, which the rules' own draft then sees to. */
  draft: Draft | null;
  /** How many places have been given out. */
  places: number;
}

export const lifeLeft = ({ form, character }: Fighter): number => Math.max(0, form.life - character.state.wounds);

/** Neither down (8.4) nor collapsed (7.3). */
export function stands({ form, character: { state } }: Fighter): boolean {
  return state.wounds < form.life && state.fatigue <= form.limits.fatigue && state.stress <= form.limits.stress;
}

export const isEngaged = ({ place, foes }: Fighter): boolean => foes.some((foe) => foe.place === place && stands(foe));

/** To be called once a fighter's conditions, stance or gear may have changed. */
export function refresh(fighter: Fighter): void {
  fighter.form = formOf(fighter.role.profile, fighter.character, fighter.stock);
}

export function openFight({ roles, parties = [], stance }: Cast, random: Random): Fight {
  const fight: Fight = {
    heroes: [],
    foes: [],
    parties: parties.map((party) => ({ ...party, state: { ...party.state, history: {} } })),
    rounds: { [FIGHT]: 1 },
    random,
    use: "",
    draft: null,
    places: 0,
  };
  const clock = { fight: FIGHT, rounds: fight.rounds };
  const mobs = new Map<string, Fighter[]>();
  for (const role of roles) {
    const { profile, hero } = role;
    const only = hero ? stance : undefined;
    const character = { ...profile.character, clock };
    const { state } = character;
    character.state = { ...state };
    character.state.stance = only ?? state.stance;
    character.state.recharge = { ...state.recharge };
    character.state.conditions = { ...state.conditions };
    const [friends, foes] = hero ? [fight.heroes, fight.foes] : [fight.foes, fight.heroes];
    const mob = character.minion ? remembered(mobs, role.kind, () => []) : [];
    const [form, place] = [formOf(profile, character), mob[0]?.place ?? fight.places++];
    const fighter = { role, character, form, stock: "", place, target: null, friends, foes, mob, only };
    friends.push(fighter);
    if (character.minion) mob.push(fighter);
  }
  return fight;
}
