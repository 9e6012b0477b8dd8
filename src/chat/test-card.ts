import { giveTarget, openPoolDialog } from "../apps/dice/on-demand";
import { dieView } from "../apps/views/dice";
import type { DieView } from "../apps/views/dice";
import { lineViews } from "../apps/views/lines";
import type { LineView } from "../apps/views/lines";
import { answerTest, rollGn, send, spendAnimusz, unwritten } from "../commands";
import { isFinal, isTestMessage, seesDice, seesVerdict } from "../data/message/access";
import type { TestMessage } from "../data/message/access";
import { setting } from "../foundry/settings";
import {
  boonsAt,
  earnedLines,
  gnChance,
  isOpposedTest,
  marginOn,
  MAX_POOL,
  participantsOf,
  POOL_KINDS,
  stakesEarned,
  tally,
  verdictOf,
} from "../rules";
import type { Load, Participant, RollRecord, Test } from "../rules";
import { sourceRows, wasTrimmed } from "../text/pool";
import type { SourceRow } from "../text/pool";
import { labelText } from "../text/conditions";
import { effectsText } from "../text/effects";
import { namedAt } from "../text/reach";
import { stakeRows } from "../text/stakes";
import type { StakeRow } from "../text/stakes";
import { checkName, testName } from "../text/terms";
import { chanceText, t } from "../text/translate";
import type { CardKind } from "./card-kind";
import { newestTest } from "./folding";
import { loadForAttack, reactions } from "./reactions-on-demand";
import { testControls } from "./test-controls";
import type { TestControls } from "./test-controls";
import { costsView, receiptView } from "./test-receipt";
import type { ReceiptView } from "./test-receipt";
import { summaryView } from "./test-summary";
import type { SummaryView } from "./test-summary";
import { unmovedBy } from "./unsaved";
import { verdictView } from "./verdict";
import type { VerdictView } from "./verdict";
import { applyWaiting, waitingTests } from "./waiting";

/** How many of the tests that wait a tooltip names. */
const LISTED = 12;

interface RollView {
  uuid: string;
  name: string;
  dice: DieView[];
  followUps: { label: string; dice: DieView[] }[];
  successes: string;
  boons: string | 0;
  banes: string | 0;
  sources: SourceRow[];
  notes: string[];
}

/** For one who may not see the dice. */
export interface SecretView {
  secret: true;
  title: string;
  controls: TestControls;
}

export interface TestView {
  title: string;
  subtitle: string;
  targets: { uuid: string; name: string }[];
  unanswered: boolean;
  img: string;
  stance: string;
  rules?: string;
  verdict?: VerdictView;
  feat: string | false;
  misHidden: boolean;
  throws: RollView[];
  lines: LineView[];
  stakes: (StakeRow & Pick<LineView, "state">)[];
  undone: boolean;
  late: boolean;
  receipt: ReceiptView;
  controls: TestControls;
  summary?: SummaryView;
  /** Far up the log, what a folded card hides is not drawn until it is opened. */
  bare?: boolean;
  applyAll?: { label: string; names: string } | false;
}

/** With the MIS hidden, the GN dice stay hidden too: that they were rolled at all says that the test was failing. */
function rollView(test: Test, participant: Participant, roll: RollRecord, whole: boolean): RollView {
  const followUps = roll.followUps.filter(({ kind }) => whole || kind !== "gn");
  const { successes, boons, banes } =
    whole && participant === test.user ? verdictOf(test) : tally({ ...roll, followUps });
  return {
    uuid: participant.uuid,
    name: isOpposedTest(test) || participant.reaction ? `${participant.name}: ${checkName(roll.check)}` : "",
    dice: POOL_KINDS.flatMap((kind) => roll.faces[kind].map((face) => dieView(kind, face))),
    followUps: followUps.map(({ kind, faces }) => ({
      label: t(`Stat.${kind}`),
      dice: faces.map((face) => dieView(kind, face)),
    })),
    successes: t("Count.successes", { count: successes }),
    boons: boons && t("Count.boons", { count: boons }),
    banes: banes && t("Count.banes", { count: banes }),
    sources: sourceRows(roll),
    notes: [
      ...(wasTrimmed(roll) ? [t("Pool.trimmed", { max: MAX_POOL })] : []),
      ...roll.boonRules.flatMap((rule) =>
        boonsAt([rule], successes) ? `${labelText(rule.name)}: ${t("Count.boons", { count: rule.amount })}` : [],
      ),
      ...roll.declared.map(({ name, effects }) => (effects.length ? `${name}: ${effectsText(effects)}` : name)),
    ],
  };
}

function linesOf(test: Test, whole: boolean): LineView[] {
  const face = test.card?.face;
  if (!face) return [];
  const verdict = verdictOf(test);
  if (!whole || !verdict.settled) return lineViews(face);
  // Against several targets, each may have earned a different success line.
  const margins = [
    verdict.margin,
    ...verdict.margins.flatMap((margin, index) => (margin === null ? [] : marginOn(test, margin, index))),
  ];
  const earned = margins.flatMap((margin) => Object.values(earnedLines(face, { ...verdict, margin })).flat());
  return lineViews(face, { earned });
}

