// What the import tab shows before anything is written.
import type { HeldCard } from "../../commands/cards";
import { STANCES } from "../../rules";
import { t } from "../../text/translate";
import { cardOfItem } from "../../workshop/items";
import type { Step } from "../../workshop/items";
import { blocks, describe } from "../../workshop/problems";
import type { Problem } from "../../workshop/problems";
import type { Vocabulary } from "../../workshop/vocabulary";
import { differences } from "../../workshop/write";
import { cardView } from "../views/card";

/** A list is cut off here, so that a huge file still draws at once. */
const MOST_SHOWN = 200;

export interface Listing<Row> {
  count: number;
  rows: Row[];
  more: number;
}

export const listing = <Entry, Row>(entries: readonly Entry[], rowOf: (entry: Entry) => Row): Listing<Row> => ({
  count: entries.length,
  rows: entries.slice(0, MOST_SHOWN).map(rowOf),
  more: Math.max(0, entries.length - MOST_SHOWN),
});

export const problemLists = (problems: readonly Problem[]): object[] =>
  [true, false].flatMap((blocking) => {
    const found = problems.filter((problem) => blocks(problem) === blocking);
    const title = t(`Workshop.import.${blocking ? "faults" : "notes"}`);
    return found.length ? { blocking, title, ...listing(found, (problem) => describe(problem, t)) } : [];
  });

/** `open` is the identifier of the card whose faces are shown. */
export const stepLists = (steps: readonly Step<HeldCard>[], words: Vocabulary, open: string): object[] =>
  (["changed", "new", "unchanged"] as const).flatMap((status) => {
    const found = steps.filter((step) => step.status === status);
    const rowOf = ({ card, held }: Step<HeldCard>): object => ({
      identifier: card.identifier,
      name: card.name,
      type: card.type,
      differences: held && status === "changed" ? differences(cardOfItem(held), card, words) : [],
      faces: card.identifier === open && STANCES.map((stance) => cardView(card, stance)),
    });
    return found.length ? { status, ...listing(found, rowOf) } : [];
  });
