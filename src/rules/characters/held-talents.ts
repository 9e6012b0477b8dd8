// Which talents a character may own, and which of them are working.
import { rechargeLeft } from "../clock";
import { isSameItem } from "../items";
import type { ItemRef, Owned } from "../items";
import { refusal } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character, Party } from "../snapshots";
import { fitsCareer, uniqueTalents } from "./talents";
import type { Career, Talent } from "./talents";

/** 5.2 and 8.6: why a character may not own a talent, if so. */
export function ownershipRefusal(character: Character, talent: Talent & { name: string }): RefusalReason | null {
  const { hero, career } = character;
  if (!hero || fitsCareer(talent, career)) return null;
  if (!career) return refusal("talentNeedsCareer", { name: talent.name });
  const details = { name: talent.name, career: career.name };
  return talent.category === "unique"
    ? refusal("talentOfOtherCareer", details)
    : refusal("talentOfOtherCategory", { ...details, category: talent.category });
}

export const isLent = ({ lent }: Character, talent: Owned<Talent>): boolean =>
  lent.some((other) => isSameItem(other, talent));

/** The talent in each of the career's sockets. One that no longer fits there, or is lent, leaves it empty. */
export function socketed(character: Character): (Owned<Talent> | undefined)[] {
  const { career, talents, state } = character;
  return (career?.sockets ?? []).map((category, index) =>
    talents.find(
      (talent) => talent.id === state.sockets[index] && talent.category === category && !isLent(character, talent),
    ),
  );
}

/** The talents that serve a character now (5.2, 6.5, 8.6). Two copies of one count once. */
export function workingTalents(character: Character): Owned<Talent>[] {
  const { hero, talents, career, lent } = character;
  const unique = uniqueTalents(talents, career);
  const own = hero ? [...socketed(character).filter((talent) => talent !== undefined), ...unique] : talents;
  return [...own, ...lent].filter(
    (talent, index, all) =>
      !talent.identifier || all.findIndex(({ identifier }) => identifier === talent.identifier) === index,
  );
}

/** 5.3 and 6.5: a lent talent has one recharge, which its lender keeps. */
export function talentRechargeLeft(character: Character, talent: Owned<Talent>): number {
  const used =
    talent.owner === character.uuid
      ? character.state.recharge[talent.id]
      : character.lent.find((other) => isSameItem(other, talent))?.used;
  return rechargeLeft(used, character.clock);
}

/** 5.2: the talents that a hero loses by taking up a career. */
export const talentsLost = (character: Character, career: Career): Owned<Talent>[] =>
  character.hero ? character.talents.filter((talent) => !fitsCareer(talent, career)) : [];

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
