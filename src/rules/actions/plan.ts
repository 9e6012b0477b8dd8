// An attempt worked out before any die is rolled. It changes nothing.
import { isAttack, isOpposed, noCheck } from "../cards/cards";
import type { Check } from "../cards/cards";
import { costRefusals, mergeCosts, newCost } from "../cards/costs";
import { aimRefusals, caughtInArea, distanceBetween, nearestEnemy } from "../cards/surroundings";
import type { Distance } from "../cards/reach";
import type { Surroundings } from "../cards/surroundings";
import { cardRefusals, costsOf, isAimed, needsTarget } from "../cards/readiness";
import { unmetBy } from "../cards/requirements";
import { strikingWeapon } from "../cards/weapon";
import { BARE_HANDS } from "../characters/gear";
import type { Playable } from "../characters/gear";
import { workingTalents } from "../characters/held-talents";
import type { Stance } from "../characters/stance";
import { statOf } from "../characters/stats";
import { DIFFICULTIES, MAX_MIS } from "../dice/dice";
import { buildPool } from "../dice/pool";
import type { BuiltPool, Choices, Distances } from "../dice/pool";
import type { Participant, Played, RollRecord, Test } from "../dice/test";
import { goesToTarget } from "../effects/effects";
import type { Effect } from "../effects/effects";
import type { Stakes } from "../effects/stakes";
import { refusal, requireWhole } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";
import { MAX_TARGETS } from "../cards/reach";
import { joining, strikersMap, strikesOneByOne } from "../characters/mobs";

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
  /** Whether it answers an attack, as a reaction must (8.10). */
  reacting?: boolean;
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
  const given = distinct(attempt.targets ?? []);
  const strikers =
    card && mates.length && strikesOneByOne(card.type, card[stance], given.length) ? mates.length + 1 : 0;
  const face = card && (strikers ? { ...card[stance], targets: Math.min(strikers, MAX_TARGETS) } : card[stance]);
  const check = face?.check ?? attempt.check ?? noCheck();
  const opposedBy = face ? (isOpposed(face) ? face.opposedBy : noCheck()) : (attempt.opposedBy ?? noCheck());
  const aimed = card && face && (isAttack(card.type) || isAimed(face) || declaresAimed(character, choices));
  const chosen = opposedBy.attribute ? given.filter(({ uuid }) => uuid !== character.uuid) : aimed ? given : [];
  const map = card && strikersMap(attempt.map, character, strikers);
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
  if (card?.type === "reaction" && !attempt.reacting) refusals.unshift(refusal("onlyReacts", { name: card.name }));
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

export function participantOf(
  character: Character,
  distance: Distance | "" = "",
  roll: RollRecord | null = null,
): Participant {
  const { uuid, name, img, party } = character;
  return { uuid, name, img, party, sides: [], armour: statOf(character, "armour"), distance, roll, reaction: null };
}

/** 8.3: the weapon that a card strikes with. */
export function weaponFor(character: Character, card: Played | null): Test["weapon"] {
  const weapon = strikingWeapon(character, card);
  return { name: weapon?.name ?? "", damage: weapon?.damage ?? BARE_HANDS };
}

/** 4.12 */
export function lacksTarget({ card, targets, user }: Test): boolean {
  const declares = user.roll?.declared.some(({ effects }) => effects.some(goesToTarget));
  return !!card && !targets.length && (isAttack(card.type) || isAimed(card.face) || !!declares);
}
