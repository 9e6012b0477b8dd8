// Playing a reaction (8.10).
import type { Faces } from "../dice/dice";
import type { Test } from "../dice/test";
import { Refusal, refuseOn } from "../refusal";
import type { Draft } from "./draft";
import type { Plan } from "./plan";
import { beginTest } from "./play";
import {
  chanceToHelp,
  heldReactions,
  planReaction,
  playsByItself,
  reactionOffers,
  reactionRefusal,
  withTarget,
} from "./reaction-offers";
import type { ReactionOffer, Threat } from "./reaction-offers";

export function automaticReaction(threat: Threat, day: string): ReactionOffer | undefined {
  const cards = heldReactions(threat.defender).filter(({ id }) => playsByItself(threat.defender, id));
  return reactionOffers(threat, day, cards)[0];
}

/** The plan for one card, by its item id. Throws a `Refusal` unless it is on offer. */
export function chosenReaction(threat: Threat, id: string, day: string): Plan {
  refuseOn(reactionRefusal(threat, day));
  const card = heldReactions(threat.defender).find((held) => held.id === id);
  if (!card) throw new Refusal("itemGone");
  const plan = planReaction(threat, card);
  refuseOn(plan.refusals[0]);
  if (!chanceToHelp(threat, plan)) throw new Refusal("reactionUseless", { name: card.name });
  return plan;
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
