// Which cards the target of an attack may play against it, and how likely each is to help (8.10).
import { blankFace, isAttack, noCheck } from "../cards/cards";
import type { Card, Face } from "../cards/cards";
import { isWithin } from "../cards/reach";
import { lifeOf } from "../characters/stats";
import { rechargeLeft } from "../clock";
import { eachResult } from "../dice/distributions";
import { earnedLines, isOpposedTest, wardOfLines } from "../dice/test";
import type { Participant, Reaction, Test, Ward } from "../dice/test";
import { newEffect } from "../effects/effects";
import type { Owned } from "../items";
import { sum } from "../numbers";
import { refusal, Refusal, refuseOn } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";
import { same } from "../values";
import { outcomeOf } from "./outcome";
import { planTest } from "./plan";
import type { Plan } from "./plan";

/** An attack, as one of its targets faces it. */
export interface Attack {
  test: Test;
  /** As they would stand without the attack's outcome: see `withdrawOutcome`. */
  defender: Character;
  /** Missing if they have been deleted. */
  attacker?: Character;
  /** The attack's result is secret, and nothing may depend on it. */
  blind?: boolean;
}

export interface ReactionOffer {
  card: Owned<Card>;
  /** Its `built.pool` is what to roll. */
  plan: Plan;
  /** That it helps or, against a secret attack, that it passes. */
  chance: number;
}

export const heldReactions = ({ uuid: owner, items }: Character): Owned<Card>[] =>
  items.flatMap(({ _id: id, type, name = "", img, system }) => {
    const card: Card = Object(system);
    return type === "action" && card.type === "reaction" ? { ...card, id, owner, name, img: img ?? "" } : [];
  });

/** Whether the test is one that its targets can still react to, the passing of time aside. */
export const invitesReactions = (test: Test): boolean =>
  isAttack(test.card?.type ?? "") && !isOpposedTest(test) && !test.closed;

const targetIn = ({ test, defender }: Attack): Participant | undefined =>
  test.targets.find(({ uuid }) => uuid === defender.uuid && uuid !== test.user.uuid);

/** Why a character can play no reaction at all against a test, if so. */
export function reactionRefusal(attack: Attack, day: string): RefusalReason | null {
  const { test, defender } = attack;
  const target = targetIn(attack);
  if (!target) return refusal("notInTest", { name: defender.name });
  if (target.reaction) return refusal("alreadyReacted", { name: defender.name });
  const { fight, round } = test.moment;
  const inTime = fight
    ? (defender.clock.rounds[fight] ?? Infinity) <= round + 1
    : !(attack.attacker ?? defender).clock.fight && (test.user.roll?.day ?? day) === day;
  return invitesReactions(test) && inTime ? null : refusal("reactionsClosed");
}

function answers({ requires, reach }: Face, attack: Attack): boolean {
  const kinds = requires.checked.map(({ kind }) => kind).filter((kind) => kind.endsWith("Attack"));
  const fits = !kinds.length || kinds.some((kind) => kind === `${attack.test.card?.type}Attack`);
  return fits && isWithin(targetIn(attack)?.distance ?? "", reach);
}

/** Its `refusals` say why this card cannot be played against this attack. */
function planReaction(attack: Attack, card: Owned<Card>): Plan {
  const { defender: character, attacker } = attack;
  const { stance } = character.state;
  const face = { ...card[stance], opposedBy: noCheck() };
  const targets = attacker ? [attacker] : [];
  const plan = planTest({ character, card: { ...card, [stance]: face }, targets, reacting: true });
  return answers(face, attack) ? plan : { ...plan, refusals: [refusal("wrongAttack", { name: card.name })] };
}

export const withTarget = (test: Test, uuid: string, change: Partial<Participant>): Test => ({
  ...test,
  targets: test.targets.map((target) => (target.uuid === uuid ? { ...target, ...change } : target)),
});

/** What the attack would do to the defender through a ward. */
function sufferedWith({ test, defender }: Attack, { deflect, absorb }: Ward): unknown[] {
  const effects = [newEffect("deflect", { amount: deflect }), newEffect("absorb", { amount: absorb })];
  const face = { ...blankFace(), success: [{ at: 0, effects }] };
  const reaction: Reaction | null = test.card && { ...test, card: { ...test.card, face } };
  const due = outcomeOf(withTarget(test, defender.uuid, { reaction, roll: null })).filter(
    ({ who }) => who === defender.uuid,
  );
  const dealt = sum(due.map(({ kind, amount }) => (kind === "damage" ? amount : 0)));
  // Damage beyond the Life that is left makes no difference, unless it carries over (8.13).
  const lost = defender.mob?.length ? dealt : Math.min(dealt, lifeOf(defender).value);
  return [...(lost ? [lost] : []), ...due.filter(({ kind }) => kind !== "damage")];
}

const NO_WARD: Ward = { deflect: 0, absorb: 0 };

/** The exact chance, on the first roll, that a reaction helps. */
function chanceToHelp(attack: Attack, { card, built }: Plan): number {
  const face = card?.face ?? blankFace();
  const unwarded = attack.blind ? undefined : sufferedWith(attack, NO_WARD);
  if (unwarded?.length === 0) return 0;
  const wards = unwarded && !same(wardOfLines(face), NO_WARD);
  const known = new Map<string, boolean>();
  const helps = (margin: number, balance: number): boolean => {
    if (!wards) return margin >= 0;
    const ward = wardOfLines(earnedLines(face, { margin, boons: Math.max(0, balance), banes: Math.max(0, -balance) }));
    const key = `${ward.deflect} ${ward.absorb}`;
    if (!known.has(key)) known.set(key, !same(sufferedWith(attack, ward), unwarded));
    return !!known.get(key);
  };
  if (!built) return Number(helps(0, 0));
  let total = 0;
  eachResult(built.pool, built.boonRules, true, (chance, balance, successes) => {
    if (helps(successes - face.mis, balance)) total += chance;
  });
  return Math.min(1, total);
}

/** The reactions that the defender can play and that can help, the likeliest first. */
export function reactionOffers(attack: Attack, day: string, cards = heldReactions(attack.defender)): ReactionOffer[] {
  if (!cards.length || reactionRefusal(attack, day)) return [];
  const { state, clock } = attack.defender;
  return cards
    .filter(({ id }) => !rechargeLeft(state.recharge[id], clock))
    .flatMap((card) => {
      const plan = planReaction(attack, card);
      const chance = plan.refusals.length ? 0 : chanceToHelp(attack, plan);
      return chance ? { card, plan, chance } : [];
    })
    .sort((a, b) => b.chance - a.chance);
}

/** The plan for one card, by its item id. Throws a `Refusal` unless it is on offer. */
export function chosenReaction(attack: Attack, id: string, day: string): Plan {
  refuseOn(reactionRefusal(attack, day));
  const card = heldReactions(attack.defender).find((held) => held.id === id);
  if (!card) throw new Refusal("itemGone");
  const plan = planReaction(attack, card);
  refuseOn(plan.refusals[0]);
  if (!chanceToHelp(attack, plan)) throw new Refusal("reactionUseless", { name: card.name });
  return plan;
}
