// An attack's message as its targets face it (8.10). Chat cards and handlers both ask here.
import { characterIn, findCharacter, openDraft, reopen, withdrawOutcome } from "../../rules";
import type { Attack, Draft, Load, Test } from "../../rules";
import { isPublic } from "./permissions";

type TestMessage = Parameters<typeof isPublic>[0];

/** The actors as they would stand without the outcome of a test. */
export function beforeOutcome({ system: { test, receipt } }: TestMessage, find: Load): Draft {
  const draft = openDraft(find);
  reopen(draft, test.use, receipt.changes);
  withdrawOutcome(draft);
  return draft;
}

export const attackOn = (draft: Draft, test: Test, uuid: string, blind: boolean): Attack => ({
  test,
  defender: characterIn(draft, uuid),
  attacker: findCharacter(draft, test.user.uuid),
  blind,
});

/** Only the GM changes what a secret test has done, so applying it ends the time to react. */
export const takesReactions = (message: TestMessage): boolean =>
  isPublic(message) || message.system.receipt.scope === "none";
