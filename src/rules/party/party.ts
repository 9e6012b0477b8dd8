import type { Moment } from "../clock";
import { add, findParty, MAX_TENSION, membersOf, set } from "../actions/draft";
import type { Draft } from "../actions/draft";
import type { Line } from "../effects/effects";
import { MAX_COUNT } from "../numbers";
import { carryOut } from "../effects/apply";
import type { ResolvedEffect } from "../effects/apply";
import { isSameItem } from "../snapshots";
import type { Character, ItemRef, Owned, Party } from "../snapshots";
import { Refusal, requireWhole } from "../refusal";
import type { Talent } from "../characters/talents";

const EMPTY_SOCKET: ItemRef = { id: "", owner: "" };

/** No fight has this id, so each member counts a condition from the present round of their own. */
const PRESENT: Moment = { fight: "present", round: 0 };

/** 6.2: fires the marks that a move from `from` to the present value reaches, lowest first, and returns them. */
export function fireMarks(
  draft: Draft,
  party: Party,
  from: number,
  fired: readonly Line[] = [],
  moment = PRESENT,
): Line[] {
  const marks = (party.card?.marks ?? [])
    .filter(({ at }) => from < at && at <= party.state.tension && !fired.some((mark) => mark.at === at))
    .sort((a, b) => a.at - b.at);
  for (const { at, effects } of marks) {
    const orders = effects.flatMap(({ kind, amount }): ResolvedEffect[] =>
      kind === "text" || kind === "recharge"
        ? []
        : [
            {
              who: party.uuid,
              name: party.name,
              kind: kind === "weaponDamage" ? "damage" : kind,
              amount,
              item: "",
              own: false,
            },
          ],
    );
    carryOut(draft, orders, { use: "", moment, cause: `mark ${at}` });
  }
  return marks;
}

/** 6.3 */
export function dealFortune(draft: Draft, party: Party): void {
  const members = membersOf(draft, party);
  const share = members.length ? Math.floor(party.state.fortune / members.length) : 0;
  add(draft, party, "fortune", -share * members.length, "deal");
  for (const member of members) add(draft, member, "fortune", share, "deal");
}

/** 6.2: the GM moves the meter. Returns the marks fired. */
export function moveTension(draft: Draft, party: Party, delta: number): Line[] {
  requireWhole("tension", delta, -MAX_TENSION, MAX_TENSION);
  const from = party.state.tension;
  add(draft, party, "tension", delta);
  const marks = fireMarks(draft, party, from);
  dealFortune(draft, party);
  return marks;
}

/** 3.1: fortune for a character, or for a party's pool. */
export function awardFortune(draft: Draft, piece: Character | Party, amount: number): void {
  requireWhole("fortune", amount, -MAX_COUNT, MAX_COUNT);
  add(draft, piece, "fortune", amount);
  if (piece.kind === "party") dealFortune(draft, piece);
}

/** 6.5: the leaver's talents return, and the pool may now be enough for those who stay. */
export function leaveParty(draft: Draft, party: Party, uuid: string): void {
  set(
    draft,
    party,
    "members",
    party.state.members.filter((member) => member !== uuid),
  );
  set(
    draft,
    party,
    "lent",
    party.state.lent.map((ref) => (ref.owner === uuid ? EMPTY_SOCKET : ref)),
  );
  party.members = party.members.filter((member) => member !== uuid);
  dealFortune(draft, party);
}

/** 6.5: a hero is in one party at most, so joining one leaves the other. */
export function joinParty(draft: Draft, party: Party, hero: Character): void {
  if (!hero.hero) throw new Refusal("onlyHeroesJoin", { name: hero.name });
  if (hero.party === party.uuid) throw new Refusal("alreadyMember", { name: hero.name });
  const former = findParty(draft, hero.party);
  if (former) leaveParty(draft, former, hero.uuid);
  party.members = [...party.members, hero.uuid];
  hero.party = party.uuid;
  set(draft, party, "members", party.members);
  dealFortune(draft, party);
}

/** The talent in each of the party's sockets. One that is gone, no longer fits or whose lender left leaves it empty. */
export const lentTalents = (
  party: Party,
  talentAt: (ref: ItemRef) => Owned<Talent> | undefined,
): (Owned<Talent> | undefined)[] =>
  (party.card?.sockets ?? []).map((category, index) => {
    const ref = party.state.lent[index];
    const talent = ref && party.members.includes(ref.owner) ? talentAt(ref) : undefined;
    return talent?.category === category ? talent : undefined;
  });

function fillSocket(draft: Draft, party: Party, socket: number, ref: ItemRef): void {
  const lent = (party.card?.sockets ?? []).map((_, index) => {
    const held = party.state.lent[index] ?? EMPTY_SOCKET;
    if (index === socket) return ref;
    return isSameItem(held, ref) ? EMPTY_SOCKET : held;
  });
  set(draft, party, "lent", lent);
}

/** 6.5: lends a talent, which leaves its owner's socket. Without `socket`, it takes the first free one that fits. */
export function lendTalent(draft: Draft, party: Party, lender: Character, talentId: string, socket?: number): void {
  const talent = lender.talents.find(({ id }) => id === talentId);
  if (!talent) throw new Refusal("itemGone");
  if (!party.members.includes(lender.uuid)) throw new Refusal("notMember", { name: lender.name });
  const members = membersOf(draft, party);
  const held = lentTalents(party, ({ id, owner }) =>
    members.find(({ uuid }) => uuid === owner)?.talents.find((own) => own.id === id),
  );
  const fitting = (party.card?.sockets ?? []).flatMap((category, index) =>
    category === talent.category && (socket ?? index) === index ? [index] : [],
  );
  if (!fitting.length) throw new Refusal("socketDoesNotFit", { name: talent.name, category: talent.category });
  const free = fitting.find((index) => !held[index] || held[index].owner === lender.uuid);
  if (free === undefined) throw new Refusal("socketTaken", { name: talent.name });

  fillSocket(draft, party, fitting.find((index) => !held[index]) ?? free, { id: talent.id, owner: lender.uuid });
  set(
    draft,
    lender,
    "sockets",
    lender.state.sockets.map((id) => (id === talent.id ? "" : id)),
  );
}

export const returnTalent = (draft: Draft, party: Party, socket: number): void =>
  fillSocket(draft, party, socket, EMPTY_SOCKET);
