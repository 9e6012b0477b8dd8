// The buttons of a test: only for those who may press them, and only while they are legal.
import { awaitsApply, isFinal, mayApply, mayUndo, owns, seesDice, seesVerdict } from "../data/message/access";
import type { TestMessage } from "../data/message/access";
import { today } from "../data/snapshots";
import { setting, showsOdds } from "../foundry/settings";
import {
  animuszChance,
  animuszOf,
  answerRefusal,
  followUpRefusal,
  gnChance,
  isOpposedTest,
  lacksTarget,
  participantsOf,
  reactionsOf,
  undoRefusal,
  verdictOf,
} from "../rules";
import type { Character, Load, Participant, Test } from "../rules";
import { checkName } from "../text/terms";
import { chanceText, t } from "../text/translate";
import { reactions } from "./reactions-on-demand";
import type { DefenderView, ReactedView } from "./reactions";

export interface AnimuszControl {
  actor: string;
  /** Set where several sides could be meant. */
  name: string;
  /** The chance with every die spent, and what it is a chance of. */
  prospect: string;
  choices: { dice: number; label: string; chance: string }[];
}

export interface TestControls {
  animusz: AnimuszControl[];
  answers: { actor: string; label: string }[];
  reacted: ReactedView[];
  defenders: DefenderView[];
  gn?: { label: string; chance: string };
  aim: boolean;
  apply: boolean;
  undo: boolean;
  close: boolean;
  showMis: boolean;
}

/** What more successes could still bring a participant, and how many it takes. */
interface Goal {
  goal: string;
  missing: number;
}

function nextGoal(test: Test, participant: Participant): Goal {
  const reaction = reactionsOf(test).find(({ user }) => user === participant);
  if (reaction) return nextGoal(reaction, participant);
  const { margin, margins } = verdictOf(test);
  if (participant !== test.user) {
    const lead = (margins[test.targets.indexOf(participant)] ?? -1) + 1;
    if (lead > 0) return { goal: "hold", missing: lead };
    return { goal: lead === 0 && !test.card ? "win" : "more", missing: 1 };
  }
  const answered = margins.filter((value) => value !== null);
  if (isOpposedTest(test) && !answered.length) return { goal: "more", missing: 1 };
  const short = (isOpposedTest(test) ? answered : [margin]).filter((value) => value < 0);
  if (short.length) return { goal: isOpposedTest(test) ? "win" : "pass", missing: -Math.max(...short) };
  const higher = (test.card?.face.success ?? []).map(({ at }) => at - margin).filter((gap) => gap > 0);
  return higher.length ? { goal: "line", missing: Math.min(...higher) } : { goal: "more", missing: 1 };
}

function couldImprove(test: Test, participant: Participant, character: Character): boolean {
  const { goal, missing } = nextGoal(test, participant);
  return goal !== "more" && missing <= animuszOf(character).value;
}

function prospectText(dice: number, { goal, missing }: Goal): string {
  const details = { goal: t(`Chat.goal.${goal}`), chance: chanceText(animuszChance(dice, missing)) };
  if (dice < missing) return t("Chat.tooFew", details);
  return dice > 1 ? t("Chat.upTo", details) : `${details.chance} ${details.goal}`;
}

function animuszControl(message: TestMessage, participant: Participant, character: Character): AnimuszControl {
  const { test } = message.system;
  const odds =
    showsOdds() && (participant.reaction || seesVerdict(message, game.user)) ? nextGoal(test, participant) : undefined;
  const choices = Array.from({ length: animuszOf(character).value }, (_, index) => ({
    dice: index + 1,
    label: t("Dice.animusz", { count: index + 1 }),
    chance: odds ? chanceText(animuszChance(index + 1, odds.missing)) : "",
  }));
  const shared = participantsOf(test).some(
    (other) => other !== participant && other.roll && owns(game.user, other.uuid),
  );
  return {
    actor: participant.uuid,
    name: participant.reaction?.card.name ?? (shared ? participant.name : ""),
    prospect: odds ? prospectText(choices.length, odds) : "",
    choices,
  };
}

export const noControls = (): TestControls => ({
  animusz: [],
  answers: [],
  reacted: [],
  defenders: [],
  aim: false,
  apply: false,
  undo: false,
  close: false,
  showMis: false,
});

export function testControls(message: TestMessage, find: Load): TestControls {
  const { test, receipt } = message.system;
  const { user } = game;
  const controls = noControls();
  const visible = seesDice(message, user);
  if (receipt.undone) return controls;

  controls.reacted = reactions?.reactedViews(message) ?? [];
  controls.defenders = reactions?.defenderViews(message, find) ?? [];
  const day = today();
  for (const participant of participantsOf(test)) {
    const character = find(participant.uuid);
    if (character?.kind !== "character" || !owns(user, participant.uuid)) continue;
    // The author of a blind roll may still add Animusz, whose being on offer tells nothing of the result.
    const mayAdd = participant.reaction ? couldImprove(test, participant, character) : visible || message.isAuthor;
    if (mayAdd && participant.roll && !followUpRefusal(test, character, "animusz", day))
      controls.animusz.push(animuszControl(message, participant, character));
    if (participant !== test.user && visible && !answerRefusal(test, character)) {
      controls.answers.push({
        actor: participant.uuid,
        label: t("Chat.answer", { name: participant.name, check: checkName(test.opposedBy) }),
      });
    }
    if (participant === test.user && seesVerdict(message, user) && !followUpRefusal(test, character, "gn", day)) {
      const { gnDice } = verdictOf(test);
      controls.gn = { label: t("Chat.gn", { count: gnDice }), chance: showsOdds() ? chanceText(gnChance(gnDice)) : "" };
    }
  }
  if (!seesVerdict(message, user)) return controls;

  const open = !isFinal(message, find);
  return {
    ...controls,
    aim: open && lacksTarget(test) && owns(user, test.user.uuid) && !!find(test.user.uuid),
    apply: open && mayApply(message, user) && awaitsApply(message, find),
    undo: mayUndo(message, user) && !undoRefusal(receipt, find, setting("session")),
    close: user.isGM && (!verdictOf(test).settled || controls.defenders.length > 0),
    showMis: user.isGM && test.misHidden,
  };
}
