// Folds each mob's rows in the combat tracker into one (8.13).
import { isShown, leaderOf, mobOf, sharingTurn } from "../../data/fighters";
import { SYSTEM_ID } from "../../foundry/system";

type Fighter = Combatant.Implementation;

export interface MobRowView {
  /** On the row that stands for the mob. */
  size?: { count: number; of: number; open: boolean };
  /** What the GM's button does: takes the minion out of its mob, or puts it back. */
  move?: "leave" | "rejoin";
}

/** The ids of the mobs that this user has unfolded. */
const unfolded = new Set<unknown>();

const isOpen = (fighter: Fighter): boolean => unfolded.has(mobOf(fighter)?.id);

const knownMembers = (fighter: Fighter): Fighter[] =>
  sharingTurn(fighter).filter((member) => game.user.isGM || isShown(member));

function standsForMob(fighter: Fighter): boolean {
  const members = knownMembers(fighter);
  return fighter === (members.find((member) => member === fighter.parent?.combatant) ?? leaderOf(members));
}

export const isFolded = (fighter: Fighter): boolean => !!mobOf(fighter) && !isOpen(fighter) && !standsForMob(fighter);

export function mobRowView(fighter: Fighter): MobRowView {
  const { isGM } = game.user;
  if (!mobOf(fighter)) return isGM && fighter.getFlag(SYSTEM_ID, "alone") ? { move: "rejoin" } : {};
  const [members, open] = [knownMembers(fighter), isOpen(fighter)];
  const count = members.filter(({ isDefeated }) => !isDefeated).length;
  return {
    size: members.length > 1 && standsForMob(fighter) ? { count, of: members.length, open } : undefined,
    move: isGM && open ? "leave" : undefined,
  };
}

export async function pressMobButton(fighter: Fighter, button: string | undefined): Promise<void> {
  const id = mobOf(fighter)?.id;
  if (button !== "fold") await fighter.setFlag(SYSTEM_ID, "alone", button === "leave");
  else if (!unfolded.delete(id)) unfolded.add(id);
}
