import { snapshotAt } from "../../data/snapshots";
import { changesOf, characterIn, openDraft, sleep, sleepRefusal } from "../../rules";
import type { Character } from "../../rules";
import { changeRows } from "../../text/changes";
import type { ChangeRow } from "../../text/changes";
import { warn } from "../../text/notify";
import { refusalText } from "../../text/terms";
import { listText, t } from "../../text/translate";
import { confirm } from "../base/dialogs";
import { unapplied } from "./unapplied";

/** What sleep would do to each of these characters, or why it cannot. */
export function sleepPreview(sleepers: readonly Character[]): ChangeRow[] {
  return sleepers.map((hero) => {
    const refusal = sleepRefusal(hero);
    if (refusal) return { name: refusal.details.name ? "" : hero.name, text: refusalText(refusal) };
    const draft = openDraft(snapshotAt, "preview");
    sleep(draft, characterIn(draft, hero.uuid));
    return changeRows(changesOf(draft))[0] ?? { name: hero.name, text: t("Gm.rested") };
  });
}

/** 10.2: any sleep ends Undo of the sleepers' actions, and the GM's also makes final the outcomes that wait. */
export async function agreesToSleep(sleepers: readonly Character[]): Promise<boolean> {
  const refusal = sleepers.map(sleepRefusal).find(Boolean);
  if (refusal) {
    warn(refusal);
    return false;
  }
  const waiting = game.user.isGM ? unapplied(sleepers.map(({ uuid }) => uuid)) : [];
  const asked = t("Sleep.question", { names: listText(sleepers.map(({ name }) => name)) });
  const after = game.user.isGM ? (waiting.length ? t("Gm.unapplied") : "") : t("Sleep.stillWaits");
  return confirm({
    title: t("Sheet.sleep"),
    question: `${asked} ${after}`.trim(),
    details: waiting,
    yes: t("Sleep.yes"),
  });
}
