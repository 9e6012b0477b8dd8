// A request, with its answers folded in. Each answer is still a message of its own, which the log does not show.
import { openPoolDialog } from "../apps/dice/on-demand";
import { rollTest, send } from "../commands";
import { answersTo, answerTo, owns } from "../data/message/access";
import { RequestModel } from "../data/message/request";
import type { Load } from "../rules";
import { addedDiceText, stakeRows } from "../text/stakes";
import type { StakeRow } from "../text/stakes";
import { checkName, misText } from "../text/terms";
import { t } from "../text/translate";
import type { CardKind, Message } from "./card-kind";
import { answerView } from "./request-answer";
import type { AnswerView } from "./request-answer";
import { testControls } from "./test-controls";
import { readTable } from "./watch";

type Asked = RequestModel["asked"][number];

type AskedRow = Asked & { mayRoll: boolean; answer?: AnswerView };

export interface RequestView {
  title: string;
  subtitle: string;
  note: string;
  stakes: StakeRow[];
  rows: AskedRow[];
  applyAll: boolean;
}

function rowOf(request: string, asked: Asked, find: Load): AskedRow {
  const answer = answerTo(request, asked.uuid);
  return { ...asked, mayRoll: owns(game.user, asked.uuid), answer: answer && answerView(answer, find) };
}

async function applyAll({ id }: Message): Promise<void> {
  const waiting = answersTo(id).filter((answer) => testControls(answer, readTable()).apply);
  await Promise.all(waiting.map((answer) => send({ kind: "apply", message: answer.id })));
}

export const REQUEST_CARD: CardKind<RequestView> = {
  template: "chat/request",
  context({ id, system }, find) {
    if (!(system instanceof RequestModel)) return undefined;
    const { check, mis, misHidden, blind, note, stakes, asked } = system;
    const terms = [
      (!misHidden || game.user.isGM) && misText(mis),
      misHidden && t("Chat.misHidden"),
      addedDiceText(stakes),
      blind && t("Chat.request.blind"),
    ];
    const rows = asked.map((one) => rowOf(id, one, find));
    return {
      title: checkName(check),
      subtitle: terms.filter(Boolean).join(" · "),
      note,
      stakes: stakeRows(stakes),
      rows,
      applyAll: rows.filter(({ answer }) => answer?.controls.apply).length > 1,
    };
  },
  buttons: {
    roll: ({ id }, { actor = "", dialog }, { shiftKey }) =>
      (dialog || shiftKey ? openPoolDialog : rollTest)({ actor, request: id }),
    applyAll,
  },
};
