import { vocabularyOf } from "../src/workshop/vocabulary";
import type { Vocabulary } from "../src/workshop/vocabulary";
import { loadContent } from "./build/content";
import { LANGUAGES, shippedStrings } from "./build/languages";
import type { Language } from "./build/languages";

/** The words that the workshop knows in a world with no skills of its own. */
export function shippedVocabulary(written: Language, content = loadContent()): Vocabulary {
  const languages = [...new Set([written, ...LANGUAGES])].map((language) =>
    shippedStrings(language, content[language].names),
  );
  const skills = [...content[written].skills.values()].flatMap(({ type, name, system }) =>
    type === "skill" ? [{ identifier: system.identifier, attribute: system.attribute, name }] : [],
  );
  return vocabularyOf(languages, skills);
}