function stakesOf(test: Test, whole: boolean): TestView["stakes"] {
  const rows = stakeRows(test.stakes);
  if (!whole || !verdictOf(test).settled) return rows;
  return rows.map((row) => ({ ...row, state: row.result === stakesEarned(test) ? "earned" : "missed" }));
}

function subtitleOf(test: Test): string {
  const { card, user, weapon } = test;
  const strikes = card?.face.success.some(({ effects }) => effects.some(({ kind }) => kind === "weaponDamage"));
  const mates = user.roll?.parts.find(({ source }) => source === "mob")?.count;
  return [
    mates && t("Mob.size", { count: mates + 1 }),
    card?.kind === "action" ? t(`Stance.${card.stance}.name`) : card && t(`Chat.kind.${card.kind}`),
    card && user.roll && checkName(user.roll.check),
    strikes && `${weapon.name || t("Chat.bareHands")} (${weapon.damage})`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Those who have answered are named beside their dice instead. */
const targetsOf = ({ user, targets }: Test): TestView["targets"] =>
  targets.flatMap(({ uuid, name, distance, roll, reaction }) =>
    roll && !reaction ? [] : { uuid, name: namedAt(name, uuid === user.uuid ? "" : distance) },
  );

/** All but the dice, lines and stakes, which a bare card does not draw. */
function outlineView(message: TestMessage, find: Load): TestView | SecretView {
  const { test, receipt } = message.system;
  const { card, user } = test;
  const controls = testControls(message, find);
  const title = testName(test);
  if (!seesDice(message, game.user)) return { secret: true, title: message.isAuthor ? title : "", controls };

  const whole = seesVerdict(message, game.user);
  const verdict = whole ? verdictView(test) : undefined;
  const gnDice = user.roll?.followUps.find(({ kind }) => kind === "gn")?.faces.length ?? 0;
  return {
    title,
    subtitle: subtitleOf(test),
    targets: targetsOf(test),
    unanswered: test.closed && isOpposedTest(test),
    img: card?.img ?? user.img,
    stance: card?.kind === "action" ? card.stance : "",
    rules: card?.face.rules,
    verdict,
    feat: verdict?.tone === "impossible" && t("Chat.feat", { count: gnDice, chance: chanceText(gnChance(gnDice)) }),
    misHidden: test.misHidden,
    throws: [],
    lines: [],
    stakes: [],
    undone: receipt.undone,
    late: !!card && !!(controls.animusz.length || controls.gn) && isFinal(message, find),
    receipt: whole
      ? receiptView(test, receipt, find, setting("session"), unwritten(message.id), unmovedBy(message))
      : costsView(receipt, unwritten(message.id)),
    controls,
  };
}

function withDetails(view: TestView, message: TestMessage): TestView {
  const [{ test }, whole] = [message.system, seesVerdict(message, game.user)];
  const throws = participantsOf(test).flatMap((participant) =>
    participant.roll ? rollView(test, participant, participant.roll, whole) : [],
  );
  return { ...view, throws, lines: linesOf(test, whole), stakes: stakesOf(test, whole) };
}

export function testView(message: TestMessage, find: Load): TestView | SecretView {
  const view = outlineView(message, find);
  return "secret" in view ? view : withDetails(view, message);
}

/** A card of its own, unlike an answer within its request's, may fold; the GM's newest offers to apply all that waits. */
function inLog(message: TestMessage, find: Load, old = false): TestView | SecretView {
  const view = outlineView(message, find);
  if ("secret" in view) return view;
  const waiting = game.user.isGM && message.id === newestTest() ? waitingTests(find) : [];
  const applyAll = waiting.some((other) => other !== message) && {
    label: t("Chat.applyWaiting", { count: waiting.length }),
    names: waiting
      .slice(-LISTED)
      .map(({ system: { test } }) => `${test.user.name}: ${testName(test)}`)
      .join(" · "),
  };
  const summary = message.system.request ? undefined : summaryView(message, view, find);
  const bare = old && summary?.open === false;
  return { ...(bare ? view : withDetails(view, message)), applyAll, summary, bare };
}

export const TEST_CARD: CardKind<TestView | SecretView> = {
  template: "chat/test",
  context: (message, find, old) => (isTestMessage(message) ? inLog(message, find, old) : undefined),
  load: loadForAttack,
  buttons: {
    applyAll: applyWaiting,
    animusz: ({ id }, { actor, dice }) => spendAnimusz(id, Number(dice), actor),
    gn: ({ id }) => rollGn(id),
    answer: ({ id }, { actor = "", dialog }, { shiftKey }) =>
      dialog || shiftKey ? openPoolDialog({ actor, answering: id }) : answerTest(id, actor),
    react: ({ id }, { actor = "", card = "" }) => reactions?.react(id, actor, card),
    aim: ({ id }) => giveTarget(id),
    apply: ({ id }) => send({ kind: "apply", message: id }),
    undo: ({ id }) => send({ kind: "undo", message: id }),
    close: ({ id }) => send({ kind: "close", message: id }),
    showMis: ({ id }) => send({ kind: "hideMis", message: id, hidden: false }),
  },
};
