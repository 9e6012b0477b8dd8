// Which parts of an effect (4.9) mean something for each kind. The editor and the table both follow this.
import { isOneOf, MAX_AMOUNT, STANCES } from "../rules";
import type { EffectKind, Recipient } from "../rules";

/** Tension is always the party's, recharge the card's, and text nobody's. */
export const hasRecipient = (kind: EffectKind): boolean => !isOneOf(["tension", "recharge", "text"], kind);

export const hasAmount = (kind: EffectKind): boolean => kind !== "text" && !isOneOf(STANCES, kind);

export const isSigned = (kind: EffectKind): boolean =>
  isOneOf(["weaponDamage", "fatigue", "stress", "fortune", "tension", "recharge"], kind);

export const leastAmount = (kind: EffectKind): number => (isSigned(kind) ? -MAX_AMOUNT : 0);

/** Who gets an effect whose phrase names nobody: damage and conditions go to the target. */
export function usualRecipient(kind: EffectKind): Recipient {
  if (kind === "tension") return "party";
  return isOneOf(["weaponDamage", "damage", "guarded", "exposed", "inspired", "shaken"], kind) ? "target" : "self";
}
