import type { RefusalReason } from "../rules";
import { refusalText } from "./terms";

/** Shows plain text as a notification. Foundry treats a message as HTML, but escapes what is formatted into one. */
export function notify(level: "info" | "warn" | "error", text: string, { permanent = false } = {}): void {
  ui.notifications[level]("ANIMUSZ.Notice", { format: { text }, console: false, permanent });
}

export const warn = (found: RefusalReason): void => notify("warn", refusalText(found));
