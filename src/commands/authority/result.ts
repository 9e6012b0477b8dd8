import type { RefusalReason } from "../../rules";

/** How a command ended. `retry` says that sending it again with the same id is safe and may work. */
export type CommandResult = { ok: true; message?: string } | ({ ok: false; retry?: boolean } & RefusalReason);

export const refused = ({ reason, details }: RefusalReason, retry = false): CommandResult => ({
  ok: false,
  reason,
  details,
  retry,
});

/** A command's id may become a message's, so it has that form. */
export const isCommandId = (id: unknown): boolean => typeof id === "string" && /^[A-Za-z0-9]{16}$/.test(id);
