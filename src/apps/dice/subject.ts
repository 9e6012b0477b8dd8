// What a click or a dialog is about to roll.
import { currentTargets, planOf } from "../../commands";
import type { RollOptions } from "../../commands";
import { isTestMessage } from "../../data/message/access";
import { Refusal } from "../../rules";
import type { Plan } from "../../rules";

/** A test to set up, or with `answering`, the id of an opposed test in which the actor is a target. */
export type PoolSubject = RollOptions & { answering?: string };

/** What a subject would roll now, or why it makes no test. */
export function planFor({ answering, ...options }: PoolSubject): Plan | Refusal {
  try {
    if (!answering) return planOf({ ...options, targets: options.targets ?? currentTargets() });
    const message = game.messages.get(answering);
    if (!isTestMessage(message)) throw new Refusal("messageGone");
    return planOf({ actor: options.actor, check: message.system.test.opposedBy, choices: options.choices });
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
