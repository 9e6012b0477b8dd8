import { identifierOf, knownSkills } from "../../data/catalogue";
import { bothLanguages } from "../../foundry/languages";
import { recordOf, SUBJECT_SORTS } from "../../rules";
import { OWN_SUBJECTS } from "../../text/subjects";
import type { OwnSubjects } from "../../workshop/subjects";
import { vocabularyOf } from "../../workshop/vocabulary";
import type { Vocabulary } from "../../workshop/vocabulary";

/** The table's words in both languages, with this world's skills. It is written in the user's language. */
export async function worldVocabulary(instead: OwnSubjects = {}): Promise<Vocabulary> {
  const [languages, skills] = await Promise.all([bothLanguages(), knownSkills()]);
  const subjects = recordOf(SUBJECT_SORTS, (sort) => instead[sort] ?? OWN_SUBJECTS[sort]());
  const careers = game.items
    .filter(({ type }) => type === "career")
    .map((item) => ({ identifier: identifierOf(item), name: item.name }));
  return vocabularyOf(game.i18n.lang === "pl" ? languages.toReversed() : languages, skills, subjects, careers);
}
