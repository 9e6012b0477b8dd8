import { openPoolDialog } from "../apps/dice/pool-dialog";
import { rollTest } from "../commands";
import { answerTo, owns, seesVerdict } from "../data/message/access";
import { RequestModel } from "../data/message/request";
import { verdictOf } from "../rules";
import { checkName, misText } from "../text/terms";
import { t } from "../text/translate";
import type { CardKind } from "./card-kind";
import { verdictView } from "./verdict";
import type { VerdictView } from "./verdict";

type Asked = RequestModel["asked"][number];

type AskedRow = Asked & { result: string; mayRoll?: boolean; tone?: VerdictView["tone"] };

export interface RequestView {
  title: string;
  subtitle: string;
  note: string;
  rows: AskedRow[];
}

function rowOf(request: string, asked: Asked): AskedRow {
  const answer = answerTo(request, asked.uuid);
  if (!answer) return { ...asked, mayRoll: owns(game.user, asked.uuid), result: t("Chat.request.waiting") };
  if (!seesVerdict(answer, game.user)) return { ...asked, result: t("Chat.request.rolled") };
  const { test } = answer.system;
  const { tone, title } = verdictView(test);
  return { ...asked, tone, result: `${title} (${verdictOf(test).successes})` };
}

export const REQUEST_CARD: CardKind<RequestView> = {
  template: "chat/request",
  context({ id, system }) {
    if (!(system instanceof RequestModel)) return undefined;
    const { check, mis, misHidden, blind, note, asked } = system;
    const terms = [
      (!misHidden || game.user.isGM) && misText(mis),
      misHidden && t("Chat.misHidden"),
      blind && t("Chat.request.blind"),
    ];
    return {
      title: checkName(check),
      subtitle: terms.filter(Boolean).join(" · "),
      note,
      rows: asked.map((one) => rowOf(id, one)),
    };
  },
  buttons: {
    roll: ({ id }, { actor = "", dialog }, { shiftKey }) =>
      (dialog || shiftKey ? openPoolDialog : rollTest)({ actor, request: id }),
  },
};
