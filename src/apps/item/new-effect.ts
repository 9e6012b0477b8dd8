import { clamp, MAX_AMOUNT } from "../../rules";
import type { Effect, EffectKind } from "../../rules";
import { hasAmount, leastAmount, usualRecipient } from "../../workshop/effect-kinds";

/** What holds the effects. A tension mark's all fall on the party, and an ability has no recharge. */
export type Holder = "card" | "ability" | "mark";

/** An effect of another kind, on its likeliest recipient, keeping what it can of the old one. */
export function withKind(kind: EffectKind, old?: Effect, holder: Holder = "card"): Effect {
  const welcome = kind === "guarded" || kind === "inspired";
  const amount = old && hasAmount(old.kind) ? clamp(old.amount, leastAmount(kind), MAX_AMOUNT) : 0;
  return {
    kind,
    on: holder === "mark" ? "party" : welcome ? "self" : usualRecipient(kind),
    amount: hasAmount(kind) ? amount || Number(kind !== "weaponDamage") : 0,
    text: "",
  };
}
