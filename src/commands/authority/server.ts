// The authority's side of a request.
import { subjectOf } from "../intents";
import type { Intent } from "../intents";
import { inCharge, isAuthorityUser, leads, ownMandate, TURN_MS } from "./election";
import { execute } from "./execute";
import type { CommandResult } from "./execute";
import { awaitHandover, noteUpheaval, onUpheaval } from "./handover";
import { enqueue, writeAlone } from "./queue";
import { scheduleUpkeep } from "./upkeep";
import { awaitSignal, emit, isCommandId, listen } from "./wire";

const REMEMBERED = 500;

/** Recent commands by sender and id. A repeat gets the first answer, even where that was a refusal. */
const answers = new Map<string, Promise<CommandResult | undefined>>();

/** A player cannot write another's message, so they only keep the order, and the asker does the writing. */
async function giveTurn(id: string, sender: foundry.documents.User, tab: string): Promise<CommandResult | undefined> {
  const reply = awaitSignal(
    (signal, userId) =>
      signal.type === "reply" && signal.id === id && userId === sender.id ? signal.outcome : undefined,
    TURN_MS,
    onUpheaval,
  );
  emit({ type: "turn", id, tab });
  const outcome = await reply;
  // The asker may still be writing.
  if (!outcome) noteUpheaval();
  return outcome;
}

async function decide(
  id: string,
  intent: Intent,
  sender: foundry.documents.User,
  tab: string,
): Promise<CommandResult | undefined> {
  const subject = subjectOf(intent);
  if (inCharge(subject)) await awaitHandover();
  if (!inCharge(subject)) return undefined;

  const mandate = ownMandate(subject);
  const outcome =
    game.user.isGM || sender.isSelf
      ? await writeAlone(() => execute(id, intent, sender, mandate))
      : sender.active
        ? await giveTurn(id, sender, tab)
        : undefined;
  scheduleUpkeep();
  // A failure that came of losing the lead is for the new authority to answer.
  return outcome?.ok || mandate.holds() ? outcome : undefined;
}

/** Answers a request, or gives undefined if this tab is not the one to. */
export async function serve(
  id: string,
  intent: Intent,
  sender: foundry.documents.User,
  tab: string,
): Promise<CommandResult | undefined> {
  if (!isCommandId(id) || !isAuthorityUser(subjectOf(intent)) || !(await leads())) return undefined;
  const key = `${sender.id} ${id}`;
  const answer = answers.get(key) ?? enqueue(() => decide(id, intent, sender, tab)).catch(unanswered);
  answers.set(key, answer);
  for (const old of [...answers.keys()].slice(0, -REMEMBERED)) answers.delete(old);
  const outcome = await answer;
  if ((!outcome || (!outcome.ok && outcome.retry)) && answers.get(key) === answer) answers.delete(key);
  return outcome;
}

function unanswered(error: unknown): undefined {
  console.warn("Animusz | A request could not be answered.", error);
}

export function serveRequests(): void {
  listen((signal, userId) => {
    const sender = game.users.get(userId);
    if (signal.type !== "request" || signal.to !== game.user.id || !sender) return;
    serve(signal.id, signal.intent, sender, signal.tab).then(
      (outcome) => outcome && emit({ type: "reply", id: signal.id, outcome }),
      unanswered,
    );
  });
}
