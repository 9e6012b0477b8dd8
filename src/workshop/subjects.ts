// Phrases that name a thing: `poisoned 3`, `remove bleeding`, `Favour +1`.
import { EFFECT_KINDS, EFFECTS, recordOf, SUBJECT_GROUPS, SUBJECT_SORTS } from "../rules";
import type { EffectKind, SubjectSort } from "../rules";
import { caseless, fold } from "./fold";
import { remembered } from "./remembered";
import { namesIn, stringAt } from "./strings";

export interface Subject {
  identifier: string;
  name: string;
}

/** A world's own things, which take the place of shipped ones. */
export type OwnSubjects = Partial<Record<SubjectSort, readonly Subject[]>>;

export interface SubjectWords {
  /** Every way to read some words, with no number, as a kind of effect and the thing that it names. */
  read(words: string): { kind: EffectKind; subject: string }[];
  /** The identifier of a thing typed by its name or identifier, in any language. */
  identify(sort: SubjectSort, typed: string): string | undefined;
  /** In the language that is written. A thing that is not known goes by its identifier. */
  nameOf(sort: SubjectSort, identifier: string): string;
  write(kind: EffectKind, name: string): string;
  /** These words with more things, which take the place of any others. */
  knowing(more: OwnSubjects): SubjectWords;
}

const SUBJECT = "{subject}";

/** A card puts a colon after a verb, which a phrase may leave out. */
const bare = (text: string): string => text.replaceAll(":", " ");

export function subjectWords(languages: readonly object[], own: OwnSubjects): SubjectWords {
  // In rising order of precedence.
  const known = recordOf(SUBJECT_SORTS, (sort): Subject[] => [
    ...namesIn(languages.toReversed(), SUBJECT_GROUPS[sort])
      .flatMap((names) => Object.entries(names))
      .map(([identifier, name]) => ({ identifier, name })),
    ...(own[sort] ?? []),
  ]);
  const [exact, loose] = [caseless, fold].map((even) =>
    recordOf(SUBJECT_SORTS, (sort) => {
      const by = (key: keyof Subject): [string, string][] =>
        known[sort].map((subject) => [even(bare(subject[key])), subject.identifier]);
      return new Map([...by("identifier"), ...by("name")]);
    }),
  );
  const identify: SubjectWords["identify"] = (sort, typed) =>
    exact?.[sort].get(caseless(bare(typed))) ?? loose?.[sort].get(fold(bare(typed)));

  const patternsOf = (kind: EffectKind): string[] =>
    languages.flatMap((strings) => stringAt(strings, `EffectKind.${kind}.words`).split(" | "));
  const patterns = EFFECT_KINDS.flatMap((kind) => {
    const sort = EFFECTS[kind].names;
    return sort
      ? patternsOf(kind).map((pattern) => {
          const [before = [], after = []] = pattern.split(SUBJECT).map((part) => fold(part).match(/\S+/g) ?? []);
          return { kind, sort, before, after };
        })
      : [];
  });

  return {
    identify,
    knowing: (more) =>
      subjectWords(
        languages,
        recordOf(SUBJECT_SORTS, (sort) => [...(own[sort] ?? []), ...(more[sort] ?? [])]),
      ),
    read: remembered((phrase) => {
      const words = bare(phrase).match(/\S+/g) ?? [];
      const folded = words.map(fold);
      return patterns.flatMap(({ kind, sort, before, after }) => {
        const end = words.length - after.length;
        const fits =
          before.every((word, at) => word === folded[at]) && after.every((word, at) => word === folded[end + at]);
        const subject = fits && identify(sort, words.slice(before.length, end).join(" "));
        return subject ? { kind, subject } : [];
      });
    }),
    nameOf: (sort, identifier) => known[sort].findLast((one) => one.identifier === identifier)?.name ?? identifier,
    write: (kind, name) => (patternsOf(kind)[0] ?? SUBJECT).replace(SUBJECT, () => name),
  };
}
