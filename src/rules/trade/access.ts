// Whose goods a player may reach (12.2). The window and the handlers both ask here, so they cannot disagree.
import type { Load } from "../actions/draft";
import { isOpen } from "./goods";
import type { Holder } from "./goods";

export interface Reach {
  find: Load;
  owns(uuid: string): boolean;
}

/** Their own actors, and the stash of a party that one of those is in. */
export const controls = ({ owns }: Reach, holder: Holder): boolean =>
  owns(holder.uuid) || (holder.kind === "party" && holder.members.some(owns));

export const mayTakeFrom = (reach: Reach, holder: Holder): boolean => controls(reach, holder) || isOpen(holder);

export function isFellow(reach: Reach, holder: Holder): boolean {
  const party = holder.kind === "character" ? reach.find(holder.party) : undefined;
  return party?.kind === "party" && controls(reach, party);
}

export const mayGiveTo = (reach: Reach, holder: Holder): boolean =>
  mayTakeFrom(reach, holder) || isFellow(reach, holder);
