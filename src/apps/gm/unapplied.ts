// The GM's sleep, the end of a fight and a new game session make outcomes final (10.2), so they first list those waiting.
import { awaitsApply, isFinal, isTestMessage, mayApply, seesVerdict } from "../../data/message/access";
import { everyActor, isCreature, snapshotAt } from "../../data/snapshots";
import { AnimuszCombat } from "../../documents/combat";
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

/** An option of a deletion that the GM has already agreed to. */
const ASKED = "animuszAsked";

const agreesToLose = (details: readonly string[]): Promise<boolean> =>
  confirm({ title: t("Gm.endFight"), question: t("Gm.unapplied"), details, yes: t("Gm.goOn") });

export class AskingCombat extends AnimuszCombat {
  /** Those who have left the tracker also recover only when the fight ends. */
  #waiting(): string[] {
    const present = this.started ? this.combatants.contents.flatMap(({ actor }) => actor ?? []) : [];
    const entered = everyActor().filter(({ system }) => isCreature(system) && system.fight === this.id);
    return unapplied([...present, ...entered].map(({ uuid }) => uuid));
  }

  /** One question is enough, so ours stands in for Foundry's. */
  override async endCombat(): Promise<this> {
    const waiting = this.#waiting();
    if (!waiting.length) return super.endCombat();
    const options = { render: true, [ASKED]: true };
    if (await agreesToLose(waiting)) await this.delete(options);
    return this;
  }

  /** A macro or a module that deletes the fight must not be held up by a question, so the GM is only told. */
  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean | undefined> {
    if ((await super._preDelete(...args)) === false) return false;
    const waiting = ASKED in args[0] ? [] : this.#waiting();
    if (waiting.length) notify("warn", t("Gm.lost", { tests: waiting.join("; ") }));
    return undefined;
  }
}
