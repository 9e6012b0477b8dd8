import { enterCareer, talentsLost } from "../../rules";
import type { Career, Character, Draft, ItemData, ItemWrites } from "../../rules";

/** 5.2: a new career takes the place of the old one, and of the talents that no longer fit. */
export function careerWrites(character: Character, career: Career, data: ItemData): ItemWrites {
  const leaving = [...talentsLost(character, career), ...(character.career ? [character.career] : [])];
  return { actor: character.uuid, create: [data], remove: leaving.map(({ id }) => id) };
}

/** 5.2: the change of career that costs nothing. */
export function changeCareer(draft: Draft, character: Character, career: Career, data: ItemData): ItemWrites {
  enterCareer(draft, character, career);
  return careerWrites(character, career, data);
}
