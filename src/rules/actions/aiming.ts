// Gives targets to a test that was rolled with none (4.12).
import { aimRefusals, caughtInArea } from "../cards/surroundings";
import type { Surroundings } from "../cards/surroundings";
import { unmetBy } from "../cards/requirements";
import { strikersMap } from "../characters/mobs";
import { POOL_KINDS } from "../dice/dice";
import type { Faces, Pool } from "../dice/dice";
import { buildPool, poolOfParts } from "../dice/pool";
import type { BuiltPool, Distances, PoolPart } from "../dice/pool";
import { verdictOf } from "../dice/test";
import type { Played, RollRecord, Test } from "../dice/test";
import { sum } from "../numbers";
import { Refusal } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";
import { recordOf, same } from "../values";
import { distancesOf, distinct, participantOf } from "./plan";
import { lacksTarget } from "./plan";

/** What targets would have changed in a roll, had they been known before it. */
type Difference = Pick<BuiltPool, "parts" | "boonRules" | "damageSources">;

export interface TargetsPlan extends Difference {
  /** Those chosen, then those whom the card's area catches. */
  targets: Character[];
  caught: number;
  distances: Distances;
  /** The dice still to be rolled. */
  dice: Pool;
  /** What stands in the way, unless the GM overrides it. */
  refusals: RefusalReason[];
}

/** Adds up the rows that differ only in `key`, those of `before` counting against, and keeps what is not 0. */
function net<Key extends string, Row extends Record<Key, number>>(key: Key, after: Row[], before: Row[]): Row[] {
  const rows: Row[] = [...after, ...before.map((row) => ({ ...row, [key]: -row[key] }))];
  return rows.flatMap((row): Row[] => {
    const alike = rows.filter((other) => same({ ...other, [key]: 0 }, { ...row, [key]: 0 }));
    const total = sum(alike.map((other) => other[key]));
    return alike[0] === row && total ? [{ ...row, [key]: total }] : [];
  });
}

/** Builds the pool with the targets and without, so that whatever has befallen the user since cancels out. */
function differenceMade(
  user: Character,
  card: Played,
  roll: RollRecord,
  targets: Character[],
  distances: Distances,
): Difference {
  // The talents declared for the roll are recharging by now, and paid for.
  const character = {
    ...user,
    state: { ...user.state, recharge: {} },
    talents: user.talents.map((held) => ({ ...held, costs: [] })),
    lent: user.lent.map((held) => ({ ...held, costs: [], used: null })),
  };
  const rolled = { character, card, check: card.face.check, distances: { ...distances, targets: [] } };
  const talents = buildPool(rolled).offered.flatMap(({ id }) =>
    roll.declared.some((used) => used.id === id) ? id : [],
  );
  const choices = { talents, extra: poolOfParts(roll.parts.filter(({ source }) => source === "extra")) };
  const [before, after] = [buildPool({ ...rolled, choices }), buildPool({ ...rolled, choices, targets, distances })];
  // A GN test is sized by the dice that it followed, so they must stay as they are.
  const stands = roll.followUps.some(({ kind }) => kind === "gn");
  return {
    parts: stands ? [] : net<"count", PoolPart>("count", after.parts, before.parts),
    boonRules: net("amount", after.boonRules, before.boonRules).filter(({ amount }) => amount > 0),
    damageSources: net("amount", after.damageSources, before.damageSources),
  };
}

export function planTargets(
  test: Test,
  user: Character,
  given: readonly Character[],
  around?: Surroundings,
): TargetsPlan {
  const { card } = test;
  const map = strikersMap(around, user, test.strikers);
  if (!card || !lacksTarget(test)) throw new Refusal("alreadyAimed");
  const chosen = distinct(given);
  const caught = caughtInArea(card.face, user, chosen, map);
  const targets = [...chosen, ...caught];
  if (!targets.length) throw new Refusal("needsTarget");
  const distances = distancesOf(user, targets, map);
  const { roll } = test.user;
  const difference = roll
    ? differenceMade(user, card, roll, targets, distances)
    : { parts: [], boonRules: [], damageSources: [] };
  const change = poolOfParts(difference.parts);
  return {
    ...difference,
    targets,
    caught: caught.length,
    distances,
    dice: recordOf(POOL_KINDS, (kind) => Math.max(0, change[kind])),
    refusals: [
      ...aimRefusals(card.face, user, chosen, map),
      ...chosen.flatMap((target) => unmetBy(target, card.face, "target")),
    ],
  };
}

/** `faces` are those of the plan's dice. Where the targets take dice away, the last ones rolled go. */
export function addTargets(test: Test, plan: TargetsPlan, faces: Partial<Faces>): Test {
  const first = test.user.roll;
  const parts = [...(first?.parts ?? []), ...plan.parts];
  const pool = poolOfParts(parts);
  const roll = first && {
    ...first,
    parts,
    faces: recordOf(POOL_KINDS, (kind) =>
      [...first.faces[kind], ...(faces[kind] ?? [])].slice(0, Math.max(0, pool[kind])),
    ),
    boonRules: [...first.boonRules, ...plan.boonRules],
  };
  const aimed = {
    ...test,
    user: { ...test.user, roll },
    targets: plan.targets.map((target, index) => participantOf(target, plan.distances.targets[index])),
    damageBonus: test.damageBonus + sum(plan.damageSources.map(({ amount }) => amount)),
    damageSources: [...test.damageSources, ...plan.damageSources],
  };
  // Scoring refuses a pool that has grown past its limit.
  verdictOf(aimed);
  return aimed;
}
