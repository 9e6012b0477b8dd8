import { sum } from "../numbers";

export const LEDGER_KINDS = ["award", "card", "talent", "skill", "attribute", "career", "reward"] as const;

/** The `subject` of an award that records an edit of the experience itself. */
export const CORRECTION = "correction";

/** One award or finished career's reward (a positive amount), or purchase (a negative one). */
export interface LedgerEntry {
  id: string;
  kind: (typeof LEDGER_KINDS)[number];
  amount: number;
  /** The attribute, or the item's identifier. */
  subject: string;
  /** The item's name, or the note on an award. */
  name: string;
  /** The value that a skill or an attribute was raised to. */
  value: number;
  refunded: boolean;
}

export const awardEntry = (id: string, amount: number, note = ""): LedgerEntry => ({
  id,
  kind: "award",
  amount,
  subject: "",
  name: note,
  value: 0,
  refunded: false,
});

/** The ledger, with one more entry if that is needed for it to add up to `experience`. */
export function balanced(ledger: readonly LedgerEntry[], experience: number, id: string): LedgerEntry[] {
  const missing = experience - sum(ledger.map(({ amount, refunded }) => (refunded ? 0 : amount)));
  return [...ledger, ...(missing ? [{ ...awardEntry(id, missing), subject: CORRECTION }] : [])];
}
