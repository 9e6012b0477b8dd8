// The asker's side of a request.
import { formatRefusal } from "../../data/migrations/format";
import { actorAt } from "../../data/snapshots";
import { refusal } from "../../rules";
import { subjectOf } from "../intents";
import type { Intent } from "../intents";
import { authorityFor, lentMandate } from "./election";
import { execute, recorded, refused } from "./execute";
import type { CommandResult } from "./execute";
import { onUpheaval } from "./handover";
import { writeAlone } from "./queue";
import { serve } from "./server";
import { emit, isCommandId, listen, TAB } from "./wire";

/** A request is sent again at this interval, to whoever is the authority by then. */
const RESEND_MS = 3000;
const ATTEMPTS = 5;

/** Why nobody can take an intent while no GM is online, if so. */
function nobodyToAsk(intent: Intent): CommandResult | undefined {
  const subject = subjectOf(intent);
  if (game.users.activeGM || actorAt(subject)?.isOwner) return undefined;
  const actor = actorAt(subject);
  return refused(actor && actor.type !== "party" ? refusal("notOwner", { name: actor.name }) : refusal("needsGm"));
}

/** Sends an intent to the authority and waits for its outcome. Sending the same id again never does the thing twice. */
export function submit(intent: Intent, id: string = foundry.utils.randomID()): Promise<CommandResult> {
  if (!isCommandId(id)) return Promise.resolve(refused(refusal("unknownOption", { value: String(id) })));
  const unwritable = formatRefusal();
  if (unwritable) return Promise.resolve(refused(unwritable));
  return new Promise((resolve) => {
    const asked = new Set<string>();
    let attempts = 0;

    const finish = (outcome: CommandResult | undefined): void => {
      if (!outcome) return;
      clearInterval(timer);
      stop();
      stopWatching();
      resolve(outcome);
    };

    // The reply may be all that was lost.
    const giveUp = (why = refused(refusal("noAnswer"), true)): void => finish(recorded(id, intent) ?? why);

    const ask = (): void => {
      const to = authorityFor(subjectOf(intent))?.id;
      const hopeless = nobodyToAsk(intent);
      // A GM who was asked and has since left may have done it, so only a first attempt is refused outright.
      if (hopeless || !to) return giveUp(asked.size ? undefined : hopeless);
      asked.add(to);
      const request = (): void => emit({ type: "request", id, to, tab: TAB, intent });
      if (to !== game.user.id) return request();
      serve(id, intent, game.user, TAB).then(
        (outcome) => (outcome ? finish(outcome) : request()),
        (error: unknown) => finish(refused(refusal("malformed", { cause: String(error) }))),
      );
    };

    const takeTurn = async (keeper: string): Promise<void> => {
      const mandate = lentMandate(subjectOf(intent), keeper);
      const outcome = await writeAlone(() => execute(id, intent, game.user, mandate));
      if (outcome) emit({ type: "reply", id, outcome });
      // A failure that came of losing the turn is for the next authority to answer.
      if (outcome?.ok || mandate.holds()) finish(outcome);
    };

    let turn: Promise<void> | undefined;
    const stop = listen((signal, userId) => {
      if (!asked.has(userId) || !("id" in signal) || signal.id !== id) return;
      if (signal.type === "reply" && !turn) finish(signal.outcome);
      if (signal.type === "turn" && signal.tab === TAB) turn ??= takeTurn(userId).finally(() => (turn = undefined));
    });
    const stopWatching = onUpheaval(ask);
    const timer = setInterval(() => (++attempts < ATTEMPTS ? ask() : giveUp()), RESEND_MS);
    ask();
  });
}
