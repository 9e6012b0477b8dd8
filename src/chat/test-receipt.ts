// The part of a test's card that says what it did, what waits, and what could not land.
import { recipientAt } from "../data/actors";
import { isSecretTracker } from "../data/trackers";
import { dueEffects, finality, meterAt, meterField, participantsOf, recipientsWaiting } from "../rules";
import type { Load, ResolvedEffect, Test, TestReceipt } from "../rules";
import { changeRows, effectRows } from "../text/changes";
import type { ChangeRow, ChangeSection } from "../text/changes";
import { damageRows } from "../text/damage";
import { t } from "../text/translate";
import { savedSections } from "./unsaved";

export interface ReceiptView {
  damage: ChangeRow[];
  sections: ChangeSection[];
  waiting: { heading: string; rows: ChangeRow[] } | null;
  skipped: ChangeRow[];
  unreversed: ChangeRow[];
}

/** What Apply would do to one actor. Where something has been applied already, this takes its place. */
function waitingRow(who: string, due: readonly ResolvedEffect[], { orders }: TestReceipt, find: Load): ChangeRow {
  const [row = { name: find(who)?.name ?? "", text: t("Change.noEffect") }] = effectRows(
    due.filter((effect) => effect.who === who),
  );
  const replaces = orders.some((order) => order.who === who);
  return replaces ? { ...row, text: t("Change.instead", { effects: row.text }) } : row;
}

function lacksMeter({ who, kind, subject = "" }: ResolvedEffect, { changes }: TestReceipt, find: Load): boolean {
  const [actor, field] = [kind === "meter" && find(who), meterField(subject)];
  if (!actor || actor.kind !== "character" || meterAt(actor, field)) return false;
  return !changes.some((change) => change.who === who && change.field === field);
}

function unmovedSections(test: Test, unmoved: readonly string[]): ChangeSection[] {
  const rows = participantsOf(test)
    .filter(({ uuid }) => unmoved.includes(uuid))
    .map(({ name }) => ({ name, text: t("Chat.unsavedWhy") }));
  return rows.length ? [{ heading: t("Chat.unmoved"), rows }] : [];
}

/** For one who may not see the verdict. */
export const costsView = ({ changes }: TestReceipt, unwritten: string[] = []): ReceiptView => ({
  damage: [],
  sections: savedSections(
    changes.filter(({ cause }) => cause === "cost"),
    [],
    unwritten,
  ),
  waiting: null,
  skipped: [],
  unreversed: [],
});

export function receiptView(
  test: Test,
  receipt: TestReceipt,
  find: Load,
  session: number,
  unwritten: string[] = [],
  unmoved: string[] = [],
): ReceiptView {
  const made = receipt.changes.filter(({ who, field }) => !(field.startsWith("places.") && unmoved.includes(who)));
  const due = receipt.undone ? [] : dueEffects(test);
  const reached = (who: string): boolean => !!find(who) || receipt.changes.some((change) => change.who === who);
  const waiting = receipt.undone
    ? []
    : recipientsWaiting(test, receipt, find).filter((who) => !isSecretTracker(recipientAt(who)));
  const heading = t(finality(receipt, find, session) ? "Chat.notApplied" : "Chat.toApply");
  return {
    damage: receipt.undone || unwritten.length ? [] : damageRows(test, due),
    sections: [...savedSections(made, receipt.marks, unwritten), ...unmovedSections(test, unmoved)],
    waiting: waiting.length ? { heading, rows: waiting.map((who) => waitingRow(who, due, receipt, find)) } : null,
    skipped: effectRows(due.filter((effect) => !reached(effect.who) || lacksMeter(effect, receipt, find))),
    unreversed: changeRows(receipt.unreversed),
  };
}
