import { renderTemplate } from "../foundry/templates";
import { openDialog } from "../foundry/windows";
import { Refusal } from "../rules";
import type { RefusalReason } from "../rules";
import { warn } from "../text/notify";
import { refusalText } from "../text/terms";
import { t } from "../text/translate";
import { submit } from "./authority/client";
import { refused } from "./authority/execute";
import type { CommandResult } from "./authority/execute";
import type { Intent } from "./intents";

/** Steps that a user may well mean to repeat with quick clicks. */
const REPEATABLE: readonly Intent["kind"][] = ["tension", "fortune"];

const underWay = new Map<string, Promise<CommandResult>>();
const sending = new Set<Promise<unknown>>();
let started = 0;

/** How many commands this tab has started. It tells whether a click began one. */
export const commandsStarted = (): number => started;

/** Resolves once this tab's requests are answered, so that a roll is planned on what they changed. */
export const answered = (): Promise<unknown> => Promise.all(sending);

async function offerRetry(found: RefusalReason): Promise<boolean> {
  const choice = await openDialog(t("Retry.title"), await renderTemplate("dice/retry", { cause: refusalText(found) }), [
    { action: "retry", label: t("Retry.retry"), default: true },
    { action: "cancel", label: t("Retry.cancel") },
  ]);
  return choice === "retry";
}

/** Sends an intent and tells the user of a refusal. A retry keeps the id, and so the dice already rolled. */
export async function deliver(intent: Intent): Promise<CommandResult> {
  const id = foundry.utils.randomID();
  for (;;) {
    const request = submit(intent, id);
    sending.add(request);
    const outcome = await request.finally(() => sending.delete(request));
    if (outcome.ok) return outcome;
    if (!outcome.retry) warn(outcome);
    if (!outcome.retry || !(await offerRetry(outcome))) return outcome;
  }
}

/** Runs an action unless the same one is still under way, and shows a refusal that it throws. */
export function once(what: unknown, action: () => Promise<CommandResult>): Promise<CommandResult> {
  const key = JSON.stringify(what);
  const running =
    underWay.get(key) ??
    action()
      .catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        warn(error);
        return refused(error);
      })
      .finally(() => underWay.delete(key));
  underWay.set(key, running);
  started++;
  return running;
}

/** The one way to change game state: asks the authority, and shows the reason if it refuses. */
export const send = (intent: Intent): Promise<CommandResult> =>
  REPEATABLE.includes(intent.kind) ? deliver(intent) : once(intent, () => deliver(intent));
