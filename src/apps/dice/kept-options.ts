import type { Choices } from "../../rules";
import type { RollOptions } from "../../commands";

/** What a hotbar macro keeps of the pool dialog, beside the card or the check itself. */
export type KeptOptions = Pick<
  RollOptions,
  "mis" | "misHidden" | "opposedBy" | "targets" | "choices" | "stakes" | "mode"
>;

/** Drops what is zero, false or empty, and is undefined if nothing is left. */
function withoutBlanks<Fields extends object>(fields: Fields): Partial<Fields> | undefined {
  const entries = Object.entries(fields).filter(([, value]) => (Array.isArray(value) ? value.length : value));
  return entries.length ? (Object.fromEntries(entries) as Partial<Fields>) : undefined;
}

/** Only what was chosen, so that the rest follows the card, the world's default and the user's targets of the day. */
export function keptOptions({
  mis,
  misHidden,
  opposedBy,
  targets,
  choices = {},
  stakes,
  mode,
}: KeptOptions): KeptOptions {
  const aim = opposedBy?.attribute ? { opposedBy } : { mis, misHidden };
  const chosen: Choices | undefined = withoutBlanks({ ...choices, extra: withoutBlanks(choices.extra ?? {}) });
  return withoutBlanks({ ...aim, targets, choices: chosen, stakes, mode }) ?? {};
}
