// The authority's side of a request.
import { subjectOf } from "../intents";
import type { Intent } from "../intents";
import { fenceFor, isAuthorityUser, isLead, leads } from "./election";
import { execute } from "./execute";
import type { Outcome } from "./execute";
import { enqueue } from "./queue";
import { scheduleUpkeep } from "./upkeep";
import { awaitSignal, emit, listen } from "./wire";

/** How long a tab may hold the queue for its turn. */
const TURN_MS = 10_000;
const REMEMBERED = 500;
const ID = /^[A-Za-z0-9]{16}$/;

/** Recent commands by sender and id. A repeat gets the first answer, even where that was a refusal. */
const answers = new Map<string, Promise<Outcome | undefined>>();

async function decide(
  id: string,
  intent: Intent,
  sender: foundry.documents.User,
  tab: string,
): Promise<Outcome | undefined> {
  const subject = subjectOf(intent);
  const inCharge = (): boolean => isLead() && isAuthorityUser(subject);
  if (!inCharge()) return undefined;

  // A player cannot write another's message, so they only keep the order, and the asker does the writing.
  if (!game.user.isGM && sender.id !== game.user.id) {
    const reply = awaitSignal(
      (signal, userId) =>
        signal.type === "reply" && signal.id === id && userId === sender.id ? signal.outcome : undefined,
      TURN_MS,
    );
    emit({ type: "turn", id, tab });
    return reply;
  }
  const outcome = await execute(id, intent, sender, fenceFor(subject));
  scheduleUpkeep();
  // A failure that came of losing the lead is for the new authority to answer.
  return outcome.ok || inCharge() ? outcome : undefined;
}

/** Answers a request, or gives undefined if this tab is not the one to. */
export async function serve(
  id: string,
  intent: Intent,
  sender: foundry.documents.User,
  tab: string,
): Promise<Outcome | undefined> {
  if (!ID.test(id) || !(await leads())) return undefined;
  const key = `${sender.id} ${id}`;
  const answer = answers.get(key) ?? enqueue(() => decide(id, intent, sender, tab));
  answers.set(key, answer);
  for (const old of [...answers.keys()].slice(0, -REMEMBERED)) answers.delete(old);
  const outcome = await answer;
  if (!outcome || (!outcome.ok && outcome.retry)) answers.delete(key);
  return outcome;
}

export function serveRequests(): void {
  listen((signal, userId) => {
    const sender = game.users.get(userId);
    if (signal.type !== "request" || signal.to !== game.user.id || !sender) return;
    serve(signal.id, signal.intent, sender, signal.tab).then(
      (outcome) => outcome && emit({ type: "reply", id: signal.id, outcome }),
      (error: unknown) => console.warn("Animusz | A request could not be read.", error),
    );
  });
}
