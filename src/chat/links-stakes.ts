// Reads the effects in a link. The grammar is fetched when the first such link is met.
import { worldTrackers } from "../data/trackers";
import { Refusal } from "../rules";
import type { Effect, Stakes } from "../rules";
import type { Subject } from "../workshop/subjects";
import type { Vocabulary } from "../workshop/vocabulary";
import type { StakeTexts } from "./links-syntax";

/** The GM's link must work for a player although it moves a hidden tracker, which its caption then leaves out. */
const everyTracker = (): Subject[] =>
  worldTrackers().map(({ name, system }) => ({ identifier: system.identifier, name }));

let vocabulary: Promise<Vocabulary> | undefined;

async function grammar(): Promise<[typeof import("../workshop/stake-phrases"), Vocabulary]> {
  // The links of one page share a vocabulary. The next page builds its own, since the world's things may have changed.
  vocabulary ??= import("../apps/workshop/words")
    .then(({ worldVocabulary }) => worldVocabulary({ tracker: everyTracker() }))
    .finally(() => setTimeout(() => (vocabulary = undefined)));
  return Promise.all([import("../workshop/stake-phrases"), vocabulary]).catch(() => {
    throw new Refusal("grammarMissing");
  });
}

export async function stakesIn(texts: StakeTexts | undefined): Promise<Stakes | undefined> {
  if (!texts) return undefined;
  const [{ readStakes }, words] = await grammar();
  return readStakes(texts, words);
}

export async function effectsIn(text: string): Promise<Effect[]> {
  const [{ readLooseEffects }, words] = await grammar();
  const effects = readLooseEffects(text, words);
  if (!effects.length) throw new Refusal("noEffects");
  return effects;
}
