import { blankFace, noCheck } from "../cards/cards";
import { payCosts } from "../cards/costs";
import { talentRefusal } from "../cards/readiness";
import { workingTalents } from "../characters/held-talents";
import { statOf } from "../characters/stats";
import { now } from "../clock";
import { POOL_KINDS, poolOfFaces } from "../dice/dice";
import type { Faces } from "../dice/dice";
import type { BuiltPool } from "../dice/pool";
import { tally } from "../dice/score";
import type { Played, RollRecord, Test } from "../dice/test";
import type { Condition } from "../effects/conditions";
import { goesToTarget } from "../effects/effects";
import type { Effect } from "../effects/effects";
import { noStakes } from "../effects/stakes";
import type { ItemRef, Owned } from "../items";
import { Refusal, refuseOn } from "../refusal";
import type { Character, Party } from "../snapshots";
import { recordOf, same } from "../values";
import { add, characterIn, set } from "./draft";
import type { Draft } from "./draft";
import { distinct, participantOf, weaponFor } from "./plan";
import type { Plan } from "./plan";

/** When an action happens: the id of this use, and the calendar day. */
export interface Stamp {
  use: string;
  day: string;
}

function startRecharge(draft: Draft, user: Character, item: ItemRef, rounds: number, use: string): void {
  set(draft, characterIn(draft, item.owner), `recharge.${item.id}`, { use, rounds, ...now(user.clock) }, "cost");
}

/** Checks rolled faces against their pool, pays for it, and records the throw. */
export function recordRoll(
  draft: Draft,
  character: Character,
  built: BuiltPool,
  faces: Partial<Faces>,
  stamp: Stamp,
  waive = false,
): RollRecord {
  tally({ faces });
  if (!same(poolOfFaces(faces), built.pool)) throw new Refusal("poolChanged");
  add(draft, character, "fortune", -built.fortuneCost, "cost");
  payCosts(
    draft,
    character,
    built.declared.flatMap(({ costs }) => costs),
    "",
    waive,
  );
  for (const talent of built.declared) startRecharge(draft, character, talent, talent.recharge, stamp.use);
  return {
    check: built.check,
    parts: built.parts,
    faces: recordOf(POOL_KINDS, (kind) => faces[kind] ?? []),
    followUps: [],
    gn: statOf(character, "gn"),
    boonRules: built.boonRules,
    declared: built.declared.map(({ id, owner, name, effects }) => ({ id, owner, name, effects })),
    day: stamp.day,
    sleeps: character.state.sleeps,
  };
}

function conditionsNamed({ houseRules }: Character, card: Played | null, built: BuiltPool | null): Condition[] {
  const { success = [], boons = [], banes = [] } = card?.face ?? {};
  const effects = [...success, ...boons, ...banes, ...(built?.declared ?? [])].flatMap((holder) => holder.effects);
  const named = effects.flatMap(({ kind, subject }) => (kind === "condition" ? [subject] : []));
  return houseRules?.conditions.filter(({ identifier }) => named.includes(identifier)) ?? [];
}

/** Pays a plan's costs and recharge (4.10) and returns the test. The plan's character must come from the draft. */
export function beginTest(draft: Draft, plan: Plan, faces: Partial<Faces>, stamp: Stamp, override = false): Test {
  const { character, card, targets, distances, built, mis, opposedBy } = plan;
  if (!override) refuseOn(plan.refusals[0]);
  if (opposedBy.attribute && !targets.length) throw new Refusal("needsTarget");

  const roll = built && recordRoll(draft, character, built, faces, stamp, override);
  // Chosen first, since the cost may be the weapon itself.
  const weapon = weaponFor(character, card);
  payCosts(draft, character, plan.costs, card?.id, override);
  if (card && card.kind !== "ability") startRecharge(draft, character, card, card.face.recharge, stamp.use);
  const acts = card?.kind === "action" && card.type !== "reaction";
  if (acts && character.clock.fight) set(draft, character, "actedIn", character.clock.fight, "cost");
  return {
    use: stamp.use,
    user: participantOf(character, distances.enemy, roll),
    targets: targets.map((target, index) => participantOf(target, distances.targets[index])),
    card,
    mis,
    misHidden: false,
    opposedBy,
    stakes: plan.stakes ?? noStakes(),
    closed: false,
    weapon,
    strikers: plan.strikers ?? 0,
    damageBonus: built?.damageBonus ?? 0,
    damageSources: built?.damageSources ?? [],
    moment: now(character.clock),
    conditions: conditionsNamed(character, card, built),
  };
}

type Effects = Owned<{ recharge: number; effects: Effect[]; costs?: Effect[] }>;

function planEffects(character: Character, kind: Played["kind"], source: Effects, targets: readonly Character[]): Plan {
  const { id, owner, name, img, recharge, effects, costs = [] } = source;
  const face = { ...blankFace(), recharge, costs, success: [{ at: 0, effects }] };
  const card: Played = { kind, id, owner, name, img, type: "", traits: [], stance: character.state.stance, face };
  const aimed = effects.some(goesToTarget);
  return {
    character,
    card,
    targets: aimed ? distinct(targets) : [],
    caught: 0,
    distances: { targets: [], enemy: "" },
    built: null,
    mis: face.mis,
    opposedBy: noCheck(),
    costs,
    refusals: [],
  };
}

/** 5.3: declares an active talent for its effects. */
export function useTalent(
  draft: Draft,
  character: Character,
  talentId: string,
  targets: readonly Character[],
  stamp: Stamp,
): Test {
  const talent = [...workingTalents(character), ...character.talents].find(({ id }) => id === talentId);
  if (!talent) throw new Refusal("itemGone");
  refuseOn(talentRefusal(character, talent));
  if (!talent.effects.length) throw new Refusal("talentNeedsTest", { name: talent.name });
  return beginTest(draft, planEffects(character, "talent", talent, targets), {}, stamp);
}

/** 6.4 */
export function useAbility(
  draft: Draft,
  party: Party,
  member: Character,
  targets: readonly Character[],
  stamp: Stamp,
): Test {
  const { card } = party;
  if (!party.members.includes(member.uuid)) throw new Refusal("notMember", { name: member.name });
  if (!card?.ability.effects.length) throw new Refusal("noAbility");
  if (party.state.abilityUsed) throw new Refusal("abilityUsed");
  set(draft, party, "abilityUsed", true, "cost");
  const source = { ...card, name: card.ability.name || card.name, recharge: 0, effects: card.ability.effects };
  return beginTest(draft, planEffects(member, "ability", source, targets), {}, stamp);
}
