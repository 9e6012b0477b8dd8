import { CORRECTION, laterOf, now, rechargeLeft } from "../clock";
import { add, characterIn, set } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { MAX_AMOUNT } from "../effects/effects";
import type { Condition, Stance } from "../effects/effects";
import { MAX_COUNT } from "../numbers";
import { isSameItem } from "../snapshots";
import type { Character, ItemRef } from "../snapshots";
import { Refusal, requireWhole } from "../refusal";
import { CAREER_SOCKETS, isLent, socketed } from "./talents";

/** 4.3: the stress that a change of stance costs now. */
export const stanceCost = ({ clock, state }: Character): number =>
  clock.fight && state.actedIn === clock.fight ? 1 : 0;

/** 4.3 */
export function changeStance(draft: Draft, character: Character, stance: Stance): void {
  if (character.state.stance === stance) return;
  add(draft, character, "stress", stanceCost(character), "cost");
  set(draft, character, "stance", stance);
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
  set(draft, holder, `recharge.${item.id}`, { ...used, rounds: used.rounds - bought });
}

/** The GM's correction: this many rounds are left, counted as if the item was used just now. */
export function setRecharge(draft: Draft, character: Character, itemId: string, rounds: number, use: string): void {
  requireWhole("rounds", rounds, 0, MAX_AMOUNT);
  set(
    draft,
    character,
    `recharge.${itemId}`,
    rounds ? { use: CORRECTION + use, rounds, ...now(character.clock) } : null,
  );
}

/** 8.5: gives a condition for some rounds, or with null ends it. */
export function setCondition(draft: Draft, character: Character, condition: Condition, rounds: number | null): void {
  if (rounds === null) return set(draft, character, `conditions.${condition}`, null);
  requireWhole("rounds", rounds, 0, MAX_AMOUNT);
  const { fight, round } = now(character.clock);
  const held = character.state.conditions[condition];
  set(draft, character, `conditions.${condition}`, laterOf(held, { fight, until: round + rounds }, character.clock));
}

function fillSocket(draft: Draft, character: Character, socket: number, talentId: string): void {
  requireWhole("socket", socket, 0, CAREER_SOCKETS - 1);
  const sockets = Array.from({ length: CAREER_SOCKETS }, (_, index) => {
    const held = character.state.sockets[index] ?? "";
    if (index === socket) return talentId;
    return held === talentId ? "" : held;
  });
  set(draft, character, "sockets", sockets);
}

/** 5.2: sockets a talent. Without `socket`, it takes a free one that fits, or else the first that fits. */
export function socketTalent(draft: Draft, character: Character, talentId: string, socket?: number): void {
  const talent = character.talents.find(({ id }) => id === talentId);
  if (!talent) throw new Refusal("itemGone");
  const { name, category } = talent;
  if (!character.career) throw new Refusal("talentNeedsCareer", { name });
  if (category === "unique") throw new Refusal("uniqueNeedsNoSocket", { name });
  if (isLent(character, talent)) throw new Refusal("talentLent", { name });
  const held = socketed(character);
  const fitting = character.career.sockets.flatMap((kind, index) =>
    kind === category && (socket ?? index) === index ? [index] : [],
  );
  const chosen = fitting.find((index) => held[index] === talent) ?? fitting.find((index) => !held[index]) ?? fitting[0];
  if (chosen === undefined) throw new Refusal("socketDoesNotFit", { name, category });
  fillSocket(draft, character, chosen, talent.id);
}

export const emptySocket = (draft: Draft, character: Character, socket: number): void =>
  fillSocket(draft, character, socket, "");

/** 9.3: awards experience and enters it in the ledger. A negative amount takes back no more than is unspent. */
export function awardExperience(draft: Draft, hero: Character, amount: number, id: string, note = ""): void {
  requireWhole("experience", amount, -MAX_COUNT, MAX_COUNT);
  const before = hero.state.experience;
  add(draft, hero, "experience", amount);
  const given = hero.state.experience - before;
  if (!given) return;
  set(draft, hero, "ledger", [
    ...hero.state.ledger,
    { id, kind: "award", amount: given, subject: "", name: note, value: 0, refunded: false },
  ]);
}
