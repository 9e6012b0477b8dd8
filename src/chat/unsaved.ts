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
