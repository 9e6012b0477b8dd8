import { add, set } from "../actions/draft";
import type { Draft } from "../actions/draft";
import type { Card } from "../cards/cards";
import { heldCards, withSystem } from "../items";
import type { ItemData, Owned } from "../items";
import { sum } from "../numbers";
import { refusal, Refusal, refuseOn } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";
import { byIdentifier } from "../values";
import { skillValue, untrainedValue } from "./attributes";
import type { Skill, TestedAttribute } from "./attributes";
import { isLent, ownershipRefusal, socketed, talentsLost } from "./held-talents";
import { lacksOf } from "./learning";
import type { LedgerEntry } from "./ledger";
import { socketIfFree } from "./sockets";
import { fillSockets } from "./talents";
import type { Career, Talent } from "./talents";

/** 9.3 */
const PRICES = { card: 3, talent: 3, career: 10 } as const;
const CAREER_DISCOUNT = 2;
/** A skill step to a value above this costs double. */
const MASTERY = 10;
const ADVANCE_LIMITS = { skill: 12, attribute: 10 } as const;
export const SESSION_EXPERIENCE = 6;

export type Purchase =
  | { kind: "attribute"; attribute: TestedAttribute }
  | { kind: "skill"; item: Owned<Skill> }
  | { kind: "card"; item: Owned<Card> }
  | { kind: "talent"; item: Owned<Talent> }
  | { kind: "career"; item: Owned<Career> };

export interface Offer {
  price: number;
  /** What a skill or an attribute would be raised to, else 0. */
  value: number;
  refusal: RefusalReason | null;
}

export const isOpenPurchase = ({ kind, amount, refunded }: LedgerEntry): boolean =>
  kind !== "award" && amount < 0 && !refunded;

export const openPurchases = (hero: Character): LedgerEntry[] => hero.state.ledger.filter(isOpenPurchase);

const paidFor = (entries: readonly LedgerEntry[]): number => sum(entries.map(({ amount }) => -amount));

export const experienceSpent = (hero: Character): number => paidFor(openPurchases(hero));

function lostPurchases(hero: Character, career: Career): LedgerEntry[] {
  const lost = talentsLost(hero, career);
  return openPurchases(hero).filter(({ kind, subject }) => kind === "talent" && byIdentifier(lost, subject));
}

/** 5.2: the experience that a change of career gives back. */
export const careerRefund = (hero: Character, career: Career): number => paidFor(lostPurchases(hero, career));

/** Gives back what these entries cost, and marks them so. */
export function strikeOut(draft: Draft, hero: Character, entries: readonly LedgerEntry[]): void {
  add(draft, hero, "experience", paidFor(entries));
  for (const entry of entries) set(draft, hero, `ledger.${entry.id}`, { ...entry, refunded: true });
}

/** 5.2: the old career goes, and talents that no longer fit are refunded. The rest fill the sockets, those in use first. */
export function enterCareer(draft: Draft, character: Character, career: Career, data: ItemData): void {
  const leaving = [...talentsLost(character, career), ...(character.career ? [character.career] : [])];
  strikeOut(draft, character, lostPurchases(character, career));
  const inUse = socketed(character).filter((talent) => talent !== undefined);
  const atHand = character.talents.filter((talent) => !isLent(character, talent));
  set(draft, character, "sockets", fillSockets(career, [...inUse, ...atHand]));
  for (const { id } of leaving) set(draft, character, `item.${id}`, null);
  set(draft, character, `item.${data._id}`, data);
}

