import { blankFace, isAttack, isOpposed, noCheck } from "../cards/cards";
import type { Check } from "../cards/cards";
import { MAX_TARGETS } from "../cards/reach";
import { costRefusals, mergeCosts, newCost, payCosts } from "../cards/costs";
import { aimRefusals, caughtInArea, distanceBetween, nearestEnemy } from "../cards/surroundings";
import type { Distance } from "../cards/reach";
import type { Surroundings } from "../cards/surroundings";
import { cardRefusals, costsOf, isAimed, needsTarget, talentRefusal } from "../cards/readiness";
import { unmetBy } from "../cards/requirements";
import { strikingWeapon } from "../cards/weapon";
import { BARE_HANDS } from "../characters/gear";
import type { Playable } from "../characters/gear";
import { workingTalents } from "../characters/held-talents";
import { joining, mobSurroundings, strikesOneByOne } from "../characters/mobs";
import type { Stance } from "../characters/stance";
import { statOf } from "../characters/stats";
import { now } from "../clock";
import { DIFFICULTIES, MAX_MIS, POOL_KINDS, poolOfFaces } from "../dice/dice";
import type { Faces } from "../dice/dice";
import { buildPool } from "../dice/pool";
import type { BuiltPool, Choices, Distances } from "../dice/pool";
import { tally } from "../dice/score";
import type { Participant, Played, RollRecord, Test } from "../dice/test";
import type { Condition } from "../effects/conditions";
import { goesToTarget } from "../effects/effects";
import type { Effect } from "../effects/effects";
import { noStakes } from "../effects/stakes";
import type { Stakes } from "../effects/stakes";
import type { ItemRef, Owned } from "../items";
import { refusal, Refusal, refuseOn, requireWhole } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character, Party } from "../snapshots";
import { recordOf, same } from "../values";
import { add, characterIn, set } from "./draft";
import type { Draft } from "./draft";

/** What a character means to try: a card, a piece of gear, or a bare check. */
export interface Attempt {
  character: Character;
  card?: Playable;
  /** The face to use; by default, that of the character's stance. */
  stance?: Stance;
  check?: Check;
  opposedBy?: Check;
  mis?: number;
  targets?: readonly Character[];
  /** The others in the character's mob, from `matesOf`. */
  mates?: readonly Character[];
  /** Without it nothing is measured. */
  map?: Surroundings;
  choices?: Choices;
  /** For a bare check: a card brings its own dice and lines. */
  stakes?: Stakes;
}

/** An attempt worked out, before any die is rolled. */
export interface Plan {
  character: Character;
  card: Played | null;
  /** Those chosen, then those whom the card's area catches. */
  targets: readonly Character[];
  /** How many of them the area caught. */
  caught: number;
  distances: Distances;
  /** How many minions strike a blow each, where a mob attacks. */
  strikers?: number;
  /** Null when there is nothing to roll. */
  built: BuiltPool | null;
  mis: number;
  opposedBy: Check;
  /** What the card costs. Fortune for dice and declared talents are in `built`. */
  costs: Effect[];
  stakes?: Stakes;
  /** What stands in the way, unless the GM overrides it (4.7). */
  refusals: RefusalReason[];
}

/** When an action happens: the id of this use, and the calendar day. */
export interface Stamp {
  use: string;
  day: string;
}

/** Two tokens of one linked actor are one target. */
export const distinct = (targets: readonly Character[]): Character[] =>
  targets.filter(({ uuid }, index) => targets.findIndex((other) => other.uuid === uuid) === index);

const declaresAimed = (character: Character, choices?: Choices): boolean =>
  workingTalents(character).some(({ id, effects }) => choices?.talents?.includes(id) && effects.some(goesToTarget));

export const distancesOf = ({ uuid }: Character, targets: readonly Character[], map?: Surroundings): Distances => ({
  targets: targets.map((target) => distanceBetween(map, uuid, target.uuid)),
  enemy: nearestEnemy(map, uuid),
});

export function planTest(attempt: Attempt): Plan {
  const { character, card, stance = character.state.stance, choices } = attempt;
  const mates = card ? joining(character, attempt.mates ?? [], attempt.map) : [];
  const strikers = card && mates.length && strikesOneByOne(card.type, card[stance]) ? mates.length + 1 : 0;
  const face = card && (strikers ? { ...card[stance], targets: Math.min(strikers, MAX_TARGETS) } : card[stance]);
  const check = face?.check ?? attempt.check ?? noCheck();
  const opposedBy = face ? (isOpposed(face) ? face.opposedBy : noCheck()) : (attempt.opposedBy ?? noCheck());
  const given = distinct(attempt.targets ?? []);
  const aimed = card && face && (isAttack(card.type) || isAimed(face) || declaresAimed(character, choices));
  const chosen = opposedBy.attribute ? given.filter(({ uuid }) => uuid !== character.uuid) : aimed ? given : [];
  const map = card && attempt.map && (strikers ? mobSurroundings(attempt.map, character, mates) : attempt.map);
  const caught = face ? caughtInArea(face, character, chosen, map) : [];
  const targets = [...chosen, ...caught];
  const distances = distancesOf(character, targets, map);
  const mis = attempt.mis ?? face?.mis ?? DIFFICULTIES.average;
  requireWhole("MIS", mis, 1, MAX_MIS);

  const played: Played | null =
    card && face
      ? {
          kind: card.gear ? "gear" : "action",
          id: card.id,
          owner: card.owner,
          name: card.name,
          img: card.img,
          type: card.gear ? "" : card.type,
          traits: card.traits,
          stance,
          face,
        }
      : null;
  const refusals = card ? cardRefusals(character, card, stance) : [];
  if (face) refusals.push(...aimRefusals(face, character, chosen, map));
  if (!targets.length && (face ? needsTarget(face) : opposedBy.attribute)) refusals.push(refusal("needsTarget"));
  const stakes = card ? undefined : attempt.stakes;
  const built =
    card && !check.attribute
      ? null
      : buildPool({ character, check, card: played, targets, distances, choices, stakes, mates: mates.length });
  const costs = card ? costsOf(card, stance) : [];
  if (face) refusals.push(...chosen.flatMap((target) => unmetBy(target, face, "target")));
  // Each may be payable alone, and not all of them together.
  if (!refusals.length) refusals.push(...costRefusals(character, allCosts({ costs, built })));
  return {
    character,
    card: played,
    targets,
    caught: caught.length,
    distances,
    strikers,
    built,
    mis,
    opposedBy,
    costs,
    stakes,
    refusals,
  };
}

/** 4.13: all that a plan would spend. */
export const allCosts = ({ costs, built }: Pick<Plan, "costs" | "built">): Effect[] =>
  mergeCosts([
    ...costs,
    ...(built?.declared.flatMap((talent) => talent.costs) ?? []),
    newCost("fortune", built?.fortuneCost ?? 0),
  ]);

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

export function participantOf(
  character: Character,
  distance: Distance | "" = "",
  roll: RollRecord | null = null,
): Participant {
  const { uuid, name, img, party } = character;
  return { uuid, name, img, party, sides: [], armour: statOf(character, "armour"), distance, roll };
}

/** 8.3: the weapon that a card strikes with. */
export function weaponFor(character: Character, card: Played | null): Test["weapon"] {
  const weapon = strikingWeapon(character, card);
  return { name: weapon?.name ?? "", damage: weapon?.damage ?? BARE_HANDS };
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
  if (card?.kind === "action" && character.clock.fight) set(draft, character, "actedIn", character.clock.fight, "cost");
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
