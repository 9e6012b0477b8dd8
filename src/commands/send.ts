import { openDialog } from "../foundry/windows";
import { Refusal } from "../rules";
import type { RefusalReason } from "../rules";
import { warn } from "../text/notify";
import { refusalText } from "../text/terms";
import { t } from "../text/translate";
import { createAuthority } from "./authority";
import { refused } from "./authority/result";
import type { CommandResult } from "./authority/result";
import { host } from "./foundry-host";
import type { Intent } from "./handlers/intents";

const COMPENDIUM_EDITS: readonly Intent["kind"][] = ["addItems", "makeItem", "socket", "unsocket", "stance"];

const isCompendiumEdit = (intent: Intent): intent is Intent & { actor: string } =>
  COMPENDIUM_EDITS.includes(intent.kind) && "actor" in intent && String(intent.actor).startsWith("Compendium.");

export const authority = createAuthority(host, () => import("./authority/deciding"));

export const { submit } = authority;

/** A write that takes longer than this is not just on its way. */
export const OVERDUE_MS = 2000;

/** The actors that a message's receipt has failed to reach so far, as when a module vetoes their update. */
export const unwritten = (message: string): string[] =>
  authority.unwritten(OVERDUE_MS).flatMap((write) => (write.message === message ? write.actor : []));

/** The messages whose receipts have failed to reach an actor. */
export const unwrittenOn = (actor: string): string[] =>
  authority.unwritten(OVERDUE_MS).flatMap((write) => (write.actor === actor ? write.message : []));

/** Steps that a user may well mean to repeat with quick clicks. */
const REPEATABLE: readonly Intent["kind"][] = ["tension", "fortune"];

/** How long a request may take before the user is told that it is waiting. */
const NOTICE_MS = 3000;

const underWay = new Map<string, Promise<CommandResult>>();
const sending = new Set<Promise<unknown>>();
const watchers: ((command: Promise<unknown>) => void)[] = [];
let started = 0;

/** How many commands this tab has started. It tells whether a click began one. */
export const commandsStarted = (): number => started;

/** Calls back with each command that this tab starts, which lasts through its rolling and its retries. */
export const onCommand = (watcher: (command: Promise<unknown>) => void): void => void watchers.push(watcher);

function watched(command: Promise<CommandResult>): Promise<CommandResult> {
  for (const watcher of watchers) watcher(command);
  return command;
}

/** Resolves once this tab's requests are answered, so that a roll is planned on what they changed. */
export const answered = (): Promise<unknown> => Promise.all(sending);

/** Uses no template, since the server that would send it may be what is gone. */
async function offerRetry(found: RefusalReason): Promise<boolean> {
  const lines = [refusalText(found), t("Retry.hint")].map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`);
  const choice = await openDialog(t("Retry.title"), `<div class="an-prose">${lines.join("")}</div>`, [
    { action: "retry", label: t("Retry.retry"), default: true },
    { action: "cancel", label: t("Retry.cancel") },
  ]);
  return choice === "retry";
}

let waitingNotice: foundry.applications.ui.Notifications.Notification | undefined;

function showWaiting(): void {
  waitingNotice ??= ui.notifications.info(t("Retry.waiting"), { permanent: true, console: false });
}

function hideWaiting(): void {
  if (waitingNotice) ui.notifications.remove(waitingNotice);
  waitingNotice = undefined;
}

/** Sends an intent and tells the user of a refusal. A retry keeps the id, and so the dice already rolled. */
export async function deliver(intent: Intent): Promise<CommandResult> {
  const id = foundry.utils.randomID();
  for (;;) {
    const request = submit(intent, id);
    sending.add(request);
    const notice = setTimeout(showWaiting, NOTICE_MS);
    const result = await request.finally(() => sending.delete(request));
    clearTimeout(notice);
    if (!sending.size) hideWaiting();
    if (result.ok) return result;
    if (!result.retry) warn(result);
    if (!result.retry || !(await offerRetry(result))) return result;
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
  return watched(running);
}

/** The one way to change game state: asks the authority, and shows the reason if it refuses. */
export const send = (intent: Intent): Promise<CommandResult> =>
  REPEATABLE.includes(intent.kind)
    ? watched(deliver(intent))
    : once(intent, async () =>
        isCompendiumEdit(intent) ? (await import("./compendium")).editInCompendium(intent) : deliver(intent),
      );
