// What attributes and skills may be called in a test's text, in either language whatever the viewer's.
import { shippedPack } from "../data/catalogue";
import { SkillModel } from "../data/item/models";
import { owned } from "../data/snapshots";
import { bothLanguages, LANGUAGES } from "../foundry/languages";
import { ATTRIBUTES } from "../rules";
import type { Word } from "./links-syntax";

const skillWords = (items: Iterable<unknown>): Word[] =>
  [...items]
    .filter((item): item is Item.Implementation => item instanceof Item)
    .flatMap((item) => owned(item, SkillModel) ?? [])
    .map(({ attribute, identifier, name }) => ({ attribute, skill: identifier, names: [identifier, name] }));

async function loadShipped(): Promise<Record<"attributes" | "skills", Word[]>> {
  const packs = LANGUAGES.map(async (language) => shippedPack("skills", language)?.getDocuments());
  const [languages, ...skills] = await Promise.all([bothLanguages(), ...packs]);
  const namesOf = (attribute: string): string[] =>
    languages.flatMap((strings) =>
      Object.values<string>(Object(foundry.utils.getProperty(strings, `ANIMUSZ.Attribute.${attribute}`))),
    );
  return {
    attributes: ATTRIBUTES.map((attribute) => ({ attribute, skill: "", names: [attribute, ...namesOf(attribute)] })),
    skills: skillWords(skills.flatMap((documents): unknown[] => documents ?? [])),
  };
}

let shipped: ReturnType<typeof loadShipped> | undefined;

let worldSkills: Word[] | undefined;
let othersSkills: Word[] | undefined;

/** Many characters have the same skills, so each is listed once. */
function skillsOfCharacters(): Word[] {
  const words = game.actors.contents.flatMap(({ itemTypes }) => skillWords(itemTypes.skill));
  return [...new Map(words.map((word) => [[word.attribute, ...word.names].join(), word])).values()];
}

/** The world's and the characters' skills are gathered once, and again only after an event that can change them. */
export function followSkills(): void {
  const forget = (): void => (worldSkills = othersSkills = undefined);
  for (const verb of ["create", "update", "delete"] as const)
    Hooks.on(`${verb}Item`, ({ type }: Item.Implementation) => void (type === "skill" && forget()));
  Hooks.on("createActor", forget);
  Hooks.on("deleteActor", forget);
  Hooks.on("updateActor", (_actor, changed) => void ("items" in changed && forget()));
}

/** In order of precedence. Other characters' skills come last, so that anyone can try one of them untrained. */
export async function wordsFor(actor?: Actor.Implementation): Promise<Word[]> {
  shipped ??= loadShipped().catch((error: unknown) => {
    shipped = undefined;
    throw error;
  });
  const { attributes, skills } = await shipped;
  return [
    ...attributes,
    ...skillWords(actor?.items ?? []),
    ...(worldSkills ??= skillWords(game.items)),
    ...skills,
    ...(othersSkills ??= skillsOfCharacters()),
  ];
}
