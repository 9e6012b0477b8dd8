// Whose hand is shown, and whose turn it is.
import { isCreature } from "../../data/snapshots";
import { selected, usersHero } from "../selection";

type Fight = Combat.Implementation;

/** The fight in the user's tracker, unless their character is in another. */
export function fightOf(id?: string): Fight | undefined {
  const fight = game.combats.get(id ?? "") ?? game.combat;
  return fight?.started ? fight : undefined;
}

/** Whoever has the turn, if it is this user who plays them. A hero whose player is away falls to the GM. */
function ownOnTurn(fight = fightOf()): Actor.Implementation | undefined {
  const actor = fight?.combatant?.actor;
  if (!actor?.isOwner || !isCreature(actor.system)) return undefined;
  const played = game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  return game.user.isGM && played ? undefined : actor;
}

export const followed = (): Actor.Implementation | undefined => selected()[0] ?? ownOnTurn() ?? usersHero();

/** A token left selected after its move would hold the hand back, so the selection passes on with the turn. */
export function passSelection(fight: Fight): void {
  if (canvas.tokens?.controlled.length === 1 && ownOnTurn(fight)) fight.combatant?.token?.object?.control();
}

/** Tells a turn from the next, so that a late click ends no turn but the one that it was meant for. */
export const turnKey = ({ id, round, turn }: Fight): string => `${id} ${round} ${turn}`;
