import { MAX_COUNT, sum } from "../numbers";
import { Refusal, requireWhole } from "../refusal";
import { checkedPool, isEven, MAX_MIS, MAX_POOL, meaningOf, POOL_KINDS, poolOfFaces, requirePoolKinds } from "./dice";
import type { Faces, FollowUp } from "./dice";

/** 5.4: `amount` boons once a test shows at least `successes`. */
export interface BoonRule {
  successes: number;
  amount: number;
}

export interface Rolled {
  faces: Partial<Faces>;
  followUps?: FollowUp[];
  boonRules?: BoonRule[];
}

export interface ScoreInput extends Rolled {
  mis: number;
  gn: number;
}

export interface Tally {
  successes: number;
  boons: number;
  banes: number;
}

export interface Score extends Tally {
  passed: boolean;
  margin: number;
  /** The size of the GN test now on offer, else 0. */
  gnDice: number;
}

export const boonsAt = (rules: readonly BoonRule[], successes: number): number =>
  sum(rules.map((rule) => (successes >= rule.successes ? rule.amount : 0)));

/** 2.5: the right to a GN test comes from the first roll alone. */
export function earnsGn(faces: Partial<Faces>): boolean {
  const { trait, fortune } = poolOfFaces(faces);
  return trait + fortune > 0 && POOL_KINDS.every((kind) => (faces[kind] ?? []).every(isEven));
}

export function requireTarget(mis: number, gn: number): void {
  requireWhole("MIS", mis, 1, MAX_MIS);
  requireWhole("GN", gn, 0, MAX_COUNT);
}

function play(
  { faces, followUps = [], boonRules = [] }: Rolled,
  gnDiceAt: (successes: number) => number,
  mis = 0,
): Tally {
  requirePoolKinds(faces);
  checkedPool(poolOfFaces(faces));
  const meanings = POOL_KINDS.flatMap((kind) => (faces[kind] ?? []).map((face) => meaningOf(kind, face)));
  let successes = Math.max(0, sum(meanings.map((die) => die.successes)));

  followUps.forEach(({ kind, faces: rolled }, index) => {
    if (kind !== "animusz" && kind !== "gn") throw new Refusal("unknownDie", { kind });
    if (followUps.slice(0, index).some((earlier) => earlier.kind === kind)) {
      throw new Refusal(kind === "gn" ? "gnAlreadyRolled" : "animuszAlreadyRolled");
    }
    const evens = sum(rolled.map((face) => meaningOf(kind, face).successes));
    if (kind === "animusz") {
      requireWhole("Animusz dice", rolled.length, 1, MAX_POOL);
      successes += evens;
      return;
    }
    const needed = gnDiceAt(successes);
    if (needed === 0) throw new Refusal("gnNotEarned");
    if (rolled.length !== needed) throw new Refusal("gnWrongSize", { dice: rolled.length, needed });
    if (evens === needed) successes = mis;
  });

  const symbols = sum(meanings.map((die) => die.symbol)) + boonsAt(boonRules, successes);
  return { successes, boons: Math.max(0, symbols), banes: Math.max(0, -symbols) };
}

/** What a roll without a MIS shows: one side of an opposed test, where there is no GN (2.6). */
export const tally = (rolled: Rolled): Tally => play(rolled, () => 0);

/** 2.1 to 2.5 */
export function score(input: ScoreInput): Score {
  const { mis, gn, faces, followUps = [] } = input;
  requireTarget(mis, gn);
  const gnDiceAt = (successes: number): number => (successes < mis && earnsGn(faces) ? gn + mis - successes : 0);
  const { successes, boons, banes } = play(input, gnDiceAt, mis);
  const gnDice = followUps.some(({ kind }) => kind === "gn") ? 0 : gnDiceAt(successes);
  return { successes, passed: successes >= mis, margin: successes - mis, boons, banes, gnDice };
}