/** 9.3. Prices follow the hero's own values, before any Active Effect. */
function termsOf(hero: Character, purchase: Purchase): Offer {
  const { attributes } = hero.state;
  if (purchase.kind === "attribute") {
    const { attribute } = purchase;
    const [value, max] = [attributes[attribute] + 1, ADVANCE_LIMITS.attribute];
    return {
      price: 2 * value,
      value,
      refusal: value > max ? refusal("attributeAtLimit", { attribute, max }) : null,
    };
  }
  const { identifier, name } = purchase.item;
  if (purchase.kind === "skill") {
    const held = byIdentifier(hero.skills, identifier);
    const value = 1 + (held ? skillValue(held, attributes) : untrainedValue(attributes[purchase.item.attribute]));
    const full = value > MASTERY ? 2 * value : value;
    const price = Math.max(1, full - (hero.career?.skills.includes(identifier) ? CAREER_DISCOUNT : 0));
    const max = ADVANCE_LIMITS.skill;
    return { price, value, refusal: value > max ? refusal("atLimit", { name, max }) : null };
  }
  const held = { card: heldCards(hero), talent: hero.talents, career: hero.career ? [hero.career] : [] }[purchase.kind];
  const twin = held.some((own) => own.identifier === identifier);
  const unfit = purchase.kind === "talent" ? ownershipRefusal(hero, purchase.item) : null;
  const early = lacksOf(hero, purchase.item).length ? refusal("notYetOpen", { name }) : null;
  return {
    price: purchase.kind === "career" && !hero.career ? 0 : PRICES[purchase.kind],
    value: 0,
    refusal: twin ? refusal("secondCopy", { name, actor: hero.name }) : (unfit ?? early),
  };
}

/** 9.3: what a purchase costs, and why it cannot be made, if so. A career may be paid for with what it refunds. */
export function offerOf(hero: Character, purchase: Purchase): Offer {
  const terms = termsOf(hero, purchase);
  if (!hero.hero) return { ...terms, refusal: refusal("onlyHeroes", { name: hero.name }) };
  const has = hero.state.experience + (purchase.kind === "career" ? careerRefund(hero, purchase.item) : 0);
  const short = has < terms.price ? refusal("notEnoughExperience", { has, needs: terms.price }) : null;
  return { ...terms, refusal: terms.refusal ?? short };
}

export const purchasesOf = (ledger: readonly LedgerEntry[], kind: string, subject: string): LedgerEntry[] =>
  ledger.filter((entry) => entry.kind === kind && entry.subject === subject && !entry.refunded);

/**
 * An entry that costs nothing and records where a skill stood, if the ledger does not say so yet. A step starts from the
 * untrained value when that is higher, so its refund could not otherwise tell what to go back to.
 */
function openingEntry(hero: Character, step: LedgerEntry): LedgerEntry[] {
  const last = purchasesOf(hero.state.ledger, "skill", step.subject).at(-1);
  const held = byIdentifier(hero.skills, step.subject);
  const value = held?.value ?? 0;
  return (last ? last.value !== value : held) ? [{ ...step, id: `${step.id} opening`, amount: 0, value }] : [];
}

/** 9.3: pays for a purchase, enters it in the ledger and hands it over. `copy` is the item as the hero will hold it. */
export function buy(draft: Draft, hero: Character, purchase: Purchase, copy?: ItemData): LedgerEntry {
  const { price, value, refusal: against } = offerOf(hero, purchase);
  refuseOn(against);
  const { kind } = purchase;
  const [subject, name] =
    kind === "attribute" ? [purchase.attribute, ""] : [purchase.item.identifier, purchase.item.name];
  const entry: LedgerEntry = { id: draft.action, kind, amount: -price, subject, name, value, refunded: false };
  const entries = [...(kind === "skill" ? openingEntry(hero, entry) : []), entry];
  const trained = kind === "skill" && byIdentifier(hero.skills, subject);

  if (kind === "attribute") set(draft, hero, `attributes.${purchase.attribute}`, value);
  else if (trained) set(draft, hero, `items.${trained.id}.value`, value);
  else if (!copy) throw new Refusal("itemGone");
  else if (kind === "career") enterCareer(draft, hero, purchase.item, copy);
  else set(draft, hero, `item.${copy._id}`, kind === "skill" ? withSystem(copy, { value }) : copy);
  if (kind === "talent" && copy) socketIfFree(draft, hero, { ...purchase.item, id: copy._id });
  add(draft, hero, "experience", -price);
  for (const made of price ? entries : []) set(draft, hero, `ledger.${made.id}`, made);
  return entry;
}
