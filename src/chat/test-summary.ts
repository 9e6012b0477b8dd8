// The line or two that a settled test folds to. It is made from the whole card's view, so it can tell no more than that.
import { isFinal } from "../data/message/access";
import type { TestMessage } from "../data/message/access";
import { verdictOf } from "../rules";
import type { Load } from "../rules";
import { changeRows, rowsText } from "../text/changes";
import { t } from "../text/translate";
import { unwritten } from "../commands";
import { newestTest, unfolded } from "./folding";
import type { TestControls } from "./test-controls";
import type { ReceiptView } from "./test-receipt";
import { unmovedBy } from "./unsaved";
import type { VerdictView } from "./verdict";

export interface SummaryView {
  open: boolean;
  actor: string;
  name: string;
  result: string;
  tone: VerdictView["tone"];
  /** What it changed, costs aside, or else at whom it was aimed. */
  outcome: string;
}

interface Shown {
  verdict?: VerdictView;
  receipt: ReceiptView;
  controls: TestControls;
}

function isSettled(message: TestMessage, { verdict, receipt, controls }: Shown, find: Load): boolean {
  if (unmovedBy(message).length) return false;
  if (message.system.receipt.undone) return true;
  if (controls.gn || unwritten(message.id).length) return false;
  return !verdict || isFinal(message, find) || (verdictOf(message.system.test).settled && !receipt.waiting);
}

/** Undefined for a card that stays open. */
export function summaryView(message: TestMessage, shown: Shown, find: Load): SummaryView | undefined {
  if (message.id === newestTest() || !isSettled(message, shown, find)) return undefined;
  const { test, receipt } = message.system;
  const verdict = receipt.undone ? undefined : shown.verdict;
  const rows = verdict ? changeRows(receipt.changes.filter(({ cause }) => cause !== "cost")) : [];
  const told = rowsText(rows);
  if (verdict && shown.receipt.waiting) told.push(shown.receipt.waiting.heading);
  const aimedAt = test.targets.map(({ name }) => name).join(", ");
  return {
    open: unfolded.has(message.id),
    actor: test.user.uuid,
    name: test.user.name,
    result: verdict?.title ?? t(receipt.undone ? "Chat.undone" : "Chat.misHidden"),
    tone: verdict?.tone ?? "tie",
    outcome: told.join(" · ") || (aimedAt && `→ ${aimedAt}`),
  };
}
