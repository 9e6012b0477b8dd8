import { actorAt, snapshotAt, today } from "../../data/snapshots";
import { setting } from "../../foundry/settings";
import { causeOf, openDraft, refusal, Refusal, writesOf } from "../../rules";
import type { RefusalReason } from "../../rules";
import type { Command, Handler } from "../command";
import { HANDLERS, subjectOf } from "../intents";
import type { Intent } from "../intents";
import { intentsOf } from "./actor-writes";
import { commit, completePending, messageOfIntent } from "./commit";
import type { Mandate } from "./election";

/** How a command ended. `retry` says that sending it again with the same id is safe and may work. */
export type CommandResult = { ok: true; message?: string } | ({ ok: false; retry?: boolean } & RefusalReason);

const WORTH_RETRYING = ["unfinished", "actorNotSaved", "messageNotSaved"];

export const refused = ({ reason, details }: RefusalReason, retry = false): CommandResult => ({
  ok: false,
  reason,
  details,
  retry,
});

/** The outcome of a command that the documents show to have been done. */
export function recorded(id: string, intent: Intent): CommandResult | undefined {
  const message = messageOfIntent(id)?.id ?? undefined;
  return message || intentsOf(actorAt(subjectOf(intent))).includes(id) ? { ok: true, message } : undefined;
}

/** Decides an intent on the documents as they are now, and writes it. Repeating an id changes nothing. */
export async function execute(
  id: string,
  intent: Intent,
  sender: foundry.documents.User,
  mandate: Mandate,
): Promise<CommandResult> {
  let writing = true;
  try {
    await completePending(mandate);
    const earlier = recorded(id, intent);
    if (earlier) return earlier;

    writing = false;
    if (!Object.hasOwn(HANDLERS, intent.kind)) throw new Refusal("unknownOption", { value: String(intent.kind) });
    // The table pairs each kind with its own intent, which a lookup by `kind` loses.
    const handler = HANDLERS[intent.kind] as Handler<Intent>;
    const command: Command = {
      use: id,
      sender,
      draft: openDraft(snapshotAt, id),
      day: today(),
      session: setting("session"),
      canWrite: mandate.covers,
    };
    const decision = await handler(intent, command);

    writing = true;
    const writes = { ...decision.writes, intent: id, changes: writesOf(command.draft).changes };
    const message = await commit(decision, writes, sender.id ?? "", mandate);
    return { ok: true, message: message?.id ?? undefined };
  } catch (error) {
    if (!(error instanceof Refusal)) console.warn("Animusz | A command failed.", intent, error);
    // Once the message is written the command stands, and its pending writes are completed later.
    const message = messageOfIntent(id)?.id;
    if (message) return { ok: true, message };
    if (error instanceof Refusal) return refused(error, WORTH_RETRYING.includes(error.reason));
    return refused(refusal(writing ? "writeFailed" : "malformed", { cause: causeOf(error) }), writing);
  }
}
