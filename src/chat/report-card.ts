import { ReportModel } from "../data/message/report";
import { changeSections } from "../text/changes";
import { t } from "../text/translate";
import type { CardKind } from "./card-kind";

const ICONS: Record<ReportModel["kind"], string> = {
  sleep: "sleep",
  breath: "breath",
  fightEnd: "melee",
  session: "book",
  fortune: "fortune",
  experience: "advance",
  tension: "tension",
  joined: "party",
  left: "party",
  lent: "socket",
  recharge: "recharge",
  handover: "give",
  affliction: "warning",
  career: "hero",
  purchase: "advance",
  refund: "undo",
  created: "hero",
};

export const REPORT_CARD: CardKind = {
  template: "chat/report",
  context({ system }) {
    if (!(system instanceof ReportModel)) return {};
    const { kind, name, subject, changes, marks } = system;
    return {
      icon: ICONS[kind],
      title: t(`Report.${kind}`, { name, subject }),
      note: kind === "experience" ? subject : "",
      sections: changeSections(changes, marks),
    };
  },
  buttons: {},
};
