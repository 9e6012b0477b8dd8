import { clamp, EFFECTS, hasAmount, leastAmount, MAX_AMOUNT, newEffect } from "../../rules";
import type { Effect, EffectKind } from "../../rules";

/** What holds the effects. A tension mark's all fall on the party. */
export type Holder = "card" | "ability" | "mark";

/** An effect of another kind, on that kind's usual recipient, keeping what it can of the old amount. */
export function withKind(kind: EffectKind, old?: Effect, holder: Holder = "card"): Effect {
  const kept = old && hasAmount(old.kind) ? clamp(old.amount, leastAmount(kind), MAX_AMOUNT) : 0;
  const amount = kept || (EFFECTS[kind].takes === "bonus" ? 0 : 1);
  return newEffect(kind, { on: holder === "mark" ? "party" : undefined, amount });
}
