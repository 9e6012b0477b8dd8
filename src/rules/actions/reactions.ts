// Playing a reaction (8.10).
import { playsByItself } from "../cards/readiness";
import type { Faces } from "../dice/dice";
import type { Test } from "../dice/test";
import type { Draft } from "./draft";
import type { Plan } from "./plan";
import { beginTest } from "./play";
import { heldReactions, reactionOffers, withTarget } from "./reaction-offers";
import type { ReactionOffer, Attack } from "./reaction-offers";

export function automaticReaction(attack: Attack, day: string): ReactionOffer | undefined {
  const cards = heldReactions(attack.defender).filter(({ id }) => playsByItself(attack.defender, id));
  return reactionOffers(attack, day, cards)[0];
}

/** Pays for a reaction and adds it to the attack, which is then to be settled. Its character must come from the draft. */
export function addReaction(draft: Draft, test: Test, plan: Plan, faces: Partial<Faces>, day: string): Test {
  const { user, card, weapon, damageBonus, damageSources, conditions } = beginTest(draft, plan, faces, {
    use: test.use,
    day,
  });
  const reaction = card && { card, weapon, damageBonus, damageSources };
  return {
    ...withTarget(test, user.uuid, { roll: user.roll, reaction }),
    conditions: [...test.conditions, ...conditions],
  };
}
