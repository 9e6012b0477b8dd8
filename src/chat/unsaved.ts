// What a receipt lists that has not happened, because a module stood in the way.
import { actorAt } from "../data/actors";
import type { TestMessage } from "../data/message/access";
import { blockedMovesOf } from "../data/places";
import { participantsOf } from "../rules";
import type { Change, FiredMark } from "../rules";
import { changeSections, knownChanges } from "../text/changes";
import type { ChangeSection } from "../text/changes";
import { t } from "../text/translate";

/** A receipt's sections. An actor that its writes have failed to reach is named apart, with no number. */
export function savedSections(changes: Change[], marks: FiredMark[], unwritten: readonly string[]): ChangeSection[] {
  const names = new Map(
    knownChanges(changes)
      .filter(({ who }) => unwritten.includes(who))
      .map(({ who, name }) => [who, name]),
  );
  const saved = changes.filter(({ who }) => !names.has(who));
  const rows = [...names.values()].map((name) => ({ name, text: t("Chat.unsavedWhy") }));
  return [...changeSections(saved, marks), ...(rows.length ? [{ heading: t("Chat.unsaved"), rows }] : [])];
}

/** Those whose tokens a test was to move, and did not. Once it is undone, only the way back counts. */
export function unmovedBy({ system: { test, receipt, intents } }: TestMessage): string[] {
  const commands = receipt.undone ? intents.slice(-1) : intents;
  return participantsOf(test)
    .map(({ uuid }) => uuid)
    .filter((uuid) => blockedMovesOf(actorAt(uuid)).some((id) => commands.includes(id)));
}
