// The wounds and afflictions that heroes draw (8.8).
import { findTrack, perform, storedHistory } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { replay, valueAfter } from "../actions/history";
import type { Cause, Replayed } from "../actions/history";
import { isDown, statOf } from "../characters/stats";
import { isBroken, strainLimits } from "../characters/strain";
import { now } from "../clock";
import { hasTrait } from "../items";
import type { Character } from "../snapshots";
import type { Deck } from "./condition-records";
import { drawCondition, giving } from "./give-conditions";
import { heldConditions, knownCondition } from "./held-conditions";

/** A hero who goes down with this many wounds is dying. */
const MAX_WOUNDS = 3;

const COUNTERS_OF = { wound: ["wounds"], affliction: ["fatigue", "stress"] } as const;

export const drawsCards = ({ hero, houseRules }: Character): boolean => hero && !!houseRules?.draws;

const hasDrawn = (draft: Draft, { uuid }: Character, deck: Deck): boolean =>
  [...draft.tracks.values()].some(
    ({ who, history }) =>
      who === uuid &&
      history.some(({ action, asked }) => action === draft.action && asked.type === "extend" && asked.drawn === deck),
  );

/** Enters in the history whatever was done by hand to the counters of a deck, so that it is not drawn for again. */
export function noteCounters(draft: Draft, character: Character, deck: Deck, cause: Cause = "outcome"): void {
  for (const field of COUNTERS_OF[deck]) perform(draft, character, field, { type: "add", amount: 0 }, cause);
}

export const wasEditedByHand = (character: Character, deck: Deck): boolean =>
  COUNTERS_OF[deck].some((field) => valueAfter(storedHistory(character, field)) !== character.state[field]);

export function drawFrom(draft: Draft, character: Character, deck: Deck, cause: Cause = "outcome"): void {
  noteCounters(draft, character, deck, cause);
  const wounds = heldConditions(character).filter(({ condition }) => hasTrait(condition, "wound"));
  const dying = deck === "wound" && wounds.length >= MAX_WOUNDS;
  const condition = dying ? knownCondition(character, "dying") : drawCondition(character, deck, draft.action);
  if (!condition) return;
  const { field, ...operation } = giving(condition, character, now(character.clock));
  perform(draft, character, field, { ...operation, drawn: deck }, cause);
}

/** The step of this action that took a counter to a threshold. It is judged in its own place, whatever came later. */
function stepReaching(
  draft: Draft,
  character: Character,
  field: "wounds" | "fatigue" | "stress",
): Replayed | undefined {
  return replay(findTrack(draft, character, field)?.history ?? []).find(({ action, asked, from, to }) => {
    if (action !== draft.action || asked.type !== "add") return false;
    const threshold =
      field === "wounds" ? (asked.max ?? statOf(character, "life")) : strainLimits(character)[field] + 1;
    return Number(from) < threshold && Number(to) >= threshold;
  });
}

/** Draws for a hero whom the draft's action has put down or broken, once for each. The draw goes with the step that caused it. */
export function drawIfFallen(draft: Draft, character: Character): void {
  if (!drawsCards(character)) return;
  const strained =
    isBroken(character) && (stepReaching(draft, character, "fatigue") ?? stepReaching(draft, character, "stress"));
  const blow = stepReaching(draft, character, "wounds");
  if (blow && !hasDrawn(draft, character, "wound")) drawFrom(draft, character, "wound", blow.cause);
  if (strained && !hasDrawn(draft, character, "affliction")) drawFrom(draft, character, "affliction", strained.cause);
}

export const hasFallen = (character: Character, deck: Deck): boolean =>
  (deck === "wound" ? isDown : isBroken)(character);
