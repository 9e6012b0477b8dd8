// One move, from its costs to its outcome, in the order of 4.10. A test plays it beside the rules' own `settle`.
import {
  blowsOn,
  boonsAt,
  damageThrough,
  earnedLines,
  goesToTarget,
  isAttack,
  isOpposed,
  isSameItem,
  stanceCost,
  strainOf,
  wardOfLines,
} from "../rules";
import type { BuiltPool, Effect, ItemRef, Lines } from "../rules";
import { evensAmong, throwPool } from "./dice";
import { knockOn, pay, put, putOn, spread } from "./effects";
import type { Source } from "./effects";
import { lifeLeft, refresh, stands } from "./fighters";
import type { Fight, Fighter } from "./fighters";
import { answerPoolOf, poolOf } from "./pools";
import { FIGHT } from "./profiles";
import type { Option } from "./profiles";
import { animuszFor, chooseReaction } from "./tactics";
import type { Move } from "./tactics";

/** One fighter's dice. A face with no test has no pool, and passes with margin 0. */
interface Roll {
  by: Fighter;
  built: BuiltPool | null;
  successes: number;
  symbols: number;
  earnsGn: boolean;
}

/** A target, as the roll found it. */
interface Aim {
  fighter: Fighter;
  armour: number;
  life: number;
  /** The successes that pass against it. */
  needed: number;
  /** What its reaction has yet to take off the damage. */
  absorb: number;
  dealt: number;
  /** Its answer, or its reaction. */
  roll: Roll | null;
  reaction: Option | null;
}

function aimAt(fighter: Fighter, needed: number): Aim {
  const [armour, life] = [fighter.form.armour, lifeLeft(fighter)];
  return { fighter, armour, life, needed, absorb: 0, dealt: 0, roll: null, reaction: null };
}

function startRecharge(fight: Fight, user: Fighter, item: ItemRef, rounds: number): void {
  const used = { use: fight.use, rounds, fight: FIGHT, round: fight.rounds[FIGHT] };
  user.character.state.recharge[item.id] = used;
  // 6.5: a lent talent has one recharge.
  if (!user.character.lent.some((lent) => isSameItem(lent, item))) return;
  for (const { character } of user.friends) {
    character.lent = character.lent.map((lent) => (isSameItem(lent, item) ? { ...lent, used } : lent));
    if (character.uuid === item.owner) character.state.recharge[item.id] = used;
  }
}

/** 8.13: each mate who joins in adds a fortune die. */
function roll(fight: Fight, by: Fighter, built: BuiltPool, mates = 0): Roll {
  const pool = mates ? { ...built.pool, fortune: built.pool.fortune + mates } : built.pool;
  const { successes, symbols, earnsGn } = throwPool(pool, fight.random);
  return { by, built, successes, symbols, earnsGn };
}

/** Rolls an option and pays for it. */
function begin(fight: Fight, by: Fighter, option: Option, targets: readonly Fighter[], mates = 0): Roll {
  const { face, card, costs } = option;
  const built = face.check.attribute ? poolOf(by, option, targets) : null;
  const rolled = built ? roll(fight, by, built, mates) : { by, built, successes: face.mis, symbols: 0, earnsGn: false };
  by.character.state.fortune -= built?.fortuneCost ?? 0;
  for (const talent of built?.declared ?? []) {
    pay(fight, by, talent.costs);
    startRecharge(fight, by, talent, talent.recharge);
  }
  pay(fight, by, costs, card.id);
  startRecharge(fight, by, card, face.recharge);
  return rolled;
}

/** 2.4 and 2.5: tries GN when it is earned, and then Animusz. */
function rescue({ random }: Fight, rolled: Roll, needed: number, opposed: boolean): void {
  const { form, character } = rolled.by;
  if (rolled.successes >= needed) return;
  const gnDice = form.gn + needed - rolled.successes;
  if (rolled.earnsGn && !opposed && evensAmong(gnDice, random) === gnDice) rolled.successes = needed;
  const dice = animuszFor(needed - rolled.successes, form.animusz - character.state.animuszSpent);
  character.state.animuszSpent += dice;
  rolled.successes += evensAmong(dice, random);
}

const symbolsOf = ({ built, successes, symbols }: Roll): number =>
  symbols + (built?.boonRules.length ? boonsAt(built.boonRules, successes) : 0);

function linesOf({ face }: Option, rolled: Roll, margin: number): Lines {
  const symbols = symbolsOf(rolled);
  return earnedLines(face, { margin, boons: Math.max(0, symbols), banes: Math.max(0, -symbols) });
}

/** 8.10. `earlier` counts the targets of a mob before this one, each of whom takes a success (8.13). */
function react(fight: Fight, aim: Aim, attack: Roll, option: Option, earlier: number): void {
  const reaction = chooseReaction(aim.fighter, attack.by, option, attack.successes - aim.needed - earlier);
  if (!reaction) return;
  aim.reaction = reaction;
  aim.roll = begin(fight, aim.fighter, reaction, reaction.aim === "nobody" ? [] : [attack.by]);
  const ward = wardOfLines(linesOf(reaction, aim.roll, aim.roll.successes - reaction.face.mis));
  aim.needed += ward.deflect;
  aim.absorb = ward.absorb;
}

