// The short phrases that sources are written in. docs/content.md lists them.
import {
  anyTest,
  blankFace,
  CARD_TYPES,
  EFFECT_KINDS,
  isOneOf,
  MODIFIER_KINDS,
  noCheck,
  RECIPIENTS,
  STANCES,
  TESTED,
  WEAPON_REQUIREMENTS,
} from "../../../src/rules";
import type { Check, Effect, Line, Modifier, Requirements, TestFilter } from "../../../src/rules";
import type { Source } from "./source";
import type { PackName } from "./types";

/** Looks up the source of another entry, and fails in the name of `from` if there is none. */
export type Refer = (from: Source, pack: PackName | "traits" | "sets" | "encounters", identifier: string) => Source;

const phrasesOf = (source: Source, key: string): string[] =>
  source
    .word(key, "")
    .split(";")
    .map((phrase) => phrase.trim())
    .filter(Boolean);

const numberIn = (source: Source, word: string | undefined, phrase: string): number =>
  /^[+-]?\d+$/.test(word ?? "") ? Number(word) : source.fail(`"${phrase}" needs a whole number`);

function readEffect(source: Source, phrase: string): Effect {
  const words = phrase.split(/\s+/);
  const named = RECIPIENTS.find((recipient) => recipient === words[0]);
  const [word, amount, ...rest] = named ? words.slice(1) : words;
  const kind = source.among(EFFECT_KINDS, word === "weapon" ? "weaponDamage" : word);
  if (rest.length || kind === "text") source.fail(`"${phrase}" is not an effect`);
  const harms = kind === "weaponDamage" || kind === "damage";
  const usual = harms ? "target" : kind === "tension" ? "party" : "self";
  const bare = amount === undefined && (kind === "weaponDamage" || isOneOf(STANCES, kind));
  return {
    kind,
    on: named ?? usual,
    amount: bare ? 0 : numberIn(source, amount, phrase),
    text: "",
  };
}

/** `weapon +2; target shaken 1; fatigue +1` */
export const readEffects = (source: Source, key: string): Effect[] =>
  phrasesOf(source, key).map((phrase) => readEffect(source, phrase));

/** `{ 0: weapon, 2: weapon +2 }` */
export const readLines = (lines: Source): Line[] =>
  lines.keys.map((at) => ({ at: numberIn(lines, at, at), effects: readEffects(lines, at) }));

/** An attribute's id, or a skill's identifier. */
export function readCheck(source: Source, word: string | undefined, refer: Refer): Check {
  if (!word) return noCheck();
  if (isOneOf(TESTED, word)) return { attribute: word, skill: "" };
  return { attribute: refer(source, "skills", word).choice("attribute", TESTED), skill: word };
}

/** `melee weapon; shield; strength 6; target` */
export function readRequirements(face: Source): Requirements {
  const requires = { ...blankFace().requires, text: face.maybeText("if") };
  for (const phrase of phrasesOf(face, "needs")) {
    const [first, second] = phrase.split(/\s+/);
    if (phrase === "shield" || phrase === "target") requires[phrase] = true;
    else if (second === "weapon") requires.weapon = face.among(WEAPON_REQUIREMENTS, first);
    else Object.assign(requires, { attribute: face.among(TESTED, first), least: numberIn(face, second, phrase) });
  }
  return requires;
}

function readFilter(source: Source, words: string[], refer: Refer): TestFilter {
  const when = anyTest();
  for (const word of words) {
    const [part, value = ""] = word.split("=");
    if (part === "card") when.cardType = source.among(CARD_TYPES, value);
    else if (part === "skill" || part === "trait") {
      refer(source, `${part}s`, value);
      when[part] = value;
    } else if (isOneOf(STANCES, word)) when.stance = word;
    else when.attribute = source.among(TESTED, word);
  }
  return when;
}

/** `boons 1 at 3 on intelligence; damage 1 on card=melee reckless` */
export const readModifiers = (source: Source, refer: Refer): Modifier[] =>
  phrasesOf(source, "modifiers").map((phrase) => {
    const [, kind, amount, successes = 0, filter] =
      /^(\w+) (\d+)(?: at (\d+))?(?: on (.+))?$/.exec(phrase) ?? source.fail(`"${phrase}" is not a modifier`);
    return {
      kind: source.among(MODIFIER_KINDS, kind),
      amount: Number(amount),
      successes: Number(successes),
      when: readFilter(source, filter?.split(/\s+/) ?? [], refer),
    };
  });
