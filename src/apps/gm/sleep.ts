import { sleepRefusal } from "../../rules";
import type { Character } from "../../rules";
import { warn } from "../../text/notify";
import { listText, t } from "../../text/translate";
import { confirm } from "../base/dialogs";
import { unapplied } from "./unapplied";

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
