// One answer, as a row of its request's card: the result, what still waits, and the whole test to unfold.
import { awaitsApply, isFinal, seesVerdict } from "../data/message/access";
import type { TestMessage } from "../data/message/access";
import { actorAt } from "../data/actors";
import { today } from "../data/snapshots";
import { followUpRefusal, verdictOf } from "../rules";
import type { Load } from "../rules";
import type { ChangeRow } from "../text/changes";
import { t } from "../text/translate";
import { testView } from "./test-card";
import type { TestView } from "./test-card";
import { noControls } from "./test-controls";
import type { TestControls } from "./test-controls";
import type { VerdictView } from "./verdict";
import { inTheAir } from "./watch";

export interface AnswerView {
  id: string;
  result: string;
  tone?: VerdictView["tone"];
  /** What it has changed, and what waits, in a line each. */
  done: string;
  waits: string[];
  /** Those that somebody is waiting on. The rest are on the card. */
  controls: TestControls;
  card?: TestView;
}

function lineOf(rows: readonly ChangeRow[], { system }: TestMessage): string {
  const alone = rows.every(({ name }) => !name || name === system.test.user.name);
  return rows.map(({ name, text }) => (name && !alone ? `${name}: ${text}` : text)).join(" · ");
}

/** Said to all who see the verdict, whoever has the button. */
function waitsOf(answer: TestMessage, { receipt, controls }: TestView, find: Load): string[] {
  const { test } = answer.system;
  const user = find(test.user.uuid);
  const gn = user?.kind === "character" && !controls.gn && !followUpRefusal(test, user, "gn", today());
  const apply = awaitsApply(answer, find) && t(isFinal(answer, find) ? "Chat.notApplied" : "Stakes.awaits.apply");
  return [
    ...(apply ? [`${apply}: ${lineOf(receipt.waiting?.rows ?? [], answer)}`] : []),
    ...(gn ? [t("Stakes.awaits.gn")] : []),
  ];
}

export function answerView(answer: TestMessage, find: Load): AnswerView {
  const { id, system } = answer;
  const bare = { id, result: t("Chat.request.rolled"), done: "", waits: [], controls: noControls() };
  if (inTheAir.has(id)) return { ...bare, result: t("Stakes.rolling") };
  const card = testView(answer, find);
  const { animusz, gn, apply } = card.controls;
  // Spending a player's Animusz is not the GM's choice, so that button stays folded away.
  const decides = !game.user.isGM || !actorAt(system.test.user.uuid)?.hasPlayerOwner;
  if ("secret" in card) return { ...bare, controls: { ...bare.controls, animusz: decides ? animusz : [] } };

  const { passed, successes } = verdictOf(system.test);
  const whole = seesVerdict(answer, game.user);
  const rescues = decides && !(whole && passed);
  const changed = card.receipt.sections.flatMap(({ heading, rows }) => [
    ...(heading ? [{ name: "", text: heading }] : []),
    ...rows,
  ]);
  return {
    id,
    result: card.verdict ? `${card.verdict.title} (${successes})` : bare.result,
    tone: card.verdict?.tone,
    done: lineOf(changed, answer),
    waits: whole ? waitsOf(answer, card, find) : [],
    controls: { ...bare.controls, animusz: rescues ? animusz : [], gn, apply },
    card: {
      ...card,
      stakes: [],
      controls: { ...card.controls, animusz: rescues ? [] : animusz, gn: undefined, apply: false },
    },
  };
}
