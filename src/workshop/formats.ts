// How each sort of value that an item stores is read from a cell, written to one and checked in JSON.
import {
  anyTest,
  CARD_TYPES,
  DIFFICULTIES,
  DISTANCES,
  DURATIONS,
  ENGAGEMENTS,
  HIGHEST_RANK,
  MAX_AMOUNT,
  MAX_ATTRIBUTE,
  MAX_METER,
  MAX_MIS,
  MAX_POOL,
  MODIFIER_KINDS,
  noCheck,
  PREREQUISITE_KINDS,
  STANCES,
  STATS,
  TESTED,
} from "../rules";
import type { ConditionData, Effect, Modifier, PersonalMeter, Prerequisite, StatBonus, TestFilter } from "../rules";
import { readChoice, readKeyword, readMis, readWhole, writeKeyword } from "./cell-phrases";
import { readTest, writeTest } from "./check-phrases";
import { readCosts, writeCosts } from "./cost-phrases";
import { readEffects, writeEffects } from "./effect-phrases";
import { fold, nameIn } from "./fold";
import type { Names } from "./fold";
import * as json from "./json-shapes";
import { readMeters, writeMeters } from "./meter-phrases";
import { countsSuccesses, readChanges, readModifiers, writeChanges, writeModifiers } from "./modifier-phrases";
import { readPrerequisites, writePrerequisites } from "./prerequisite-phrases";
import type { Report } from "./problems";
import { aroundNumber, split, wholeNumber } from "./syntax";
import { clean, tidyCosts, tidyEffects, tidyLines, tidyPrerequisites, tidyWords } from "./table-card";
import type { Terms, Vocabulary } from "./vocabulary";

export interface Format<Value> {
  /** Also gives the value of a field that is left out. */
  json: json.Reader<Value>;
  /** The cell is not empty. */
  read(cell: string, words: Vocabulary, report: Report): Value;
  write(value: Value, words: Vocabulary): string;
  /** The one form of all the values that play alike. */
  tidy?(value: Value): Value;
}

export const yesOrNo: Format<boolean> = {
  json: json.flag,
  read: (cell, { answer }, report) => readChoice(cell, answer, report) === "yes",
  write: (value, { answer }) => answer.write(value ? "yes" : "no"),
};

export const whole = (max: number, initial = 0): Format<number> => ({
  json: json.integer(0, max, initial),
  read(cell, words, report) {
    // Spaces can only group thousands, but a point or a comma may also start a fraction.
    if (!/^\d{1,3}([.,]\d{3})+$/.test(cell))
      return readWhole(cell.replace(/(?<=^\d[\d\s]*)\s(?=\d{3}\b)/g, ""), max, words, report);
    report("groupedNumber", { value: cell });
    return initial;
  },
  write: (value) => (value || initial ? String(value) : ""),
});

/** The first is the default. */
export const oneOf = <Id extends string>(
  ids: readonly [Id, ...Id[]],
  termsOf: (words: Vocabulary) => Terms<Id>,
): Format<Id> => ({
  json: json.choice(ids, ids[0]),
  read: (cell, words, report) => readChoice(cell, termsOf(words), report) ?? ids[0],
  write: (value, words) => termsOf(words).write(value),
});

/** The number in `3 rounds`, or "". */
export function roundsIn(cell: string, words: Vocabulary): string {
  const { before, number, after } = aroundNumber(fold(cell));
  return !before && (!after || words.filler.read(after) === "rounds") ? number : "";
}

const named = oneOf(DURATIONS, (words) => words.lasts);

export const duration: typeof named = {
  ...named,
  read: (cell, words, report) => (roundsIn(cell, words) ? "rounds" : named.read(cell, words, report)),
};

export const keywords = (namesOf: (words: Vocabulary) => Names): Format<string[]> => ({
  json: json.list(json.word),
  read: (cell, words) => split(cell, /[,;\n]/g).map((keyword) => readKeyword(keyword, namesOf(words))),
  write: (value, words) => value.map((keyword) => writeKeyword(keyword, namesOf(words), words)).join(", "),
  tidy: tidyWords,
});

export const career: Format<string> = {
  json: json.word,
  read(cell, { careers }, report) {
    const identifier = readKeyword(cell, careers);
    if (identifier === cell && !nameIn(careers[0], identifier)) report("unknownCareer", { value: cell });
    return identifier;
  },
  write: (value, words) => writeKeyword(value, words.careers, words),
  tidy: clean,
};

