// Taking a purchase back (9.3).
import { set } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { rechargeLeft } from "../clock";
import { heldCards } from "../items";
import { refusal, Refusal, refuseOn } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";
import { byIdentifier, isOneOf } from "../values";
import { isOpenPurchase, openPurchases, purchasesOf, strikeOut } from "./advancement";
import { TESTED } from "./attributes";
import type { LedgerEntry } from "./ledger";
import type { Prerequisite } from "./prerequisites";
import { unsocket } from "./sockets";

/** The item that an entry bought. If that was deleted and bought again, the present copy belongs to the later entry. */
function itemOf(hero: Character, entry: LedgerEntry): { id: string } | undefined {
  const { kind, subject } = entry;
  const held =
    kind === "card" ? heldCards(hero) : kind === "talent" ? hero.talents : kind === "skill" ? hero.skills : [];
  const latest = purchasesOf(hero.state.ledger, kind, subject).at(-1);
  return latest === entry ? held.find(({ identifier }) => identifier === subject) : undefined;
}

/** A later purchase that rests on this one: the next step, or a skill step that began from this attribute's value. */
function builtOn(hero: Character, entry: LedgerEntry): LedgerEntry | undefined {
  const open = openPurchases(hero);
  return open.slice(open.indexOf(entry) + 1).findLast(({ kind, subject, value }) => {
    if (kind === entry.kind) return subject === entry.subject;
    return kind === "skill" && value === entry.value && byIdentifier(hero.skills, subject)?.attribute === entry.subject;
  });
}

/** 9.5: a later purchase that had this one as a prerequisite, and is still held. */
function askedBy(hero: Character, entry: LedgerEntry): LedgerEntry | undefined {
  const open = openPurchases(hero);
  return open.slice(open.indexOf(entry) + 1).findLast((later) => {
    const item = hero.items.find(({ _id }) => _id === itemOf(hero, later)?.id);
    const asked: Prerequisite[] = Object(item?.system).prerequisites ?? [];
    return asked.some(
      ({ kind, subject, value }) => kind === entry.kind && subject === entry.subject && value >= entry.value,
    );
  });
}

/** 9.3: why an entry of the hero's ledger cannot be refunded, if so. */
export function refundRefusal(hero: Character, entry: LedgerEntry): RefusalReason | null {
  const { kind, subject } = entry;
  if (!isOpenPurchase(entry)) return refusal("nothingToRefund");
  if (kind === "career") return refusal("careerIsFinal");
  const { ledger } = hero.state;
  const finished = ledger.slice(ledger.indexOf(entry)).find((later) => later.kind === "reward" && !later.refunded);
  if (finished) return refusal("careerFinishedSince", { career: finished.name });
  if (hero.clock.fight) return refusal("inFight", { name: hero.name });
  const asker = askedBy(hero, entry);
  if (asker) return refusal("prerequisiteOf", { name: asker.name });
  if (kind === "card" || kind === "talent") {
    const item = itemOf(hero, entry);
    const count = item ? rechargeLeft(hero.state.recharge[item.id], hero.clock) : 0;
    return count ? refusal("recharging", { name: entry.name, count }) : null;
  }
  const later = builtOn(hero, entry);
  if (later)
    return later.kind === kind
      ? refusal("laterStepFirst", { value: later.value })
      : refusal("skillStepFirst", { name: later.name, value: later.value });
  const now =
    kind === "attribute" && isOneOf(TESTED, subject)
      ? hero.state.attributes[subject]
      : byIdentifier(hero.skills, subject)?.value;
  return now === entry.value ? null : refusal("changedSince", { value: entry.value });
}

/** 9.3: takes a purchase back and returns its price. */
export function refund(draft: Draft, hero: Character, entryId: string): LedgerEntry {
  const entry = hero.state.ledger.find(({ id }) => id === entryId);
  if (!entry) throw new Refusal("nothingToRefund");
  refuseOn(refundRefusal(hero, entry));
  const { kind, subject } = entry;
  const before = kind === "skill" ? purchasesOf(hero.state.ledger, kind, subject).at(-2) : undefined;
  const item = itemOf(hero, entry)?.id;
  strikeOut(draft, hero, before?.amount === 0 ? [before, entry] : [entry]);

  if (kind === "attribute" && isOneOf(TESTED, subject)) set(draft, hero, `attributes.${subject}`, entry.value - 1);
  if (kind === "talent" && item) unsocket(draft, hero, item);
  if (item && before) set(draft, hero, `items.${item}.value`, before.value);
  else if (item) set(draft, hero, `item.${item}`, null);
  return entry;
}
