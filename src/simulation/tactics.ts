// How a simulated fighter chooses, on either side: what is worth the most, one turn at a time.
import { isWithin, otherStance, stanceCost, unmetBy } from "../rules";
import type { Expectation } from "./expectations";
import { isEngaged, stands } from "./fighters";
import type { Fight, Fighter } from "./fighters";
import { canPlay, isRecharged, poolOf } from "./pools";
import type { Option } from "./profiles";
import { cautionOf, dangerTo, FURTHER_BLOWS, harmTo, see, WEIGHTS, worthTo } from "./worth";
import type { Seen } from "./worth";

/** A talent that takes no turn is kept until it is worth this. */
const WORTH_A_TALENT = 3;
/** How many of a mob go for one foe. */
const MOB_PER_TARGET = 3;

export interface Move {
  option: Option;
  targets: Fighter[];
  /** Where the fighter's step takes it. */
  place: number;
}

/** What a fighter sees as its turn begins. */
interface View {
  user: Fighter;
  self: Seen;
  /** The others on its side, and the foes who stand. */
  friends: Seen[];
  foes: Seen[];
  engaged: boolean;
  /** How many of the fighter's mob join in, itself included; 0 outside one. */
  strikers: number;
}

function viewOf(user: Fighter): View {
  return {
    user,
    self: see(user),
    friends: user.friends.filter((friend) => friend !== user).map(see),
    foes: user.foes.filter(stands).map(see),
    engaged: isEngaged(user),
    strikers: user.mob.filter(stands).length,
  };
}

/** 8.2: one who is engaged can step only as far as near. A mob is as close as its closest member. */
function canReach({ user, engaged, strikers }: View, option: Option, other: Fighter): boolean {
  const steps = !option.talent && (!engaged || (strikers > 1 && option.swarms));
  if (option.close && other.place !== user.place && !steps) return false;
  return !option.choosy || !unmetBy(other.character, option.face, "target").length;
}

/** How much more or less a fighter likes a target than what it would do to them deserves. */
function likingOf(user: Fighter, option: Option, foe: Fighter): number {
  let liking = foe === user.target ? WEIGHTS.habit : 1;
  if (!option.close || foe.place === user.place) return liking;
  for (const friend of user.friends) {
    if (friend.target === foe && friend.place === foe.place && stands(friend)) liking *= WEIGHTS.room;
  }
  return liking;
}

const expectationFor = ({ role }: Fighter, { index }: Option, other?: Fighter): Expectation | undefined =>
  role.expects[other && other.role.hero !== role.hero ? other.role.index : 0]?.[index];

function worthAgainst(user: Fighter, option: Option, other: Seen): number {
  const expected = expectationFor(user, option, other.fighter);
  if (!expected) return 0;
  if (other.fighter.role.hero !== user.role.hero) return harmTo(other, expected);
  return worthTo(other, expected.target) - expected.damage * other.perLife;
}

