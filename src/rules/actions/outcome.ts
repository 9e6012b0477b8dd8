import type { Lines } from "../cards/cards";
import { damageThrough } from "../characters/gear";
import { blowsOn } from "../characters/mobs";
import { strainOf } from "../characters/strain";
import { tally } from "../dice/score";
import { earnedLines, marginOn, participantsOf, reactionsOf, stakesEarned, verdictOf, wardOf } from "../dice/test";
import type { Participant, Test, Verdict } from "../dice/test";
import type { ResolvedEffect } from "../effects/apply";
import { goesToTarget, newEffect, recipientOf } from "../effects/effects";
import type { Effect } from "../effects/effects";
import { trackerRef } from "../effects/meters";
import { pushBetween } from "../effects/push";
import { EFFECTS } from "../effects/table";
import type { Recipient } from "../effects/table";
import type { ItemRef } from "../items";
import type { SideMember } from "../snapshots";

const NOBODY: Participant = {
  uuid: "",
  name: "",
  img: "",
  armour: 0,
  party: "",
  sides: [],
  distance: "",
  roll: null,
  reaction: null,
};

interface Source {
  by: Participant;
  item: ItemRef | null;
  /** The damage of the weapon in the user's hand. */
  weapon: number;
  talent?: string;
}

/** What the amount of one blow is made of. The rest is what armour stopped, or the 1 that always gets through. */
export interface Blow {
  /** Null for flat damage. */
  weapon: number | null;
  line: number;
  /** What talents add: all of the test's `damageBonus`, or nothing. */
  bonus: number;
  /** The declared talent whose effect this is, or "" for a line of the card. */
  talent: string;
  /** For the further blows of a mob, taken together: how many they are. */
  further?: number;
  /** What the target's reaction took off it. */
  absorbed?: number;
  /** The UUID of the defender, where it is a reaction that deals it. */
  by?: string;
}

export type DueEffect = ResolvedEffect & { blow?: Blow };

function reachedBy(on: Recipient, by: Participant, target: Participant): Omit<SideMember, "side">[] {
  if (on === "self") return [by];
  if (on === "target") return [target];
  if (on === "party") return [{ ...NOBODY, uuid: by.party }];
  const members = by.sides.filter(({ side }) => side === on);
  return members.length ? members : [on === "allies" ? by : NOBODY];
}

function resolve(effect: Effect, source: Source, target: Participant, bonus = 0): DueEffect[] {
  const { by, item, weapon, talent = "" } = source;
  const [{ kind, amount, subject }, on] = [effect, recipientOf(effect)];
  if (kind === "text" || EFFECTS[kind].needs === "reaction") return [];
  if (kind === "tracker") return [{ who: trackerRef(subject), name: "", kind, amount, subject, item: "", own: true }];
  if (kind !== "weaponDamage" && EFFECTS[kind].needs === "item")
    return item ? [{ who: item.owner, name: by.name, kind, amount, item: item.id, own: true }] : [];
  return reachedBy(on, by, target).map(({ uuid, name, armour }) => {
    const base = { who: uuid, name, item: "", own: uuid === by.uuid };
    const push = kind === "push" && pushBetween(by, target);
    if (push) return { ...base, kind, amount, push };
    if (kind !== "weaponDamage" && kind !== "damage") return { ...base, kind, amount, ...(subject && { subject }) };
    const blow = { weapon: kind === "damage" ? null : weapon, line: amount, bonus, talent };
    const dealt = kind === "damage" ? amount + bonus : damageThrough(weapon + amount + bonus, armour);
    return { ...base, kind: "damage", amount: dealt, blow };
  });
}

const isBlow = (effect: Effect): boolean =>
  goesToTarget(effect) && (effect.kind === "damage" || effect.kind === "weaponDamage");

/** 8.13: after the first, a mob's blows are plain weapon damage, and armour counts against each. */
const furtherBlows = (source: Source, target: Participant, further: number): DueEffect[] =>
  resolve(newEffect("weaponDamage"), source, target).map(({ amount, blow, ...effect }) => ({
    ...effect,
    amount: amount * further,
    blow: blow && { ...blow, further },
  }));

