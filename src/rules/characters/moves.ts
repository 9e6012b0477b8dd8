import { add, characterIn, findParty, membersOf, perform, set } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { now, rechargeLeft } from "../clock";
import { conditionKey } from "../effects/condition-records";
import type { Condition } from "../effects/conditions";
import { drawIfFallen, drawingIfFelled } from "../effects/draws";
import { MAX_AMOUNT } from "../effects/effects";
import { giving } from "../effects/give-conditions";
import { heldCondition, knownCondition } from "../effects/held-conditions";
import { isSameItem } from "../items";
import type { ItemRef } from "../items";
import { clamp, MAX_COUNT } from "../numbers";
import { Refusal, requireWhole } from "../refusal";
import type { ActorSnapshot, Character } from "../snapshots";
import { awardEntry } from "./ledger";
import type { Stance } from "./stance";
import { isDown, stanceCost } from "./stats";

/** 4.3 */
export function changeStance(draft: Draft, character: Character, stance: Stance): void {
  if (character.state.stance === stance) return;
  add(draft, character, "stress", stanceCost(character), "cost");
  set(draft, character, "stance", stance);
  drawIfFallen(draft, character);
}

/** 3.2: spends fortune on rounds of recharge, of the character's own item or of a talent lent to the party. */
export function buyRecharge(draft: Draft, character: Character, item: ItemRef, rounds: number): void {
  requireWhole("rounds", rounds, 1, MAX_COUNT);
  const lent = character.lent.some((other) => isSameItem(other, item));
  if (item.owner !== character.uuid && !lent) throw new Refusal("itemGone");
  const holder = characterIn(draft, item.owner);
  const used = holder.state.recharge[item.id];
  const bought = Math.min(rounds, rechargeLeft(used, character.clock));
  if (!used || !bought) throw new Refusal("alreadyReady");
  const has = character.state.fortune;
  if (has < bought) throw new Refusal("notEnoughFortune", { name: character.name, has, needs: bought });
  add(draft, character, "fortune", -bought, "cost");
  perform(draft, holder, `recharge.${item.id}`, { type: "delay", use: used.use, rounds: -bought }, "direct");
}

/** The GM's correction: this many rounds are left, and they count down as those of a card used in an earlier round. */
export function setRecharge(draft: Draft, character: Character, itemId: string, rounds: number): void {
  requireWhole("rounds", rounds, 0, MAX_AMOUNT);
  const field = `recharge.${itemId}` as const;
  const used = character.state.recharge[itemId];
  const left = rechargeLeft(used, character.clock);
  if (used && left)
    return perform(draft, character, field, { type: "delay", use: used.use, rounds: rounds - left }, "direct");
  const { fight, round } = now(character.clock);
  if (rounds) set(draft, character, field, { use: draft.action, rounds, fight, round: Math.max(0, round - 1) });
}

/** 8.5: gives a condition for some rounds, or for its own duration. */
export function giveCondition(draft: Draft, character: Character, condition: Condition, rounds?: number): void {
  if (rounds !== undefined) requireWhole("rounds", rounds, 0, MAX_AMOUNT);
  const { field, ...operation } = giving(condition, character, now(character.clock), rounds);
  drawingIfFelled(draft, character, "outcome", () => perform(draft, character, field, operation, "direct"));
}

/** Gives a condition by its identifier, or with null for `rounds` ends it. To prolong one is not to get it twice. */
export function setCondition(
  draft: Draft,
  character: Character,
  identifier: string,
  rounds?: number | null,
  prolong = false,
): void {
  const condition = knownCondition(character, identifier) ?? heldCondition(character, identifier)?.condition;
  if (!condition) throw new Refusal("unknownOption", { value: identifier });
  const end = (): void => set(draft, character, `conditions.${conditionKey(identifier)}`, null);
  if (rounds === null) drawingIfFelled(draft, character, "outcome", end);
  else giveCondition(draft, character, prolong ? { ...condition, again: "longer" } : condition, rounds);
}

/** 9.3: awards experience and enters it in the ledger. A negative amount takes back no more than is unspent. */
export function awardExperience(draft: Draft, hero: Character, amount: number, note = ""): void {
  requireWhole("experience", amount, -MAX_COUNT, MAX_COUNT);
  const { experience } = hero.state;
  const given = clamp(amount, -experience, MAX_COUNT - experience);
  add(draft, hero, "experience", given);
  if (given) set(draft, hero, `ledger.${draft.action}`, awardEntry(draft.action, given, note));
}

/** 8.4: makes a move that can lower the Life of an actor or of its party's members, unless that would put one down. */
export function withoutDowning<Result>(draft: Draft, actor: ActorSnapshot, move: () => Result): Result {
  const party = actor.kind === "party" ? actor : actor.kind === "character" && findParty(draft, actor.party);
  const concerned = party ? membersOf(draft, party) : actor.kind === "character" ? [actor] : [];
  const standing = concerned.filter((character) => !isDown(character));
  const result = move();
  const downed = standing.find(isDown);
  if (downed) throw new Refusal("wouldGoDown", { name: downed.name });
  return result;
}
