// What the import tab shows before anything is written.
import type { HeldCard } from "../../commands/cards";
import { keysOf, STANCES } from "../../rules";
import { t } from "../../text/translate";
import { ENCODINGS, isUnicode } from "../../workshop/decode";
import { describe } from "../../workshop/describe";
import type { Message } from "../../workshop/describe";
import { meaningOf } from "../../workshop/header";
import { cardOfItem } from "../../workshop/items";
import type { Step } from "../../workshop/items";
import { KINDS } from "../../workshop/kinds";
import { headerWords } from "../../workshop/layout";
import { blocks } from "../../workshop/problems";
import type { Problem } from "../../workshop/problems";
import { isItem } from "../../workshop/table-item";
import type { Entry } from "../../workshop/table-item";
import type { Vocabulary } from "../../workshop/vocabulary";
import { differences, headersFor } from "../../workshop/write";
import type { Difference } from "../../workshop/write";
import { menu, optionsOf } from "../item/controls";
import type { Control } from "../item/controls";
import { cardView } from "../views/card";
import type { CardView } from "../views/card";
import type { ImportJob } from "./import-job";
import { itemCardView } from "./item-card";
import type { ItemCardView } from "./item-card";

/** A list is cut off here, so that a huge file still draws at once. */
const MOST_SHOWN = 200;

/** Before a column's title, in the path of the menu that maps it. */
export const COLUMN_PATH = "column:";

interface Listing<Row> {
  count: number;
  rows: Row[];
  more: number;
}

interface ProblemList extends Listing<Message> {
  blocking: boolean;
  title: string;
}

interface StepRow {
  identifier: string;
  name: string;
  type: string;
  icon: string;
  differences: Difference[];
  open: boolean;
  faces: CardView[];
  item?: ItemCardView;
}

interface StepList extends Listing<StepRow> {
  status: Step<HeldCard>["status"];
}

export interface Preview {
  name: string;
  blocked: boolean;
  /** For a text file. `doubt` names an encoding that a detector can mistake. */
  encoding?: { menu: Control; doubt: string };
  /** For a table: what it is taken to hold. */
  kinds?: Control;
  /** A menu for each column whose header is not known. */
  columns: { title: string; menu: Control }[];
  problems: ProblemList[];
  steps: StepList[];
  due: number;
  /** The key of what the button that imports says. */
  run: string;
}

const listing = <Entry, Row>(entries: readonly Entry[], rowOf: (entry: Entry) => Row): Listing<Row> => ({
  count: entries.length,
  rows: entries.slice(0, MOST_SHOWN).map(rowOf),
  more: Math.max(0, entries.length - MOST_SHOWN),
});

function problemLists(problems: readonly Problem[]): ProblemList[] {
  const messages = describe(problems, t);
  return [true, false].flatMap((blocking) => {
    const found = messages.filter((message) => message.blocking === blocking);
    const title = t(`Workshop.import.${blocking ? "faults" : "notes"}`);
    return found.length ? { blocking, title, ...listing(found, (message) => message) } : [];
  });
}

function entryRow(card: Entry, opened: string): Omit<StepRow, "differences"> {
  const { name, type } = card;
  const identifier = isItem(card) ? `${type} ${card.identifier}` : card.identifier;
  const open = identifier === opened;
  if (isItem(card)) {
    const label = game.i18n.localize(`TYPES.Item.${type}`);
    return { identifier, name, open, type: label, icon: "", faces: [], item: open ? itemCardView(card) : undefined };
  }
  const faces = open ? STANCES.map((stance) => cardView(card, stance)) : [];
  return { identifier, name, open, type: t(`CardType.${type}`), icon: type, faces };
}

const stepLists = (steps: readonly Step<HeldCard>[], words: Vocabulary, open: string): StepList[] =>
  (["changed", "new", "unchanged"] as const).flatMap((status) => {
    const found = steps.filter((step) => step.status === status);
    const rowOf = ({ card, held }: Step<HeldCard>): StepRow => ({
      ...entryRow(card, open),
      differences: held && status === "changed" ? differences(cardOfItem(held), card, words) : [],
    });
    return found.length ? { status, ...listing(found, rowOf) } : [];
  });

function encodingView({ encoding }: ImportJob): Preview["encoding"] {
  const options = keysOf(ENCODINGS).map((value) => ({ value, label: ENCODINGS[value].name }));
  return (
    encoding && {
      menu: menu("encoding", t("Workshop.import.encoding"), encoding, options),
      doubt: isUnicode(encoding) ? "" : t("Workshop.import.readAs", { encoding: ENCODINGS[encoding].name }),
    }
  );
}

function columnMenus({ kind, columns: { loose, found }, request: { mapped }, words }: ImportJob): Preview["columns"] {
  const headers = headersFor([kind], [], words);
  return loose.map((title) => {
    const chosen = mapped.get(title) ?? "";
    const free = headers.filter(
      (header) => header === chosen || !found.includes(meaningOf(header, headerWords(kind, words))?.key ?? ""),
    );
    const [label, blank] = [t("Workshop.import.holds", { title }), t("Workshop.import.leaveOut")];
    return { title, menu: menu(COLUMN_PATH + title, label, chosen, optionsOf(free, String), blank) };
  });
}

/** `open` is the identifier of the card whose faces are shown. */
export const previewOf = (
  job: ImportJob,
  steps: readonly Step<HeldCard>[],
  cautions: readonly Problem[],
  open: string,
): Preview => ({
  name: job.request.name,
  blocked: job.problems.some(blocks),
  encoding: encodingView(job),
  kinds:
    job.columns.found.length || job.columns.loose.length
      ? menu("holds", t("Workshop.import.kind"), job.kind, optionsOf(KINDS, "Workshop.kind"))
      : undefined,
  columns: columnMenus(job),
  // An unknown column has its menu to speak for it.
  problems: problemLists([...job.problems.filter(({ reason }) => reason !== "unknownColumn"), ...cautions]),
  steps: stepLists(steps, job.words, open),
  due: steps.filter(({ status }) => status !== "unchanged").length,
  run: job.sound.some(isItem) ? "runItems" : "run",
});
