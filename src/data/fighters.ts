// Reads a fight's combatants as mobs (8.13), and as the turns of bosses (8.12).
import { SYSTEM_ID } from "../foundry/system";

type Fighter = Combatant.Implementation;

/** Whether players may know of a combatant. */
export const isShown = ({ hidden, token }: Fighter): boolean => !hidden && !token?.hidden;

/** A combatant's group, if that is a mob. A module's groups are left to the module. */
export function mobOf({ parent, _source }: Fighter): CombatantGroup.Implementation | undefined {
  const group = _source.group ? parent?.groups.get(_source.group) : undefined;
  return group?.getFlag(SYSTEM_ID, "kind") ? group : undefined;
}

/** Those who share a combatant's turn, itself among them, in the order of the tracker. */
export function sharingTurn(fighter: Fighter): Fighter[] {
  const mob = mobOf(fighter);
  return (mob && fighter.parent?.turns.filter((other) => mobOf(other) === mob)) ?? [fighter];
}

const isAble = (fighter: Fighter): boolean => !fighter.isDefeated && !fighter.actor?.statuses.has("collapsed");

/** Who of these plays for them all: the first who is able, and shown if any is. */
export const leaderOf = (members: readonly Fighter[]): Fighter | undefined =>
  members.find((one) => isAble(one) && isShown(one)) ?? members.find(isAble) ?? members.find(isShown) ?? members[0];

/** The UUIDs of the others in a minion's mob, nearest first. A hidden one has none and is none, since a card would tell of it. */
export function matesAround(fighter: Fighter): string[] | undefined {
  if (!mobOf(fighter) || !isShown(fighter)) return undefined;
  const { x = 0, y = 0 } = fighter.token ?? {};
  const apart = ({ token }: Fighter): number => (token ? Math.hypot(token.x - x, token.y - y) : 0);
  const mates = sharingTurn(fighter)
    .filter((other) => isShown(other) && !other.defeated && other.actor !== fighter.actor)
    .sort((a, b) => apart(a) - apart(b));
  return [...new Set(mates.flatMap(({ actor }) => actor?.uuid ?? []))];
}

/** Which of its actor's turns a combatant is. Each of a boss's further turns is a combatant of its own. */
export const turnNumberOf = (fighter: Fighter): number => fighter.getFlag(SYSTEM_ID, "turn")?.number ?? 1;

const firstTurnOf = (fighter: Fighter): string | null => fighter.getFlag(SYSTEM_ID, "turn")?.after ?? fighter.id;

/** All the turns of a combatant's actor, this one among them. */
export const turnsOf = (fighter: Fighter): Fighter[] =>
  fighter.parent?.combatants.filter((other) => firstTurnOf(other) === firstTurnOf(fighter)) ?? [fighter];

export interface BossTurn {
  number: number;
  turns: number;
}

/** Undefined for one who has a single turn. */
export function bossTurnOf(fighter: Fighter): BossTurn | undefined {
  const turns = turnsOf(fighter).length;
  return turns > 1 ? { number: turnNumberOf(fighter), turns } : undefined;
}

export const IN_STEP = "animuszInStep";

/** The options of an update that covers a whole mob or all of a boss's turns, and so needs no passing on. */
export const inStep = (): { turnEvents: false } => ({ turnEvents: false, ...{ [IN_STEP]: true } });
