// Notes on cards that were read without fault, yet may not do what their author expects.
import { same, STANCES } from "../rules";
import type { Face } from "../rules";
import { secretsOf } from "./description";
import { cardOfItem } from "./items";
import type { CardItem, Step } from "./items";
import type { Problem } from "./problems";
import type { TableCard } from "./table-card";

/** 4.4: without a test a face passes at margin 0 and rolls nothing. */
const hasDeadParts = ({ check, difficulty, success, boons, banes }: Face): boolean =>
  !check.attribute &&
  (Object.values(difficulty).some(Boolean) || [...success, ...boons, ...banes].some(({ at }) => at > 0));

/** `shipped` are the system's own cards, if these would take their place. */
export function cautions(cards: readonly TableCard[], shipped: readonly TableCard[] = []): Problem[] {
  const originals = new Map(shipped.map((card) => [card.identifier, card]));
  return cards.flatMap((card) => {
    const notes: Problem[] = [];
    const original = originals.get(card.identifier);
    if (original && !same(original, card)) {
      notes.push({ reason: "replacesShipped", details: { value: card.name, shipped: original.name } });
    }
    if (STANCES.some((stance) => hasDeadParts(card[stance]))) {
      notes.push({ reason: "noTest", details: { value: card.name } });
    }
    return notes;
  });
}

/** Cards that had secret paragraphs and now have none, which may mean that their marks were lost in editing. */
export const lostSecrets = (steps: readonly Step<CardItem>[]): Problem[] =>
  steps.flatMap(({ card: { name, description }, held }) =>
    held && description && !secretsOf(description).length && secretsOf(cardOfItem(held).description).length
      ? { reason: "secretGone", details: { value: name } }
      : [],
  );
