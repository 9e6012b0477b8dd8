import type { ItemData, ItemWrites } from "../data/message/journal";
import { add, fitsCareer, set } from "../rules";
import type { Career, Character, Draft, Owned, Talent } from "../rules";

/** 5.2: the talents that a hero loses by taking up a career. */
export const talentsLost = (character: Character, career: Career): Owned<Talent>[] =>
  character.hero ? character.talents.filter((talent) => !fitsCareer(talent, career)) : [];

/** 5.2: replaces the career, removing the talents that no longer fit and refunding the experience paid for them. */
export function changeCareer(draft: Draft, character: Character, career: Career, data: ItemData): ItemWrites {
  const lost = talentsLost(character, career);
  const ledger = character.state.ledger.map((entry) => {
    if (entry.kind !== "talent" || entry.refunded || !lost.some(({ identifier }) => identifier === entry.subject))
      return entry;
    add(draft, character, "experience", -entry.amount);
    return { ...entry, refunded: true };
  });
  set(draft, character, "ledger", ledger);
  const remove = [...lost, ...(character.career ? [character.career] : [])].map(({ id }) => id);
  return { actor: character.uuid, create: [data], remove };
}
