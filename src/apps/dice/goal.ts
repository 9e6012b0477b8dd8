import { isTestMessage, seesDice } from "../../data/message/access";
import { RequestModel } from "../../data/message/request";
import { verdictOf } from "../../rules";
import type { Plan, Pool } from "../../rules";
import { opposition } from "../views/opposition";

/** What a roll is for, and what it must beat; or why this user cannot know that. */
export type Goal = { kind: "pass" | "win" | "hold" } & (
  { against: number | Pool } | { against?: undefined; unknown: "hidden" | "secret" | "several" | "nobody" }
);

/** `request` and `answering` are the ids of the message that the roll answers, if any. */
export function goalOf(plan: Plan, { request = "", answering = "" }: { request?: string; answering?: string }): Goal {
  const answered = game.messages.get(answering);
  if (isTestMessage(answered)) {
    // A tie changes nothing, so the target need only match the successes rolled against them.
    const { successes } = verdictOf(answered.system.test);
    return seesDice(answered, game.user) ? { kind: "hold", against: successes } : { kind: "hold", unknown: "secret" };
  }
  const asked = game.messages.get(request)?.system;
  if (asked instanceof RequestModel && asked.misHidden && !game.user.isGM) return { kind: "pass", unknown: "hidden" };

  const [kind, against] = [plan.opposedBy.attribute ? "win" : "pass", opposition(plan)] as const;
  if (against !== undefined) return { kind, against };
  const { length } = plan.targets;
  return { kind, unknown: length > 1 ? "several" : length ? "secret" : "nobody" };
}