/** What the card does: the success line, then boon lines, then bane lines, each line's effects as written. */
function cardEffects(test: Test, verdict: Verdict): DueEffect[] {
  const { card, user, targets } = test;
  if (!card) return [];
  const source = { by: user, item: card, weapon: test.weapon.damage };
  const linesAt = (margin: number): Lines => earnedLines(card.face, { ...verdict, margin });
  const own = linesAt(verdict.margin);
  const aims = (targets.length ? targets : [NOBODY]).flatMap((target, index) => {
    const margin = targets.length ? (verdict.margins[index] ?? null) : verdict.margin;
    if (margin === null && !verdict.settled) return [];
    const reached = marginOn(test, margin ?? -1, index);
    const { success, boons, banes } = linesAt(reached);
    const armed = success.some(({ effects }) => effects.some((effect) => isBlow(effect) && effect.kind !== "damage"));
    const further = armed ? blowsOn(index, targets.length || 1, test.strikers, margin ?? -1) - 1 : 0;
    // 5.4: a talent's damage counts once for each target, and only on a pass.
    return [{ target, lines: [...success, ...boons, ...banes], bonus: reached < 0 ? 0 : test.damageBonus, further }];
  });

  const due: DueEffect[] = [];
  for (const line of [...card.face.success, ...own.boons, ...own.banes]) {
    const earned = verdict.settled && (own.success.includes(line) || !card.face.success.includes(line));
    for (const effect of line.effects) {
      if (!goesToTarget(effect)) {
        if (earned) due.push(...resolve(effect, source, NOBODY));
        continue;
      }
      for (const aim of aims.filter(({ lines }) => lines.includes(line))) {
        due.push(...resolve(effect, source, aim.target, isBlow(effect) ? aim.bonus : 0));
        if (isBlow(effect)) aim.bonus = 0;
      }
    }
  }
  return [...due, ...aims.flatMap(({ target, further }) => (further > 0 ? furtherBlows(source, target, further) : []))];
}

function stakeEffects(test: Test): DueEffect[] {
  const earned = stakesEarned(test);
  const source = { by: test.user, item: null, weapon: 0 };
  return earned ? test.stakes[earned].flatMap((effect) => resolve(effect, source, test.user)) : [];
}

/** 5.4: the effects of the talents that a participant declared for its roll. */
function talentEffects(test: Test, by: Participant): DueEffect[] {
  const others = by === test.user ? test.targets : [test.user];
  return (by.roll?.declared ?? []).flatMap((talent) =>
    talent.effects.flatMap((effect) =>
      (goesToTarget(effect) && others.length ? others : [NOBODY]).flatMap((target) =>
        resolve(effect, { by, item: talent, weapon: test.weapon.damage, talent: talent.name }, target),
      ),
    ),
  );
}

/** 7.1 */
function strainEffects({ uuid, name, roll }: Participant, banes: number): ResolvedEffect[] {
  return roll && banes
    ? [{ who: uuid, name, kind: strainOf(roll.check.attribute), amount: 1, item: "", own: true }]
    : [];
}

/** 8.10: what a target absorbs comes off the attacker's blows on them, first to last. */
function lessAbsorbed({ targets }: Test, due: DueEffect[]): DueEffect[] {
  const left = new Map(targets.map((target) => [target.uuid, wardOf(target).absorb]));
  return due.map((effect) => {
    const { who, amount, blow } = effect;
    const absorbs = left.get(who) ?? 0;
    const absorbed = Math.min(amount, absorbs);
    if (!blow || absorbed <= 0) return effect;
    left.set(who, absorbs - absorbed);
    return { ...effect, amount: amount - absorbed, blow: { ...blow, absorbed } };
  });
}

/** 8.10: what the reactions do besides warding. */
const reactionEffects = (test: Test): DueEffect[] =>
  reactionsOf(test).flatMap((reaction) =>
    cardEffects(reaction, verdictOf(reaction)).map((effect) =>
      effect.blow ? { ...effect, blow: { ...effect.blow, by: reaction.user.uuid } } : effect,
    ),
  );

/** Everything that a test does as it now stands, in the order of 4.10. The user's part waits for every answer (4.4). */
export function dueEffects(test: Test): DueEffect[] {
  const verdict = verdictOf(test);
  const participants = verdict.settled ? participantsOf(test) : test.targets;
  const banesOf = (participant: Participant): number =>
    participant === test.user ? verdict.banes : participant.roll ? tally(participant.roll).banes : 0;
  return [
    ...lessAbsorbed(test, [
      ...cardEffects(test, verdict),
      ...stakeEffects(test),
      ...participants.flatMap((participant) => talentEffects(test, participant)),
    ]),
    ...reactionEffects(test),
    ...participants.flatMap((participant) => strainEffects(participant, banesOf(participant))),
  ];
}

/** The same, as a receipt stores it. */
export const outcomeOf = (test: Test): ResolvedEffect[] => dueEffects(test).map(({ blow: _, ...effect }) => effect);