/** 4.11: those who become targets beside the first. */
function othersBeside(view: View, option: Option, first: Seen): Seen[] {
  const { user, friends, foes, strikers } = view;
  const { area, targets } = option.face;
  const swarms = strikers > 1 && option.swarms;
  const most = swarms ? Math.ceil(strikers / MOB_PER_TARGET) : targets || (area.band ? Infinity : 1);
  if (most < 2) return [];
  if (area.band) {
    const centre = area.around === "target" || option.close ? first.fighter.place : user.place;
    return [...(area.whom === "allies" ? [] : foes), ...(area.whom === "enemies" ? [] : friends)]
      .filter((other) => other !== first && (area.band === "near" || other.fighter.place === centre))
      .slice(0, most - 1);
  }
  return (option.aim === "foe" ? foes : friends)
    .filter((other) => other !== first && canReach(view, option, other.fighter))
    .filter(({ fighter }) => swarms || !option.close || fighter.place === first.fighter.place)
    .map((other) => ({ other, worth: worthAgainst(user, option, other) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, most - 1)
    .map(({ other }) => other);
}

/** The best first target in reach. A card for a friend mostly says so in words, so it is never played on its user. */
function firstTarget(view: View, option: Option): Seen | undefined {
  const { user } = view;
  let first: Seen | undefined;
  let most = -Infinity;
  for (const other of option.aim === "foe" ? view.foes : view.friends) {
    if (!canReach(view, option, other.fighter)) continue;
    const liked = worthAgainst(user, option, other) * likingOf(user, option, other.fighter);
    if (liked <= most) continue;
    first = other;
    most = liked;
  }
  return first;
}

/** What an option does to its targets, to its user and to whole sides. */
function worthOf(view: View, option: Option, first: Seen | undefined): number {
  const { user, self, friends, foes, strikers } = view;
  const expected = expectationFor(user, option, first?.fighter);
  if (!expected) return 0;
  let worth = first ? worthAgainst(user, option, first) : 0;
  if (first && strikers > 1 && option.swarms)
    worth += (strikers - 1) * FURTHER_BLOWS * expected.further * first.perLife;
  else if (first && !option.swarms)
    for (const other of othersBeside(view, option, first)) worth += worthAgainst(user, option, other);
  if (expected.allies) for (const friend of [self, ...friends]) worth += worthTo(friend, expected.allies);
  if (expected.enemies) for (const foe of foes) worth -= worthTo(foe, expected.enemies);
  return worth + worthTo(self, expected.self);
}

function bestOf(fight: Fight, user: Fighter, options: readonly Option[], least: number): Move | undefined {
  const view = viewOf(user);
  const { self } = view;
  const { stance: held } = user.character.state;
  const danger = dangerTo(user);
  const caution = cautionOf(user) * self.perLife;
  self.perCover = caution * WEIGHTS.die * danger[held];
  const safer = caution * (danger[held] - danger[otherStance(held)]);
  const cost = stanceCost(user.character);
  const collapses = user.character.state.stress + cost > user.form.limits.stress;
  const turning = collapses ? -Infinity : safer - cost * self.perStrain;
  let best: { option: Option; first: Seen | undefined } | undefined;
  for (const option of options) {
    const { stance, aim } = option;
    if ((stance && user.only && stance !== user.only) || !isRecharged(user, option)) continue;
    const first = aim === "nobody" ? undefined : firstTarget(view, option);
    if (!first && aim !== "nobody") continue;
    const worth = worthOf(view, option, first) + (stance && stance !== held ? turning : 0);
    if (worth <= least || !canPlay(user, option)) continue;
    best = { option, first };
    least = worth;
  }
  if (!best) return undefined;
  const { option, first } = best;
  const targets = first ? [first, ...othersBeside(view, option, first)].map(({ fighter }) => fighter) : [];
  // One who shoots steps out of a melee first (4.11).
  const stepsBack = view.engaged && option.played.type === "ranged";
  const place = option.close ? (first?.fighter.place ?? user.place) : stepsBack ? fight.places++ : user.place;
  return { option, targets, place };
}

export const chooseMove = (fight: Fight, user: Fighter): Move | undefined =>
  bestOf(fight, user, user.role.profile.actions, -Infinity);

export function chooseTalent(fight: Fight, user: Fighter): Move | undefined {
  const { talents } = user.role.profile;
  return talents.some((talent) => isRecharged(user, talent)) ? bestOf(fight, user, talents, WORTH_A_TALENT) : undefined;
}

/** 2.4: two dice for each missing success, if there is any hope in them. */
export const animuszFor = (missing: number, held: number): number =>
  missing > 0 && missing <= held ? Math.min(held, 2 * missing) : 0;

/** 8.10: the reaction that takes the most from an attack which has passed by a margin. */
export function chooseReaction(user: Fighter, attacker: Fighter, attack: Option, margin: number): Option | undefined {
  if (margin < 0 || !stands(user)) return undefined;
  const distance = user.place === attacker.place || attack.close ? "engaged" : "near";
  const threat = expectationFor(attacker, attack, user);
  const blow = threat?.blows[0]?.damage ?? 1;
  let [best, most]: [Option | undefined, number] = [undefined, 0];
  for (const option of user.role.profile.reactions) {
    const { requires, reach, check, mis } = option.face;
    if (option.stance !== user.character.state.stance || !isRecharged(user, option)) continue;
    const only = requires.checked.filter(({ kind }) => kind === "meleeAttack" || kind === "rangedAttack");
    if (only.length && !only.some(({ kind }) => kind.startsWith(attack.played.type))) continue;
    const expected = expectationFor(user, option, attacker);
    let worth = expected?.damage ?? 0;
    for (const { chance, deflect, absorb } of expected?.wards ?? []) {
      worth += chance * (deflect > margin ? blow : Math.min(blow, absorb));
    }
    if (worth <= most || !isWithin(distance, reach) || !canPlay(user, option)) continue;
    const pool = check.attribute && poolOf(user, option, option.aim === "nobody" ? [] : [attacker]).pool;
    if (!pool || pool.trait + pool.fortune >= mis) [best, most] = [option, worth];
  }
  return best;
}
