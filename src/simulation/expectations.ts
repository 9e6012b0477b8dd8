// What a fighter expects of an option, from the rules' exact odds between fresh fighters.
import {
  buildPool,
  damageThrough,
  EFFECTS,
  isOpposed,
  knownCondition,
  LINE_GROUPS,
  lineOdds,
  MODIFIERS,
  recipientOf,
  statOf,
  sum,
  wardOfLines,
} from "../rules";
import type { Character, Effect, Line, Modifier, Stance, Ward } from "../rules";
import { cachesOf, remembered } from "./memo";
import { FIGHT } from "./profiles";
import type { Option, Profile } from "./profiles";

/** What befalls one fighter on average. More is better for them. */
export interface Impact {
  life: number;
  /** Fatigue and stress shed. */
  relief: number;
  /** Dice on their own tests, times the rounds that these last. */
  dice: number;
  /** Likewise, dice against those who attack them. */
  cover: number;
  /** Fortune, and points of a meter. */
  points: number;
}

/** An impact is null where nothing befalls them. */
export interface Expectation extends Record<"self" | "target" | "allies" | "enemies", Impact | null> {
  /** The damage of each way to pass. It is not in `target`, since what exceeds a foe's Life is wasted. */
  blows: { chance: number; damage: number }[];
  damage: number;
  /** That of each further blow of a mob (8.13). */
  further: number;
  wards: (Ward & { chance: number })[];
}

/** A fight is soon over, so later rounds of a condition are not counted. */
const ROUNDS_THAT_COUNT = 2;

const noImpact = (): Impact => ({ life: 0, relief: 0, dice: 0, cover: 0, points: 0 });

const ifAny = (impact: Impact): Impact | null => (Object.values(impact).some(Boolean) ? impact : null);

/** A modifier for melee or for ranged cards alone counts for half. */
const diceOf = (modifiers: readonly Modifier[]): number =>
  sum(
    modifiers.map(({ kind, amount, when }) => {
      const { changes, removes } = MODIFIERS[kind];
      const hinders = (changes === "misfortune" || changes === "challenge") && !removes;
      return (hinders ? -amount : amount) * (when.cardType ? 0.5 : 1);
    }),
  );

function addEffect(impact: Impact, { kind, amount, subject = "" }: Effect, times: number, user: Character): void {
  const { concerns, helps, takes } = EFFECTS[kind];
  const gain = times * (helps ? amount : -amount);
  if (concerns === "life") impact.life += gain;
  else if (concerns === "strain") impact.relief += gain;
  else if (concerns === "fortune" || kind === "meter") impact.points += gain;
  const given = takes === "rounds" ? kind : kind === "condition" && subject;
  const condition = given && knownCondition(user, given);
  if (!condition) return;
  const rounds = Math.min(ROUNDS_THAT_COUNT, amount || (condition.lasts === "rounds" ? condition.rounds : Infinity));
  const shield = condition.bonuses.filter(({ stat }) => stat === "defence" || stat === "armour");
  impact.dice += times * rounds * diceOf(condition.modifiers);
  impact.cover += times * rounds * (sum(shield.map((bonus) => bonus.amount)) - diceOf(condition.against));
  for (const effect of condition.eachRound) addEffect(impact, effect, times * rounds, user);
}

/** With no conditions and no strain, and settled in a stance or in none yet. */
const fresh = ({ character }: Profile, stance?: Stance): Character => ({
  ...character,
  state: {
    ...character.state,
    conditions: {},
    fatigue: 0,
    stress: 0,
    wounds: 0,
    stance: stance ?? character.state.stance,
    actedIn: stance ? FIGHT : "",
  },
});

function workOut(user: Character, option: Option, foe?: Character): Expectation {
  const { face, played, weapon } = option;
  const targets = foe ? [foe] : [];
  const built = face.check.attribute ? buildPool({ character: user, check: face.check, card: played, targets }) : null;
  const against = foe && isOpposed(face) ? buildPool({ character: foe, check: face.opposedBy }).pool : face.mis;
  const odds = lineOdds({ pool: built?.pool ?? null, against, lines: face, boonRules: built?.boonRules });
  const armour = foe ? statOf(foe, "armour") : 0;
  const [self, target, allies, enemies] = [noImpact(), noImpact(), noImpact(), noImpact()];
  const impacts = { self, target, allies, party: allies, enemies };

  /** Counts all but the damage to a foe, which it returns. */
  const count = ({ effects }: Line, chance: number): number =>
    sum(
      effects.map((effect) => {
        const { kind, amount } = effect;
        const on = EFFECTS[kind].fixed || EFFECTS[kind].pooled ? "self" : recipientOf(effect);
        if (foe && on === "target" && kind === "weaponDamage") return damageThrough(weapon + amount, armour);
        if (foe && on === "target" && kind === "damage") return amount;
        addEffect(impacts[on], effect, chance, user);
        return 0;
      }),
    );
  const [blows = [], ...sideBlows] = LINE_GROUPS.map((group) =>
    face[group].map((line, index) => {
      const chance = odds[group][index] ?? 0;
      return { chance, damage: count(line, chance) };
    }),
  );
  const extra = sum(sideBlows.flat().map(({ chance, damage }) => chance * damage)) + (built?.damageBonus ?? 0);
  const hits = blows.flatMap(({ chance, damage }) => (damage ? { chance, damage: damage + extra } : []));
  const armed = face.success.some(({ effects }) => effects.some(({ kind }) => kind === "weaponDamage"));
  self.relief -= odds.bane;
  for (const cost of option.costs) addEffect(self, cost, EFFECTS[cost.kind].helps ? -1 : 1, user);
  return {
    self: ifAny(self),
    target: ifAny(target),
    allies: ifAny(allies),
    enemies: ifAny(enemies),
    blows: hits,
    damage: sum(hits.map(({ chance, damage }) => chance * damage)),
    further: armed && option.swarms ? damageThrough(weapon, armour) : 0,
    wards: face.success.map((line, index) => ({
      ...wardOfLines({ success: [line], boons: [], banes: [] }),
      chance: odds.success[index] ?? 0,
    })),
  };
}

const againstFoes = cachesOf<Option, Profile | null, Map<Stance | undefined, Expectation>>();

/** `held` is the stance in which the foe has settled, if that is to count. */
export function expectationOf(user: Profile, option: Option, foe: Profile, held?: Stance): Expectation {
  const aimedAt = option.aim === "foe" ? foe : null;
  const byStance = remembered(againstFoes(option), aimedAt, () => new Map<Stance | undefined, Expectation>());
  return remembered(byStance, held, () =>
    workOut(fresh(user, option.stance), option, aimedAt ? fresh(aimedAt, held) : undefined),
  );
}
