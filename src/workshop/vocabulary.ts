// The words of the card table. They come from the language files, where `a | b` gives synonyms.
import {
  AREA_BANDS,
  AREA_CENTRES,
  AREA_GROUPS,
  anyTest,
  BANDS,
  CARD_TYPES,
  COST_KINDS,
  DIFFICULTIES,
  DIFFICULTY_DICE,
  DISTANCES,
  DURATIONS,
  EFFECT_KINDS,
  EFFECTS,
  ENGAGEMENTS,
  keysOf,
  LINE_GROUPS,
  MODIFIER_KINDS,
  PREREQUISITE_KINDS,
  RECIPIENTS,
  recordOf,
  REPEATS,
  REQUIREMENT_KINDS,
  STANCES,
  STATS,
  TALENT_CATEGORIES,
  TESTED,
  WEAPON_KINDS,
  WEAPON_REQUIREMENTS,
} from "../rules";
import type { Area, Band, CheckedRequirement, LineGroup, TestedAttribute, TestFilter } from "../rules";
import { fold, nameIn } from "./fold";
import type { Names } from "./fold";
import { ITEM_TYPES } from "./kinds";
import { remembered } from "./remembered";
import { namesIn, stringAt } from "./strings";
import { subjectWords } from "./subjects";
import type { OwnSubjects, Subject, SubjectWords } from "./subjects";

const SHARED_COLUMNS = [
  "id",
  "name",
  "type",
  "traits",
  "set",
  "rank",
  "career",
  "prerequisites",
  "picture",
  "description",
] as const;
export const FACE_COLUMNS = [
  "recharge",
  "test",
  "mis",
  "difficulty",
  "reach",
  "targets",
  "area",
  "requirements",
  "cost",
  "rules",
] as const;

export interface Terms<Id extends string> {
  /** What a word of any language means. */
  read(word: string): Id | undefined;
  /** The word in the language that is written. */
  write(id: Id): string;
  /** The choices, to list in a message. */
  all: string;
}

export interface KnownSkill {
  identifier: string;
  attribute: TestedAttribute;
  name: string;
}

export interface Vocabulary {
  column: Terms<(typeof SHARED_COLUMNS)[number] | "stance" | (typeof FACE_COLUMNS)[number]>;
  line: Terms<LineGroup>;
  type: Terms<(typeof CARD_TYPES)[number]>;
  stance: Terms<(typeof STANCES)[number] | "both">;
  attribute: Terms<TestedAttribute>;
  difficulty: Terms<string>;
  die: Terms<(typeof DIFFICULTY_DICE)[number]>;
  effect: Terms<(typeof EFFECT_KINDS)[number]>;
  subjects: SubjectWords;
  /** An effect on the party, by the name of the pool that it goes to. */
  pool: Vocabulary["effect"];
  recipient: Terms<(typeof RECIPIENTS)[number]>;
  needs: Terms<(typeof WEAPON_REQUIREMENTS)[number] | "shield" | "target">;
  /** The phrases of each checked requirement, which end in what it is told. The first is written. */
  requirement: Record<CheckedRequirement["kind"], string[]>;
  /** The costs that name nothing. */
  cost: Vocabulary["effect"];
  band: Terms<Band>;
  whom: Terms<Area["whom"]>;
  /** An area's band and centre, as in `near.self`. */
  where: Terms<string>;
  aim: Terms<"any" | "upTo" | "targets">;
  filler: Terms<"dice" | "rounds" | "spaces" | "versus" | "and" | "nothing" | "none" | "total" | "secret">;
  /** A number of dice, in the language that is written. */
  dice(kind: (typeof DIFFICULTY_DICE)[number], count: number): string;
  /** The columns of the other items: all that cards have, and those of `item-fields.ts`. */
  itemColumn: Terms<string>;
  itemType: Terms<(typeof ITEM_TYPES)[number]>;
  answer: Terms<"yes" | "no">;
  lasts: Terms<(typeof DURATIONS)[number]>;
  again: Terms<(typeof REPEATS)[number]>;
  category: Terms<(typeof TALENT_CATEGORIES)[number]>;
  weaponKind: Terms<(typeof WEAPON_KINDS)[number]>;
  stat: Terms<(typeof STATS)[number]>;
  modifier: Terms<(typeof MODIFIER_KINDS)[number]>;
  /** Before a modifier's filter, and before a number that must be reached. */
  link: Terms<"on" | "at">;
  filter: Terms<keyof TestFilter>;
  filterStance: Terms<(typeof STANCES)[number]>;
  distance: Terms<(typeof DISTANCES)[number]>;
  engagement: Terms<(typeof ENGAGEMENTS)[number]>;
  conditionTraits: Names;
  prerequisite: Terms<(typeof PREREQUISITE_KINDS)[number]>;
  cardNames: Names;
  talentNames: Names;
  careers: Names;
  traits: Names;
  sets: Names;
  skillNames: Names;
  skills: readonly KnownSkill[];
  /** The skills by each of their folded names. */
  skillsNamed: Map<string, KnownSkill[]>;
}

const withoutStop = remembered((word) => fold(word).replace(/\.$/, ""));

