import { snapshotAt } from "../../data/snapshots";
import { changesOf, characterIn, openDraft, sleep, sleepRefusal } from "../../rules";
import type { Character } from "../../rules";
import { changeRows } from "../../text/changes";
import type { ChangeRow } from "../../text/changes";
import { refusalText } from "../../text/terms";
import { t } from "../../text/translate";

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
