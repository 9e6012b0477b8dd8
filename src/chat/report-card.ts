import { ReportModel } from "../data/message/report";
import { changeSections } from "../text/changes";
import { entryName } from "../text/terms";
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
  partyCard: "party",
  purchase: "advance",
  refund: "undo",
  created: "hero",
};

/** The stored subject is in the authority's language, so an attribute bought or refunded is named from its change. */
function subjectOf({ kind, subject, changes }: ReportModel): string {
  const step = changes.find(({ field }) => field.startsWith("attributes."));
  if (!step || (kind !== "purchase" && kind !== "refund")) return subject;
  const value = Number(kind === "purchase" ? step.to : step.from);
  return entryName({ kind: "attribute", subject: step.field.replace("attributes.", ""), name: "", value });
}

export const REPORT_CARD: CardKind = {
  template: "chat/report",
  context({ system }) {
    if (!(system instanceof ReportModel)) return {};
    const { kind, name, subject, changes, marks } = system;
    // Every condition ends with a fight, and those cleared from the record may have run out long before.
    const told = changes.filter(({ field }) => kind !== "fightEnd" || !field.startsWith("conditions."));
    return {
      icon: ICONS[kind],
      title: t(`Report.${kind}`, { name, subject: subjectOf(system) }),
      note: kind === "experience" ? subject : "",
      sections: changeSections(told, marks),
    };
  },
  buttons: {},
};
