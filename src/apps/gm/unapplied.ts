// A sleep, the end of a fight and a new game session make outcomes final (10.2), so they first ask about those waiting.
import { awaitsApply, isFinal, isTestMessage, mayApply, seesVerdict } from "../../data/message/access";
import { snapshotAt } from "../../data/snapshots";
import { openDraft } from "../../rules";
import { testName } from "../../text/terms";
import { t } from "../../text/translate";
import { confirm } from "../base/dialogs";

/** A dialog lists no more than the latest few. */
const LISTED = 8;

/** Names the tests that this user could still apply: those involving any of these actors, or else all. */
export function unapplied(actors?: readonly string[]): string[] {
  const { find } = openDraft(snapshotAt);
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const names = messages
    .filter(isTestMessage)
    .filter(({ system }) => !actors || system.receipt.epochs.some(({ who }) => actors.includes(who)))
    .filter((message) => seesVerdict(message, game.user) && mayApply(message, game.user))
    .filter((message) => !isFinal(message, find) && awaitsApply(message, find))
    .map(({ system: { test } }) => `${test.user.name}: ${testName(test)}`);
  return names.length > LISTED ? ["…", ...names.slice(-LISTED)] : names;
}

export const agreesToLose = (title: string, details: readonly string[]): Promise<boolean> =>
  confirm({ title, question: t("Gm.unapplied"), details, yes: t("Gm.goOn") });

export async function agreesToSleep(actors: readonly string[]): Promise<boolean> {
  const waiting = unapplied(actors);
  return !waiting.length || agreesToLose(t("Gm.tab.sleep"), waiting);
}

export class AnimuszCombat extends Combat {
  override async endCombat(): Promise<this> {
    const waiting = this.started ? unapplied(this.combatants.contents.flatMap(({ actor }) => actor?.uuid ?? [])) : [];
    if (!waiting.length) return super.endCombat();
    if (await agreesToLose(t("Gm.endFight"), waiting)) await this.delete();
    return this;
  }
}
