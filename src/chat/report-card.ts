import { openTrade } from "../apps/on-demand";
import { send, unwritten } from "../commands";
import { owns } from "../data/message/access";
import { mayUndoReport } from "../data/message/permissions";
import { ReportModel } from "../data/message/report";
import { actorAt, isInHiding } from "../data/actors";
import { setting } from "../foundry/settings";
import { isItemField, undoRefusal } from "../rules";
import type { Change, Load } from "../rules";
import { changeRows } from "../text/changes";
import type { ChangeRow, ChangeSection } from "../text/changes";
import { labelText } from "../text/conditions";
import { priceText } from "../text/money";
import { looseText } from "../text/stakes";
import { circumstanceName, entryName } from "../text/terms";
import { t } from "../text/translate";
import type { CardKind, Message } from "./card-kind";
import { savedSections } from "./unsaved";

const ICONS: Record<ReportModel["kind"], string> = {
  sleep: "sleep",
  breath: "breath",
  fightEnd: "melee",
  session: "book",
  fortune: "fortune",
  effects: "special",
  circumstanceOn: "eye",
  circumstanceOff: "eye",
  experience: "advance",
  tension: "tension",
  meter: "meter",
  joined: "party",
  left: "party",
  lent: "socket",
  returned: "socket",
  stance: "flip",
  condition: "warning",
  correction: "recharge",
  recharge: "recharge",
  handover: "give",
  bought: "money",
  sold: "money",
  split: "money",
  unpaid: "warning",
  opened: "gear",
  closed: "lock",
  affliction: "warning",
  fallen: "warning",
  round: "recharge",
  career: "hero",
  finished: "advance",
  partyCard: "party",
  purchase: "advance",
  refund: "undo",
  created: "hero",
};

const NAME_THEIR_GOODS: readonly ReportModel["kind"][] = ["handover", "bought", "sold", "unpaid"];

/** The stored subject is in the authority's language, so an attribute bought or refunded is named from its change. */
function subjectOf({ kind, name, subject, worth, effects, changes }: ReportModel): string {
  if (worth) return t("Trade.worth", { subject, price: priceText(worth) });
  if (NAME_THEIR_GOODS.includes(kind)) return subject || t("Trade.coins");
  if (kind === "round") return subject.split("\n").map(labelText).join(", ");
  if (kind === "effects") return looseText(effects);
  if (kind.startsWith("circumstance")) return circumstanceName(subject) + (name && ` (${name})`);
  const step = changes.find(({ field }) => field.startsWith("attributes."));
  if (!step || (kind !== "purchase" && kind !== "refund")) return subject;
  const value = Number(kind === "purchase" ? step.to : step.from);
  return entryName({ kind: "attribute", subject: step.field.replace("attributes.", ""), name: "", value });
}

/** These say all in their changes, so they take one line. */
const QUIET: readonly ReportModel["kind"][] = ["stance", "recharge", "condition", "correction", "tension", "meter"];

export interface ReportView {
  icon: string;
  /** Of a quiet report, all that it says. */
  title: string;
  quiet: boolean;
  note: string;
  sections: ChangeSection[];
  undone: boolean;
  unreversed: ChangeRow[];
  undo: boolean;
  /** The UUID of what the GM has opened. */
  opened?: string;
}

function reportView({ id, author, whisper, blind }: Message, system: ReportModel, find: Load): ReportView {
  const { kind, name, subject, undone } = system;
  const isKnown = ({ who = "" }: { who?: string }): boolean => !isInHiding(actorAt(who));
  const [changes, marks] = [system.changes.filter(isKnown), system.marks.filter(isKnown)];
  // Conditions end with a fight, and those cleared from the record may have run out long before.
  const told = changes.filter(({ field }) => kind !== "fightEnd" || !field.startsWith("conditions."));
  const unsaved = unwritten(id);
  const isInTitle = ({ who, field }: Change): boolean =>
    NAME_THEIR_GOODS.includes(kind) && isItemField(field) && !unsaved.includes(who);
  const sections = savedSections(
    told.filter((change) => !isInTitle(change)),
    marks,
    unsaved,
  );
  const quiet = QUIET.includes(kind) && sections.length === 1 && !marks.length && !unsaved.length;
  const line = (): string =>
    changeRows(told)
      .map((row) => `${row.name}: ${row.text}`)
      .join(" · ");
  return {
    icon: ICONS[kind],
    title: quiet ? line() : t(`Report.${kind}`, { name, subject: subjectOf(system) }),
    quiet: quiet || kind.startsWith("circumstance"),
    note: kind === "experience" ? subject : kind === "effects" && !sections.length ? t("Stakes.unchanged") : "",
    sections: quiet ? [] : sections,
    opened: kind === "opened" && !undone ? changes[0]?.who : undefined,
    undone,
    unreversed: changeRows(system.unreversed.filter(isKnown)),
    undo:
      mayUndoReport({ author, whisper, blind, system }, game.user, { owns, setting }) &&
      !undoRefusal(system, find, setting("session")),
  };
}

export const REPORT_CARD: CardKind<ReportView> = {
  template: "chat/report",
  context: (message, find) =>
    message.system instanceof ReportModel ? reportView(message, message.system, find) : undefined,
  buttons: { undo: ({ id }) => send({ kind: "undo", message: id }), trade: (_message, { uuid }) => openTrade(uuid) },
};