const isBlow = ({ kind }: Effect): boolean => kind === "damage" || kind === "weaponDamage";

function strike(fight: Fight, aim: Aim, damage: number): void {
  const absorbed = Math.min(aim.absorb, damage);
  aim.absorb -= absorbed;
  aim.dealt += damage - absorbed;
  put(fight, aim.fighter, { kind: "damage", amount: damage - absorbed });
}

function putOnTarget(fight: Fight, aim: Aim, effect: Effect, source: Source, bonus = 0): void {
  if (!isBlow(effect)) return putOn(fight, aim.fighter, effect, source, aim.armour);
  const damage = effect.amount + bonus;
  strike(fight, aim, effect.kind === "damage" ? damage : damageThrough(source.weapon + damage, aim.armour));
}

/** The lines that a roll has earned against each target, and then for its user, and the effects of its talents. */
function resolve(fight: Fight, option: Option, rolled: Roll, aims: readonly Aim[], strikers = 0): void {
  const source = { by: rolled.by, item: option.card.id, weapon: option.weapon };
  let best = aims.length ? -Infinity : rolled.successes - option.face.mis;
  let own: Lines | undefined;
  aims.forEach((aim, index) => {
    const margin = rolled.successes - aim.needed;
    // 8.13: each further target of a mob takes one more success.
    const reached = margin - (strikers ? index : 0);
    const lines = linesOf(option, rolled, reached);
    if (margin > best) [best, own] = [margin, reached === margin ? lines : undefined];
    let bonus = reached < 0 ? 0 : (rolled.built?.damageBonus ?? 0);
    let armed = false;
    for (const group of [lines.success, lines.boons, lines.banes]) {
      for (const { effects } of group) {
        for (const effect of effects) {
          if (!goesToTarget(effect)) continue;
          putOnTarget(fight, aim, effect, source, bonus);
          if (isBlow(effect)) bonus = 0;
          armed ||= group === lines.success && effect.kind === "weaponDamage";
        }
      }
    }
    const further = armed && strikers ? blowsOn(index, aims.length, strikers, margin) - 1 : 0;
    if (further > 0) strike(fight, aim, further * damageThrough(option.weapon, aim.armour));
  });
  own ??= linesOf(option, rolled, best);
  for (const group of [own.success, own.boons, own.banes]) {
    for (const { effects } of group)
      for (const effect of effects) if (!goesToTarget(effect)) spread(fight, effect, source);
  }
  for (const { id, effects } of rolled.built?.declared ?? []) {
    for (const effect of effects) {
      if (!goesToTarget(effect)) spread(fight, effect, { ...source, item: id });
      else for (const aim of aims) putOnTarget(fight, aim, effect, source);
    }
  }
}

/** 7.1 */
function tire(fight: Fight, rolled: Roll | null): void {
  if (rolled?.built && symbolsOf(rolled) < 0)
    put(fight, rolled.by, { kind: strainOf(rolled.built.check.attribute), amount: 1 });
}

/** 8.13 */
function carryOver(fight: Fight, { fighter, life, dealt }: Aim): void {
  let left = life ? dealt - life : 0;
  for (const mate of fighter.mob) {
    const taken = Math.min(left, lifeLeft(mate));
    if (taken > 0) put(fight, mate, { kind: "damage", amount: taken });
    left -= Math.max(0, taken);
  }
}

/** 4.3 and 8.2: the stance and the step that come before a card. */
function getReady(user: Fighter, { option: { stance }, place }: Move): void {
  const { state } = user.character;
  for (const fighter of [user, ...user.mob]) fighter.place = place;
  if (!stance || stance === state.stance) return;
  state.stress += stanceCost(user.character);
  state.stance = stance;
  refresh(user);
}

export function playMove(fight: Fight, user: Fighter, move: Move): void {
  const { option, targets } = move;
  const { face, played } = option;
  getReady(user, move);
  const mates = Math.max(0, user.mob.filter(stands).length - 1);
  const strikers = mates && option.swarms ? mates + 1 : 0;
  const rolled = begin(fight, user, option, targets, mates);
  if (option.stance && !user.character.state.actedIn) {
    user.character.state.actedIn = FIGHT;
    refresh(user);
  }

  const opposed = isOpposed(face);
  const aims = targets.map((fighter) => aimAt(fighter, face.mis));
  let needed = opposed ? Infinity : face.mis;
  for (const aim of opposed ? aims : []) {
    aim.roll = roll(fight, aim.fighter, answerPoolOf(aim.fighter, face.opposedBy));
    aim.needed = aim.roll.successes + 1;
    needed = Math.min(needed, aim.needed);
  }
  rescue(fight, rolled, needed, opposed);
  if (!opposed && isAttack(played.type))
    aims.forEach((aim, index) => react(fight, aim, rolled, option, strikers && index));

  resolve(fight, option, rolled, aims, strikers);
  for (const { reaction, roll: answer } of aims) {
    if (reaction && answer) resolve(fight, reaction, answer, [aimAt(user, reaction.face.mis)]);
  }
  tire(fight, rolled);
  for (const aim of aims) tire(fight, aim.roll);
  for (const aim of aims) carryOver(fight, aim);
  knockOn(fight);
}
