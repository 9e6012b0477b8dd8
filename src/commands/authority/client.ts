// The asker's side of a request.
import { actorAt } from "../../data/table";
import { objection } from "../../rules";
import { subjectOf } from "../intents";
import type { Intent } from "../intents";
import { authorityFor } from "./election";
import { execute, refused } from "./execute";
import type { Outcome } from "./execute";
import { serve } from "./server";
import { emit, listen, TAB } from "./wire";

/** A request is sent again at this interval, to whoever is the authority by then. */
const RESEND_MS = 3000;
const ATTEMPTS = 5;

function requireNoGm(): void {
  if (game.users.activeGM) throw new Error("A GM has taken over.");
}

/** Why nobody can take an intent while no GM is online, if so. */
function nobodyToAsk(intent: Intent): Outcome | undefined {
  const subject = subjectOf(intent);
  if (game.users.activeGM || actorAt(subject)?.isOwner) return undefined;
  const actor = actorAt(subject);
  return refused(actor && actor.type !== "party" ? objection("notOwner", { name: actor.name }) : objection("needsGm"));
}

/** Sends an intent to the authority and waits for its outcome. Sending the same id again never does the thing twice. */
export function submit(intent: Intent, id: string = foundry.utils.randomID()): Promise<Outcome> {
  return new Promise((resolve) => {
    const asked = new Set<string>();
    let attempts = 0;
    let turn: Promise<Outcome> | undefined;

    const finish = (outcome: Outcome | undefined): void => {
      if (!outcome) return;
      clearInterval(timer);
      stop();
      resolve(outcome);
    };

    const ask = (): void => {
      if (attempts++ === ATTEMPTS) return finish(refused(objection("noAnswer"), true));
      const to = authorityFor(subjectOf(intent))?.id;
      const hopeless = nobodyToAsk(intent);
      // A GM who was asked and has since left may have done it, so only a first attempt is refused outright.
      if (hopeless || !to) return finish(asked.size ? refused(objection("noAnswer"), true) : hopeless);
      asked.add(to);
      const request = (): void => emit({ type: "request", id, to, tab: TAB, intent });
      if (to !== game.user.id) return request();
      serve(id, intent, game.user, TAB).then(
        (outcome) => (outcome ? finish(outcome) : request()),
        (error: unknown) => finish(refused(objection("malformed", { cause: String(error) }))),
      );
    };

    const stop = listen((signal, userId) => {
      if (!asked.has(userId) || !("id" in signal) || signal.id !== id) return;
      if (signal.type === "reply") finish(signal.outcome);
      if (signal.type !== "turn" || signal.tab !== TAB) return;
      turn ??= execute(id, intent, game.user, requireNoGm);
      void turn.then((outcome) => {
        emit({ type: "reply", id, outcome });
        finish(outcome);
      });
    });
    const timer = setInterval(ask, RESEND_MS);
    ask();
  });
}
