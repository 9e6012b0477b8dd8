import { catalogue } from "../../data/catalogue";
import { SkillModel } from "../../data/item/models";
import { owned } from "../../data/table";
import { vocabularyOf } from "../../workshop/vocabulary";
import type { Vocabulary } from "../../workshop/vocabulary";
import { bothLanguages } from "../item/languages";

/** The table's words in both languages, with this world's skills. It is written in the user's language. */
export async function worldVocabulary(): Promise<Vocabulary> {
  const [languages, skills] = await Promise.all([bothLanguages(), catalogue("skill")]);
  const known = skills.flatMap((item) => owned(item, SkillModel) ?? []);
  return vocabularyOf(game.i18n.lang === "pl" ? languages.toReversed() : languages, known);
}
