import type { Spot } from "../cards/surroundings";
import { sideLinesAt, successLinesAt } from "../cards/cards";
import type { CardType, Check, Face, Lines } from "../cards/cards";
import type { Distance } from "../cards/reach";
import type { Stance } from "../characters/stance";
import type { Moment } from "../clock";
import type { Condition } from "../effects/conditions";
import type { Effect } from "../effects/effects";
import type { Stakes } from "../effects/stakes";
import type { ItemRef } from "../items";
import type { SideMember } from "../snapshots";
import type { Faces, FollowUp } from "./dice";
import type { BuiltPool, PoolPart, DamageSource } from "./pool";
import { score, tally } from "./score";
import type { Tally } from "./score";

export const PLAYED_KINDS = ["action", "talent", "ability", "gear"] as const;

/** One character's dice in a test. */
export interface RollRecord {
  check: BuiltPool["check"];
  parts: PoolPart[];
  faces: Faces;
  followUps: FollowUp[];
  gn: number;
  boonRules: BuiltPool["boonRules"];
  /** The active talents declared for it. */
  declared: (ItemRef & { name: string; effects: Effect[] })[];
  /** The calendar day and the character's count of sleeps: when either changes, the test closes (2.4). */
  day: string;
  sleeps: number;
}

/** 8.10: the card that a target played against an attack. Its dice are the target's `roll`. */
export type Reaction = Pick<Test, "weapon" | "damageBonus" | "damageSources"> & { card: Played };

export interface Participant {
  uuid: string;
  name: string;
  img: string;
  armour: number;
  /** The party's UUID, or "". */
  party: string;
  /** Only the sides that its effects name. */
  sides: SideMember[];
  /** A target's from the user, and the user's from the nearest standing enemy. "" where it was not measured. */
  distance: Distance | "";
  /** Where it stood when the card was aimed, if on a map. */
  spot?: Spot;
  /** Null until this side rolls, and for one that never does. */
  roll: RollRecord | null;
  reaction: Reaction | null;
}

/** A copy of what was played. An active talent or a party's ability plays as a face without a test. */
export interface Played extends ItemRef {
  kind: (typeof PLAYED_KINDS)[number];
  name: string;
  img: string;
  type: CardType | "";
  traits: string[];
  stance: Stance;
  face: Face;
}

/** The facts of a test, copied when it was rolled. Its verdict is always derived from them. */
export interface Test {
  /** The id of this use. */
  use: string;
  user: Participant;
  targets: Participant[];
  card: Played | null;
  mis: number;
  misHidden: boolean;
  /** What each target rolls; then there is no MIS (2.6). */
  opposedBy: Check;
  stakes: Stakes;
  /** The GM has stopped waiting for answers, or for reactions. */
  closed: boolean;
  /** The name is "" for bare hands. */
  weapon: { name: string; damage: number };
  /** How many minions of a mob strike a blow each (8.13); otherwise 0. */
  strikers: number;
  damageBonus: number;
  /** What that is made of. Empty in tests of format 1. */
  damageSources: DamageSource[];
  moment: Moment;
  /** Copies of the world's own conditions that its effects name, so that it can give one whose item has been deleted. */
  conditions: Condition[];
}

export interface Verdict extends Tally {
  /** False while an opposed test waits for answers. */
  settled: boolean;
  passed: boolean;
  /** Against several targets, the best. */
  margin: number;
  gnDice: number;
  /** The margin against each target; null for one that has not answered. */
  margins: (number | null)[];
}

export const isOpposedTest = (test: Test): boolean => test.opposedBy.attribute !== "";

export const participantsOf = (test: Test): Participant[] => [test.user, ...test.targets];

/** The margin that picks the lines for the target at `index`. 8.13: each further target of a mob takes one more success. */
export const marginOn = ({ strikers }: Test, margin: number, index: number): number => margin - (strikers ? index : 0);

/** 2.1 to 2.6 and 4.4. In an opposed test a tie is margin −1: it changes nothing. */
export function verdictOf(test: Test): Verdict {
  const { roll } = test.user;
  if (roll && isOpposedTest(test)) {
    const own = tally(roll);
    const margins = test.targets.map((target) => target.roll && own.successes - tally(target.roll).successes - 1);
    const answered = margins.filter((margin) => margin !== null);
    const margin = answered.length ? Math.max(...answered) : -1;
    return {
      ...own,
      settled: test.closed || answered.length === margins.length,
      passed: margin >= 0,
      margin,
      gnDice: 0,
      margins,
    };
  }
  const result = roll
    ? score({ ...roll, mis: test.mis })
    : { successes: 0, boons: 0, banes: 0, passed: true, margin: 0, gnDice: 0 };
  const margins = test.targets.map((target) => result.margin - wardOf(target).deflect);
  const reached = margins.map((margin, index) => marginOn(test, margin, index));
  const margin = reached.length ? Math.max(...reached) : result.margin;
  return { ...result, passed: margin >= 0, margin, settled: true, margins };
}

/** What a reaction takes from an attack against its user: successes, and damage. */
export type Ward = Record<"deflect" | "absorb", number>;

export function wardOfLines({ success, boons, banes }: Lines): Ward {
  const ward = { deflect: 0, absorb: 0 };
  for (const { effects } of [...success, ...boons, ...banes]) {
    for (const { kind, amount } of effects) if (kind === "deflect" || kind === "absorb") ward[kind] += amount;
  }
  return ward;
}

/** 8.10 */
export function wardOf({ reaction, roll }: Participant): Ward {
  if (!reaction) return { deflect: 0, absorb: 0 };
  const { face } = reaction.card;
  const { successes, boons, banes } = roll ? tally(roll) : { successes: face.mis, boons: 0, banes: 0 };
  return wardOfLines(earnedLines(face, { margin: successes - face.mis, boons, banes }));
}

/** Each reaction as a test of its own, in which the defender is the user and the attacker the target. */
export const reactionsOf = (test: Test): Test[] =>
  test.targets.flatMap((user) =>
    user.reaction
      ? {
          ...test,
          ...user.reaction,
          user,
          strikers: 0,
          targets: [{ ...test.user, roll: null }],
          mis: user.reaction.card.face.mis,
        }
      : [],
  );

/** 10.4: which of its stakes a test has earned. An opposed one earns none until it is won or lost. */
export function stakesEarned(test: Test): "pass" | "fail" | undefined {
  const { settled, passed, margin } = verdictOf(test);
  if (!settled || (isOpposedTest(test) && margin === -1)) return undefined;
  return passed ? "pass" : "fail";
}

/** 4.5 and 4.6: the lines of a face that a result earns. */
export const earnedLines = (
  face: Lines,
  { margin, boons, banes }: Pick<Verdict, "margin" | "boons" | "banes">,
): Lines => ({
  success: margin < 0 ? [] : successLinesAt(face.success, margin),
  boons: sideLinesAt(face.boons, boons),
  banes: sideLinesAt(face.banes, banes),
});
