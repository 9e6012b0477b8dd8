// The wounds and afflictions that heroes draw (8.8).
import { findCharacter, findTrack, perform, rewrite, storedHistory, trackOf } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { replay, valueAfter } from "../actions/history";
import type { Cause, History, Replayed, Step } from "../actions/history";
import type { Operation } from "../actions/operations";
import { isDown, statOf } from "../characters/stats";
import { isBroken, strainLimits } from "../characters/strain";
import { now } from "../clock";
import { hasTrait } from "../items";
import type { Character } from "../snapshots";
import { isOneOf } from "../values";
import { DECKS } from "./condition-records";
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

type Counter = (typeof COUNTERS_OF)[Deck][number];

/** The steps that took a counter to its threshold. Each is judged in its own place, whatever came later. */
const stepsReaching = (character: Character, field: Counter, history: History): Replayed[] =>
  replay(history).filter(({ asked, from, to }) => {
    if (asked.type !== "add") return false;
    const threshold =
      field === "wounds" ? (asked.max ?? statOf(character, "life")) : strainLimits(character)[field] + 1;
    return Number(from) < threshold && Number(to) >= threshold;
  });

const stepReaching = (draft: Draft, character: Character, field: Counter): Replayed | undefined =>
  stepsReaching(character, field, findTrack(draft, character, field)?.history ?? []).find(
    ({ action }) => action === draft.action,
  );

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

/** Changes a character's conditions, and draws if that lowers their Life or a limit so far that they fall. */
export function drawingIfFelled(draft: Draft, character: Character, cause: Cause, change: () => void): void {
  const stood = drawsCards(character) ? DECKS.filter((deck) => !hasFallen(character, deck)) : [];
  change();
  for (const deck of stood)
    if (hasFallen(character, deck) && !hasDrawn(draft, character, deck)) drawFrom(draft, character, deck, cause);
}

/** A step that changes nothing. It keeps the place of a draw, so that its own action can still be settled again. */
const NOT_DRAWN: Operation = { type: "delay", use: "", rounds: 0 };

function cancelDraw(draft: Draft, character: Character, deck: Deck, action: string): void {
  const isDraw = (step: Step): boolean =>
    step.action === action && step.asked.type === "extend" && step.asked.drawn === deck;
  for (const key of Object.keys(character.state.conditions)) {
    if (!storedHistory(character, `conditions.${key}`).some(isDraw)) continue;
    const track = trackOf(draft, character, `conditions.${key}`);
    const history = track.history.map((step) => (isDraw(step) ? { ...step, asked: NOT_DRAWN } : step));
    rewrite(character, track, history);
  }
}

/** Takes back what later actions drew for a fall that no longer happens, now that the draft's action has changed. */
export function cancelStaleDraws(draft: Draft): void {
  for (const { who, field, opened, history } of [...draft.tracks.values()]) {
    const character = findCharacter(draft, who);
    if (!character || !drawsCards(character) || !isOneOf(["wounds", "fatigue", "stress"] as const, field)) continue;
    const [before = [], now = []] = [opened, history].map((steps) =>
      stepsReaching(character, field, steps).map(({ action }) => action),
    );
    // A fall that has only moved to another later action keeps its draw. This action draws for its own.
    const moved = now.filter((action) => action !== draft.action && !before.includes(action)).length;
    const gone = before.filter((action) => action !== draft.action && !now.includes(action));
    for (const action of gone.slice(moved))
      cancelDraw(draft, character, field === "wounds" ? "wound" : "affliction", action);
  }
}
