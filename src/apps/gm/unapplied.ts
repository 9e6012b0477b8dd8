// The GM's sleep, the end of a fight and a new game session make outcomes final (10.2), so they first list those waiting.
import { awaitsApply, isFinal, isTestMessage, mayApply, seesVerdict } from "../../data/message/access";
import { everyActor } from "../../data/actors";
import { isCreature, snapshotAt } from "../../data/snapshots";
import { openDraft, verdictOf } from "../../rules";
import type { Test } from "../../rules";
import { notify } from "../../text/notify";
import { testName } from "../../text/terms";
import { listText, t } from "../../text/translate";
import { confirm } from "../base/dialogs";

/** A dialog lists no more than the latest few. */
const LISTED = 8;

/** Without a card, an opposed test has no outcome to lose. */
const awaitsAnswer = (test: Test): boolean => !!test.card && !verdictOf(test).settled;

function nameOf(test: Test): string {
  const name = `${test.user.name}: ${testName(test)}`;
  if (verdictOf(test).settled) return name;
  return t("Gm.unanswered", { name, names: listText(test.targets.flatMap(({ roll, name }) => (roll ? [] : name))) });
}

/** Names the tests that this user could still apply, now or once they are answered: those involving any of these actors, or else all. */
export function unapplied(actors?: readonly string[]): string[] {
  const { find } = openDraft(snapshotAt);
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const names = messages
    .filter(isTestMessage)
    .filter(({ system }) => !actors || system.receipt.epochs.some(({ who }) => actors.includes(who)))
    .filter((message) => seesVerdict(message, game.user) && mayApply(message, game.user))
    .filter((message) => !isFinal(message, find) && (awaitsApply(message, find) || awaitsAnswer(message.system.test)))
    .map(({ system }) => nameOf(system.test));
  return names.length > LISTED ? ["…", ...names.slice(-LISTED)] : names;
}

/** Those who have left the tracker also recover only when the fight ends. */
export function unappliedIn(fight: Combat.Implementation): string[] {
  const present = fight.started ? fight.combatants.contents.flatMap(({ actor }) => actor ?? []) : [];
  const entered = everyActor().filter(({ system }) => isCreature(system) && system.fight === fight.id);
  return unapplied([...present, ...entered].map(({ uuid }) => uuid));
}

export const agreesToLose = (details: readonly string[]): Promise<boolean> =>
  confirm({ title: t("Gm.endFight"), question: t("Gm.unapplied"), details, yes: t("Gm.goOn") });

export function warnOfLoss(fight: Combat.Implementation): void {
  const waiting = unappliedIn(fight);
  if (waiting.length) notify("warn", t("Gm.lost", { tests: waiting.join("; ") }));
}
