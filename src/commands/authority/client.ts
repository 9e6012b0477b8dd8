// The asker's side of a request.
import { refusal } from "../../rules";
import { subjectOf } from "../handlers/subject";
import type { Intent } from "../handlers/intents";
import type { Parts } from "./parts";
import { isCommandId, refused } from "./result";
import type { CommandResult } from "./result";
import type { Server } from "./server";

/** A request is sent again at this interval, to whoever is the authority by then. */
const RESEND_MS = 3000;
const ATTEMPTS = 5;
/** No command is begun this shortly before its asker gives up, so that its result can still arrive. */
const MARGIN_MS = 2000;

/** Why nobody can take an intent while no GM is online, if so. */
function nobodyToAsk({ host, election }: Parts, subject: string): CommandResult | undefined {
  if (election.authorityFor(subject)?.isGM) return undefined;
  if (election.outOfDate) return refused(refusal("outOfDate"));
  if (host.user().isGM || host.world.owns(host.user(), subject)) return undefined;
  const actor = host.world.snapshot(subject);
  return refused(actor?.kind === "character" ? refusal("notOwner", { name: actor.name }) : refusal("needsGm"));
}

/** Sends an intent to the authority and waits for its result. Sending the same id again never does the thing twice. */
export function submit(parts: Parts, server: Server, intent: Intent, id: string): Promise<CommandResult> {
  const { host, socket, election, handover, journal } = parts;
  if (!isCommandId(id)) return Promise.resolve(refused(refusal("unknownOption", { value: String(id) })));
  const unwritable = host.formatRefusal();
  if (unwritable) return Promise.resolve(refused(unwritable));

  return new Promise((resolve) => {
    const asked = new Set<string>();
    const subject = (): string => subjectOf(intent, host.world);
    let attempts = 0;
    let attemptedAt = performance.now();
    let turn: Promise<void> | undefined;

    const finish = (result: CommandResult | undefined): void => {
      if (!result) return;
      clearInterval(timer);
      stop();
      stopWatching();
      resolve(result);
    };

    // The reply may be all that was lost.
    const giveUp = (why = refused(refusal("noAnswer"), true)): void => finish(journal.recorded(id, subject()) ?? why);

    const ask = (now = host.serverTime()): void => {
      const to = election.authorityFor(subject())?.id;
      const hopeless = nobodyToAsk(parts, subject());
      // A GM who was asked and has since left may have done it, so only a first attempt is refused outright.
      if (hopeless) return giveUp(asked.size && !election.outOfDate ? undefined : hopeless);
      const left = (ATTEMPTS - attempts) * RESEND_MS - (performance.now() - attemptedAt) - MARGIN_MS;
      if (!to || left <= 0) return;
      asked.add(to);
      const request = { id, tab: socket.tab, intent, expires: now + left };
      const emit = (): void => socket.emit({ type: "request", to, ...request });
      if (to !== host.user().id) return emit();
      server.serve(request, host.user()).then(
        (result) => (result ? finish(result) : emit()),
        (error: unknown) => finish(refused(refusal("malformed", { cause: String(error) }))),
      );
    };

    const takeTurn = async (keeper: string): Promise<void> => {
      const lease = election.lentLease(subject(), keeper);
      const job = { id, intent, sender: host.user() };
      const result = (await election.isCurrent())
        ? (await socket.writeAlone(() => server.execute((taken) => (taken.length ? [] : [job]), lease)))?.get(job)
        : refused(refusal("outOfDate"), true);
      if (result) socket.emit({ type: "reply", id, result });
      // A failure that came of losing the turn is for the next authority to answer.
      if (result?.ok || lease.holds()) finish(result);
    };

    const stop = socket.listen((signal, userId) => {
      if (!asked.has(userId) || !("id" in signal) || signal.id !== id) return;
      if (signal.type === "reply" && !turn) finish(signal.result);
      if (signal.type === "expired") ask(signal.now);
      if (signal.type === "turn" && signal.tab === socket.tab)
        turn ??= takeTurn(userId).finally(() => (turn = undefined));
    });
    const stopWatching = handover.onAuthorityChange(ask);
    const timer = setInterval(() => {
      attemptedAt = performance.now();
      if (++attempts < ATTEMPTS) ask();
      else giveUp();
    }, RESEND_MS);
    ask();
  });
}
