// What a card, a talent or a piece of gear costs (4.13): effects on its user that must be payable in full.
import { changesOf, stepOf } from "../actions/changes";
import { characterIn, openDraft } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { isCounter } from "../actions/fields";
import { isDown } from "../characters/stats";
import { applyEffect } from "../effects/apply";
import { isSigned, newEffect } from "../effects/effects";
import type { Effect } from "../effects/effects";
import { EFFECTS } from "../effects/table";
import type { EffectKind } from "../effects/table";
import { sum } from "../numbers";
import { refusal, refuseOn } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";

/** A cost holds a count, which is never negative: which way it moves a value follows from its kind. */
export const newCost = (kind: EffectKind, amount: number, subject?: string): Effect =>
  newEffect(kind, { on: "self", amount: Math.abs(amount), subject });

/** One cost for each thing that is spent, and none of 0. */
export function mergeCosts(costs: readonly Effect[]): Effect[] {
  const merged = new Map<string, Effect>();
  for (const { kind, amount, subject } of costs) {
    const key = `${kind} ${subject ?? ""}`;
    merged.set(key, newCost(kind, Math.abs(amount) + (merged.get(key)?.amount ?? 0), subject));
  }
  return [...merged.values()].filter(({ amount }) => amount);
}

function pay(draft: Draft, character: Character, { kind, amount, subject }: Effect, item = ""): void {
  const signed = isSigned(kind) && EFFECTS[kind].helps ? -amount : amount;
  applyEffect(draft, character, { kind, amount: signed, subject, item }, "cost");
}

/** Found by paying it on a draft that is thrown away, so that any kind of effect can be a cost. */
function shortfall(character: Character, cost: Effect): RefusalReason | null {
  const { kind, amount: needs, subject = "" } = cost;
  const trial = openDraft((uuid) => (uuid === character.uuid ? character : undefined), "trial");
  const payer = characterIn(trial, character.uuid);
  pay(trial, payer, cost);
  const paid = changesOf(trial).filter(({ cause, field }) => cause === "cost" && isCounter(field));
  const has = sum(paid.map((change) => Math.abs(stepOf(change))));
  const { name } = character;
  if (kind === "damage") return isDown(payer) ? refusal("costsLastLife", { who: name, needs }) : null;
  return has < needs ? refusal("cannotPay", { who: name, has, needs, cost: kind, subject }) : null;
}

/** Why a character cannot pay all of these together. */
export const costRefusals = (character: Character, costs: readonly Effect[]): RefusalReason[] =>
  mergeCosts(costs).flatMap((cost) => shortfall(character, cost) ?? []);

/** `item` is the id of what is being used. Where the GM waives the rules, a cost that cannot be paid is let off. */
export function payCosts(draft: Draft, character: Character, costs: readonly Effect[], item = "", waive = false): void {
  for (const cost of mergeCosts(costs)) {
    const lacking = shortfall(character, cost);
    if (!waive) refuseOn(lacking);
    if (!lacking) pay(draft, character, cost, item);
  }
}