/** `languages` are whole language files. All are read, and the first is written. */
export function vocabularyOf(
  languages: readonly object[],
  skills: readonly KnownSkill[],
  subjects: OwnSubjects = {},
  careers: readonly Subject[] = [],
): Vocabulary {
  function terms<Id extends string>(ids: readonly Id[], ...keys: string[]): Terms<Id> {
    const wordsOf = (id: Id): string[] =>
      languages
        .flatMap((strings) => keys.flatMap((key) => stringAt(strings, key.replace("*", id)).split(" | ")))
        .filter(Boolean);
    const meanings = new Map(ids.flatMap((id) => wordsOf(id).map((word) => [fold(word), id] as const)));
    const written = new Map(ids.map((id) => [id, wordsOf(id)[0] ?? id]));
    return {
      read: (word) => meanings.get(withoutStop(word)),
      write: (id) => written.get(id) ?? id,
      all: [...written.values()].join(", "),
    };
  }
  const own = <Id extends string>(group: string, ids: readonly Id[]): Terms<Id> =>
    terms(ids, `Workshop.words.${group}.*`);

  const skillNames = namesIn(languages, "SkillName");
  const skillsNamed = new Map<string, KnownSkill[]>();
  for (const skill of skills) {
    const shipped = skillNames.map((names) => nameIn(names, skill.identifier));
    for (const name of new Set([skill.identifier, skill.name, ...shipped].filter(Boolean).map(fold))) {
      skillsNamed.set(name, [...(skillsNamed.get(name) ?? []), skill]);
    }
  }
  const columns = [...SHARED_COLUMNS, "stance", ...FACE_COLUMNS] as const;
  const itemColumns = Object.keys(namesIn(languages, "Workshop.words.itemColumn")[0] ?? {});
  const ownCareers = Object.fromEntries(careers.map(({ identifier, name }) => [identifier, name]));
  const modifier = own("modifier", MODIFIER_KINDS);
  return {
    column: own("column", columns),
    itemColumn: terms([...columns, ...itemColumns], "Workshop.words.column.*", "Workshop.words.itemColumn.*"),
    itemType: own("itemType", ITEM_TYPES),
    answer: own("answer", ["yes", "no"]),
    lasts: terms(DURATIONS, "Workshop.words.lasts.*", "Condition.lasts.*"),
    again: terms(REPEATS, "Workshop.words.again.*", "Condition.again.*"),
    category: terms(TALENT_CATEGORIES, "TalentCategory.*"),
    weaponKind: terms(WEAPON_KINDS, "Workshop.words.type.*", "Workshop.words.needs.*"),
    stat: terms(STATS, "Stat.*", "Workshop.words.itemColumn.*"),
    modifier: {
      ...modifier,
      read: (word) => modifier.read(word) ?? MODIFIER_KINDS.find((id) => fold(id) === fold(word)),
    },
    link: own("link", ["on", "at"]),
    filter: own("filter", keysOf(anyTest())),
    filterStance: terms(STANCES, "Stance.*.name", "Workshop.words.stance.*"),
    distance: terms(DISTANCES, "Reach.band.*", "Workshop.words.distance.*"),
    engagement: terms(ENGAGEMENTS, "Reach.filter.*", "Workshop.words.engagement.*"),
    conditionTraits: namesIn(languages, "ConditionTrait"),
    prerequisite: own("prerequisite", PREREQUISITE_KINDS),
    cardNames: namesIn(languages, "CardName"),
    talentNames: namesIn(languages, "TalentName"),
    careers: namesIn(languages, "CareerName").map((names) => ({ ...names, ...ownCareers })),
    line: own("line", LINE_GROUPS),
    type: own("type", CARD_TYPES),
    stance: own("stance", [...STANCES, "both"]),
    attribute: terms(TESTED, "Attribute.*.name", "Attribute.*.short"),
    difficulty: terms(Object.keys(DIFFICULTIES), "Difficulty.*"),
    die: own("die", DIFFICULTY_DICE),
    effect: terms(
      EFFECT_KINDS.filter((kind) => !EFFECTS[kind].names),
      "EffectKind.*.words",
    ),
    subjects: subjectWords(languages, subjects),
    pool: terms(EFFECT_KINDS, "EffectKind.*.pool"),
    recipient: own("recipient", RECIPIENTS),
    needs: own("needs", [...WEAPON_REQUIREMENTS, "shield", "target"]),
    requirement: recordOf(REQUIREMENT_KINDS, (kind) =>
      languages.flatMap((strings) => stringAt(strings, `Requirement.${kind}.words`).split(" | ")),
    ),
    cost: terms(
      COST_KINDS.filter((kind) => !EFFECTS[kind].names),
      "Workshop.words.cost.*",
      "EffectKind.*.words",
    ),
    band: own("band", BANDS),
    whom: terms(AREA_GROUPS, "Reach.whom.*"),
    where: terms(
      AREA_BANDS.flatMap((band) => AREA_CENTRES.map((around) => `${band}.${around}`)),
      "Reach.where.*",
    ),
    aim: own("aim", ["any", "upTo", "targets"]),
    filler: own("filler", ["dice", "rounds", "spaces", "versus", "and", "nothing", "none", "total", "secret"]),
    dice: (kind, count) =>
      // In Polish every count above one takes the same word for dice.
      (count === 1 ? ["one"] : ["other", "few"])
        .map((form) => stringAt(languages[0], `Dice.${kind}.${form}`))
        .find(Boolean)
        ?.replace("{count}", String(count)) ?? "",
    traits: namesIn(languages, "TraitName"),
    sets: namesIn(languages, "SetName"),
    skillNames,
    skills,
    skillsNamed,
  };
}
