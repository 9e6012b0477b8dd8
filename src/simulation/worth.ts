// What things are worth to a simulated fighter as the fight stands, all in points of damage.
import { rankOf, STANCES } from "../rules";
import type { Stance } from "../rules";
import type { Expectation, Impact } from "./expectations";
import { lifeLeft, stands } from "./fighters";
import type { Fighter } from "./fighters";

export const WEIGHTS = {
  /** The rounds of damage that a fighter who is taken out would still have dealt. */
  rounds: 3,
  /** The share by which one die changes what an attack deals. */
  die: 0.1,
  /** A die of cover for a round, on someone else. */
  cover: 0.6,
  /** A point of fortune, or of a meter. */
  point: 1,
  /** Strain takes a fighter out only if nothing else does first. */
  strain: 0.15,
  /** Each friend who is already upon a foe leaves this share of the room. */
  room: 0.7,
  /** A fighter would rather finish what it has begun. */
  habit: 1.2,
  /** How sure it is that a foe goes on attacking whom it last attacked. */
  sureness: 0.9,
  /** The share of its Life that a fighter can hope to save, however many blows are coming. */
  savable: 0.8,
  /** How strongly caution follows the Life that the two sides have left. */
  race: 0.5,
};

/** 8.13: each mate adds a die, and so about half a blow. */
export const FURTHER_BLOWS = 0.5;

/** A fighter as the one whose turn it is sees them, with what a point of each thing is worth. */
export interface Seen {
  fighter: Fighter;
  life: number;
  wounds: number;
  strain: number;
  perLife: number;
  perStrain: number;
  perDie: number;
  perCover: number;
  /** For damage beyond their Life, which carries over in a mob. */
  perExcess: number;
}

/** More, the nearer a dangerous fighter is to falling. */
const lifeWorth = ({ role }: Fighter, life: number): number => 1 + (WEIGHTS.rounds * role.offence) / Math.max(1, life);

export function see(fighter: Fighter): Seen {
  const { form, role, character, mob } = fighter;
  const { fatigue, stress } = character.state;
  const life = lifeLeft(fighter);
  const room = Math.max(0, Math.min(form.limits.fatigue - fatigue, form.limits.stress - stress));
  return {
    fighter,
    life,
    wounds: form.life - life,
    strain: fatigue + stress,
    perLife: lifeWorth(fighter, life),
    perStrain: (WEIGHTS.strain * (life + WEIGHTS.rounds * role.offence)) / (room + 1),
    perDie: WEIGHTS.die * role.offence,
    perCover: WEIGHTS.cover,
    perExcess: mob.some((mate) => mate !== fighter && stands(mate)) ? lifeWorth(fighter, form.life) : 0,
  };
}

export function worthTo(seen: Seen, impact: Impact | null): number {
  if (!impact) return 0;
  const { fighter, life } = seen;
  const gained = Math.max(-life, Math.min(impact.life, seen.wounds));
  const vital = gained * (gained > 0 ? lifeWorth(fighter, life + gained) - 1 : seen.perLife);
  if (!life) return vital;
  return (
    vital +
    Math.min(impact.relief, seen.strain) * seen.perStrain +
    impact.dice * seen.perDie +
    impact.cover * seen.perCover +
    impact.points * WEIGHTS.point
  );
}

export function harmTo(foe: Seen, { blows, target }: Expectation): number {
  let harm = -worthTo(foe, target);
  for (const { chance, damage } of blows) {
    const taken = Math.min(damage, foe.life);
    harm += chance * (taken * foe.perLife + (damage - taken) * foe.perExcess);
  }
  return harm;
}

/** The damage that a fighter expects before its next turn, in each stance. */
export function dangerTo(fighter: Fighter): Record<Stance, number> {
  const danger = { conservative: 0, reckless: 0 };
  const share = 1 / fighter.friends.filter(stands).length;
  for (const foe of fighter.foes) {
    const usual = foe.role.usual[fighter.role.index];
    if (!usual || !stands(foe)) continue;
    const sure = foe.target && stands(foe.target) ? WEIGHTS.sureness : 0;
    const chance = (foe.target === fighter ? sure : 0) + (1 - sure) * share;
    const follows = foe.mob.length > 0 && foe.mob.find(stands) !== foe;
    for (const stance of STANCES) {
      const { damage, further } = usual[stance];
      danger[stance] += chance * (follows ? FURTHER_BLOWS * further : rankOf(foe.character).turns * damage);
    }
  }
  const life = lifeLeft(fighter) * WEIGHTS.savable;
  const lost = (damage: number): number => life * (1 - Math.exp(-damage / life));
  return { conservative: lost(danger.conservative), reckless: lost(danger.reckless) };
}

const lifeAmong = (side: readonly Fighter[]): number =>
  side.reduce((total, fighter) => total + (stands(fighter) ? lifeLeft(fighter) : 0), 0);

/** A fight is a race, so the less Life a side has beside the other's, the dearer each point of it. */
export const cautionOf = ({ friends, foes }: Fighter): number => (lifeAmong(foes) / lifeAmong(friends)) ** WEIGHTS.race;
