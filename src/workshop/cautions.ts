// Notes on cards that were read without fault, yet may not do what their author expects.
import { blankFace, same, STANCES, wards } from "../rules";
import type { Face } from "../rules";
import { secretsOf } from "./description";
import { cardOfItem } from "./items";
import type { CardItem, Step } from "./items";
import { kindOf } from "./kinds";
import type { Problem } from "./problems";
import { isItem, kindOfEntry, typeOf } from "./table-item";
import type { Entry } from "./table-item";

/** 4.4: without a test a face passes at margin 0 and rolls nothing. */
const hasDeadParts = ({ check, difficulty, success, boons, banes }: Face): boolean =>
  !check.attribute &&
  (Object.values(difficulty).some(Boolean) || [...success, ...boons, ...banes].some(({ at }) => at > 0));

const keyOf = (entry: Entry): string => `${typeOf(entry)} ${entry.identifier}`;

/** `shipped` are the system's own cards, if these would take their place. */
export function cautions(cards: readonly Entry[], shipped: readonly Entry[] = []): Problem[] {
  const originals = new Map(shipped.map((card) => [keyOf(card), card]));
  return cards.flatMap((card) => {
    const notes: Problem[] = [];
    const original = originals.get(keyOf(card));
    if (original && !same(original, card)) {
      notes.push({ reason: "replacesShipped", details: { value: card.name, shipped: original.name } });
    }
    const faces = isItem(card) ? (card.use ? [card.use] : []) : STANCES.map((stance) => card[stance]);
    if (faces.some(hasDeadParts)) notes.push({ reason: "noTest", details: { value: card.name } });
    if ((isItem(card) || card.type !== "reaction") && faces.some(wards))
      notes.push({ reason: "idleWard", details: { value: card.name } });
    if (isItem(card)) {
      const { name: value, usable, use = blankFace(), active, effects = [], costs = [] } = card;
      if (!usable && !same(use, blankFace())) notes.push({ reason: "idleUse", details: { value } });
      if (!active && effects.length + costs.length) notes.push({ reason: "idleTalent", details: { value } });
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

/** An item cannot change its type, so a weapon that is imported as other gear stands beside its old self. */
export function otherTypes(steps: readonly Step<CardItem>[], items: readonly CardItem[]): Problem[] {
  const held = new Set(items.map(({ type, system }) => `${kindOf(type)} ${system.identifier}`));
  return steps.flatMap(({ status, card }) =>
    status === "new" && held.has(`${kindOfEntry(card)} ${card.identifier}`)
      ? { reason: "otherType", details: { value: card.name } }
      : [],
  );
}
