// Minions who act as one (8.13).
import { findCharacter } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { isAttack } from "../cards/cards";
import type { CardType, Face } from "../cards/cards";
import { isWithin } from "../cards/reach";
import { incapacity } from "../cards/readiness";
import { distanceBetween } from "../cards/surroundings";
import type { Surroundings } from "../cards/surroundings";
import type { Character } from "../snapshots";

/** The others in a minion's mob, whatever their state. */
export const matesOf = (draft: Draft, { mob = [] }: Character): Character[] =>
  mob.flatMap((uuid) => findCharacter(draft, uuid) ?? []);

/** The mates who join in a card: those who are able to, and on a map near the one who plays it. */
export const joining = (user: Character, mates: readonly Character[], map?: Surroundings): Character[] =>
  mates.filter((mate) => !incapacity(mate) && isWithin(distanceBetween(map, user.uuid, mate.uuid), "near"));

/** Whether each minion of a mob strikes a blow of its own with a face. One with no limit goes by how many are `chosen`. */
export const strikesOneByOne = (type: CardType, { targets, area }: Face, chosen = 0): boolean =>
  isAttack(type) && (targets || chosen) === 1 && !area.band;

/** The map on which a mob is as close to anyone as the closest of its strikers. With none, it is the map as it was. */
export function strikersMap(map: Surroundings | undefined, user: Character, strikers = 0): Surroundings | undefined {
  if (!map || !strikers) return map;
  const mates = joining(user, user.mob?.flatMap((uuid) => map.character(uuid) ?? []) ?? [], map);
  const spaces = (from: string, to: string): number | undefined => {
    const own = map.spaces(from, to);
    if (from !== user.uuid || own === undefined) return own;
    return Math.min(own, ...mates.map(({ uuid }) => map.spaces(uuid, to) ?? own));
  };
  return { ...map, spaces };
}

/** How many of a mob's blows land on the target at `index`. They go round the targets, one for each success from the MIS up. */
export const blowsOn = (index: number, targets: number, strikers: number, margin: number): number =>
  Math.max(0, Math.ceil((Math.min(strikers, margin + 1) - index) / targets));
