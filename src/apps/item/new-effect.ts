import { clamp, EFFECTS, hasAmount, leastAmount, MAX_AMOUNT, needsAmount, newEffect } from "../../rules";
import type { Effect, EffectKind } from "../../rules";
import { subjectsOf } from "../../text/subjects";

/** What holds the effects. A mark's fall on the party, and those of a condition or a personal meter on its bearer. */
export type Holder = "card" | "ability" | "mark" | "bearer";

/** An effect of another kind, on that kind's usual recipient, keeping what it can of the old amount. */
export function withKind(kind: EffectKind, old?: Effect, holder: Holder = "card"): Effect {
  const kept = old && hasAmount(old.kind) ? clamp(old.amount, leastAmount(kind), MAX_AMOUNT) : 0;
  const amount = kept || Number(needsAmount(kind));
  const { names } = EFFECTS[kind];
  const subject = names && (old && EFFECTS[old.kind].names === names ? old.subject : subjectsOf(names)[0]?.identifier);
  return newEffect(kind, {
    on: holder === "mark" ? "party" : holder === "bearer" ? "self" : undefined,
    amount,
    subject,
  });
}
