// Who is in a party, and the talents that they lend to it (6.5).
import { findCharacter, findParty, membersOf, set } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { socketIfFree, unsocket } from "../characters/sockets";
import type { Talent } from "../characters/talents";
import { isSameItem } from "../items";
import type { ItemData, ItemRef, Owned } from "../items";
import { Refusal } from "../refusal";
import type { Character, Party } from "../snapshots";
import { dealFortune } from "./fortune";
import { lentTalents } from "../characters/held-talents";

const EMPTY_SOCKET: ItemRef = { id: "", owner: "" };

const lentIn = (draft: Draft, party: Party): (Owned<Talent> | undefined)[] =>
  lentTalents(party, ({ id, owner }) => findCharacter(draft, owner)?.talents.find((own) => own.id === id));

/** Changes what is lent. A talent that comes back takes a socket of its owner's, if one is free for it. */
function setLent(draft: Draft, party: Party, lent: ItemRef[]): void {
  const before = lentIn(draft, party);
  set(draft, party, "lent", lent);
  const after = lentIn(draft, party).filter((talent) => talent !== undefined);
  for (const member of membersOf(draft, party)) {
    member.lent = after.map((talent) => ({
      ...talent,
      used: findCharacter(draft, talent.owner)?.state.recharge[talent.id] ?? null,
    }));
  }
  for (const talent of before) {
    const owner = talent && !after.some((other) => isSameItem(other, talent)) && findCharacter(draft, talent.owner);
    if (owner) socketIfFree(draft, owner, talent);
  }
}

/** The leaver's talents return, and the pool may now be enough for those who stay. */
export function leaveParty(draft: Draft, party: Party, uuid: string): void {
  setLent(
    draft,
    party,
    party.state.lent.map((ref) => (ref.owner === uuid ? EMPTY_SOCKET : ref)),
  );
  set(
    draft,
    party,
    "members",
    party.state.members.filter((member) => member !== uuid),
  );
  party.members = party.members.filter((member) => member !== uuid);
  Object.assign(findCharacter(draft, uuid) ?? {}, { party: "", lent: [] });
  dealFortune(draft, party);
}

/** A hero is in one party at most, so joining one leaves the other. */
export function joinParty(draft: Draft, party: Party, hero: Character): void {
  if (!hero.hero) throw new Refusal("onlyHeroesJoin", { name: hero.name });
  if (hero.party === party.uuid) throw new Refusal("alreadyMember", { name: hero.name });
  const former = findParty(draft, hero.party);
  if (former) leaveParty(draft, former, hero.uuid);
  party.members = [...party.members, hero.uuid];
  hero.party = party.uuid;
  set(draft, party, "members", party.members);
  setLent(draft, party, party.state.lent);
  dealFortune(draft, party);
}

function fillSocket(draft: Draft, party: Party, socket: number, ref: ItemRef): void {
  const lent = (party.card?.sockets ?? []).map((_, index) => {
    const held = party.state.lent[index] ?? EMPTY_SOCKET;
    if (index === socket) return ref;
    return isSameItem(held, ref) ? EMPTY_SOCKET : held;
  });
  setLent(draft, party, lent);
}

/**
 * Lends a talent, which leaves its owner's socket for the first free one that fits. Only by naming a `socket` does a
 * lender swap it for another of their own.
 */
export function lendTalent(draft: Draft, party: Party, lender: Character, talentId: string, socket?: number): void {
  const talent = lender.talents.find(({ id }) => id === talentId);
  if (!talent) throw new Refusal("itemGone");
  if (!party.members.includes(lender.uuid)) throw new Refusal("notMember", { name: lender.name });
  const held = lentIn(draft, party);
  const fitting = (party.card?.sockets ?? []).flatMap((category, index) =>
    category === talent.category && (socket ?? index) === index ? [index] : [],
  );
  if (!fitting.length) throw new Refusal("socketDoesNotFit", { name: talent.name, category: talent.category });
  const free = fitting.find((index) => !held[index] || (index === socket && held[index].owner === lender.uuid));
  if (free === undefined) throw new Refusal("socketTaken", { name: talent.name });
  unsocket(draft, lender, talent.id);
  fillSocket(draft, party, free, { id: talent.id, owner: lender.uuid });
}

export const returnTalent = (draft: Draft, party: Party, socket: number): void =>
  fillSocket(draft, party, socket, EMPTY_SOCKET);

/** The old card's sockets go with it, so the talents lent to them return. */
export function changePartyCard(draft: Draft, party: Party, data: ItemData): void {
  setLent(draft, party, []);
  if (party.card) set(draft, party, `item.${party.card.id}`, null);
  set(draft, party, `item.${data._id}`, data);
}