/** `2` or `II` */
export const rank: Format<number> = {
  json: json.integer(1, HIGHEST_RANK, 1),
  read(cell, _, report) {
    const value = /^i+$/i.test(cell) ? cell.length : (wholeNumber(fold(cell)) ?? 0);
    if (value >= 1 && value <= HIGHEST_RANK) return value;
    report("badRank", { value: cell, max: HIGHEST_RANK });
    return 1;
  },
  write: (value) => (value > 1 ? String(value) : ""),
};

export const prerequisites: Format<Prerequisite[]> = {
  json: json.list(
    json.group<Prerequisite>({
      kind: json.choice(PREREQUISITE_KINDS, "skill"),
      subject: json.word,
      value: json.integer(0, MAX_ATTRIBUTE),
    }),
  ),
  read: readPrerequisites,
  write: writePrerequisites,
  tidy: tidyPrerequisites,
};

export const effects: Format<Effect[]> = {
  json: json.list(json.effect),
  read: readEffects,
  write: (value, words) => (value.length ? writeEffects(value, words) : ""),
  tidy: tidyEffects,
};

export const costs: Format<Effect[]> = {
  json: json.list(json.cost),
  read: readCosts,
  write: writeCosts,
  tidy: tidyCosts,
};

export const modifiers: Format<Modifier[]> = {
  json: json.list(
    json.group<Modifier>({
      kind: json.choice(MODIFIER_KINDS, "fortune"),
      amount: json.integer(0, MAX_AMOUNT, 1),
      successes: json.integer(0, MAX_POOL),
      when: json.group<TestFilter>({
        attribute: json.choice([...TESTED, ""], ""),
        skill: json.word,
        cardType: json.choice([...CARD_TYPES, ""], ""),
        trait: json.word,
        weaponTrait: json.word,
        stance: json.choice([...STANCES, ""], ""),
        distance: json.choice([...DISTANCES, ""], ""),
        engagement: json.choice([...ENGAGEMENTS, ""], ""),
      }),
    }),
  ),
  read: readModifiers,
  write: writeModifiers,
  tidy: (value) =>
    value.map((modifier) => ({
      ...modifier,
      successes: countsSuccesses(modifier) ? modifier.successes : 0,
      when: { ...anyTest(), ...modifier.when },
    })),
};

export const bonuses: Format<StatBonus[]> = {
  json: json.list(json.group({ stat: json.choice(STATS, "life"), amount: json.integer(-MAX_AMOUNT, MAX_AMOUNT) })),
  read: (cell, words, report) =>
    readChanges(cell, words.stat, MAX_AMOUNT, report).map(([stat, amount]) => ({ stat, amount })),
  write: (value, words) =>
    writeChanges(
      value.map(({ stat, amount }) => [stat, amount]),
      words.stat,
    ),
};

export const shifts: Format<ConditionData["attributes"]> = {
  json: json.list(
    json.group({ attribute: json.choice(TESTED, "strength"), amount: json.integer(-MAX_ATTRIBUTE, MAX_ATTRIBUTE, -1) }),
  ),
  read: (cell, words, report) =>
    readChanges(cell, words.attribute, MAX_ATTRIBUTE, report).map(([attribute, amount]) => ({ attribute, amount })),
  write: (value, words) =>
    writeChanges(
      value.map(({ attribute, amount }) => [attribute, amount]),
      words.attribute,
    ),
};

export const meters: Format<PersonalMeter[]> = {
  json: json.list(
    json.group<PersonalMeter>({
      identifier: json.word,
      max: json.integer(1, MAX_METER, 6),
      marks: json.lines(1, MAX_METER),
    }),
  ),
  read: readMeters,
  write: writeMeters,
  tidy: (value) => value.map(({ identifier, max, marks }) => ({ identifier, max, marks: tidyLines(marks) })),
};

/** `Medicine`, `Medicine 4`, `Medicine, MIS 4` or `Medicine, hard` */
export const treatment: Format<ConditionData["treatment"]> = {
  json: json.group({ check: json.check, mis: json.integer(1, MAX_MIS, DIFFICULTIES.average) }),
  read(cell, words, report) {
    const [, before, level = ""] =
      /^(.+?)[\s,]+(?:mis\s*)?(\d+)$/is.exec(cell) ?? /^(.+),\s*([\p{L} ]+)$/su.exec(cell) ?? [];
    const { check, opposedBy } = readTest(before ?? cell, words, report);
    if (opposedBy.attribute) report("opposedTreatment", { value: cell });
    return { check, mis: readMis(level, words, report) };
  },
  write: ({ check, mis }, words) =>
    check.attribute && `${writeTest({ check, opposedBy: noCheck() }, words)}, MIS ${mis}`,
  tidy: (value) => (value.check.attribute ? value : { check: noCheck(), mis: DIFFICULTIES.average }),
};
