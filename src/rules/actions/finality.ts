// The record of an action, and for how long it can still change.
import { refusal } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Load } from "./draft";
import type { Change } from "./changes";

export interface Receipt {
  changes: Change[];
  /** The game session, and how far each character involved had come. `sleeps` is null in receipts of format 1. */
  session: number;
  epochs: { who: string; epoch: number; sleeps: number | null }[];
  undone: boolean;
  /** What an Undo could not take back in full. */
  unreversed: Change[];
}

const movedOn = ({ epochs }: Receipt, find: Load, counter: "epoch" | "sleeps"): boolean =>
  epochs.some((then) => {
    const actor = find(then.who);
    return actor?.kind === "character" && actor.state[counter] > (then[counter] ?? Infinity);
  });

/** 10.2: why an action's outcome can no longer be applied or changed, if so. Only the GM can bring that about. */
export function finality(receipt: Receipt, find: Load, session: number): RefusalReason | null {
  if (receipt.undone) return refusal("undone");
  return session > receipt.session || movedOn(receipt, find, "epoch") ? refusal("tooLate") : null;
}

/** 10.2: why an action can no longer be undone, if so. */
export const undoRefusal = (receipt: Receipt, find: Load, session: number): RefusalReason | null =>
  finality(receipt, find, session) ?? (movedOn(receipt, find, "sleeps") ? refusal("tooLate") : null);
