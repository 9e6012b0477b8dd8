// The cells that hold numbers, dice, requirements and keywords.
import { blankFace, DIFFICULTIES, DIFFICULTY_DICE, MAX_AMOUNT, MAX_ATTRIBUTE, MAX_MIS, MAX_POOL } from "../rules";
import type { Face, Requirements } from "../rules";
import { fold, identify, nameIn } from "./fold";
import type { Names } from "./fold";
import type { Report } from "./problems";
import { readChecked, writeChecked } from "./requirement-phrases";
import { aroundNumber, quote, split, unquote, wholeNumber } from "./syntax";
import type { Terms, Vocabulary } from "./vocabulary";

/** Whether a cell is empty, or says so with a dash or a word. */
export const saysNone = (cell: string, words: Vocabulary): boolean =>
  /^-*$/.test(fold(cell)) || words.filler.read(cell) === "none";

export function readChoice<Id extends string>(cell: string, terms: Terms<Id>, report: Report): Id | undefined {
  const id = terms.read(cell);
  if (cell && !id) report("badChoice", { value: cell, choices: terms.all });
  return id;
}

function bounded(value: number | undefined, min: number, max: number, cell: string, report: Report): number {
  if (value !== undefined && value >= min && value <= max) return value;
  report("badNumber", { value: cell, min, max });
  return min;
}

export function readWhole(cell: string, max: number, words: Vocabulary, report: Report): number {
  const { before, number, after } = aroundNumber(fold(cell || "0"));
  const plain = !before && (!after || words.filler.read(after) === "rounds");
  return bounded(wholeNumber(plain ? number : fold(cell)), 0, max, cell, report);
}

export const readRecharge = (cell: string, words: Vocabulary, report: Report): number =>
  readWhole(cell, MAX_AMOUNT, words, report);

export function readMis(cell: string, words: Vocabulary, report: Report): number {
  const name = cell ? words.difficulty.read(cell) : "average";
  const named = Object.entries(DIFFICULTIES).find(([id]) => id === name)?.[1];
  return bounded(named ?? wholeNumber(fold(cell)), 1, MAX_MIS, cell, report);
}

/** `1 misfortune, 2 challenge dice` */
export function readDice(cell: string, words: Vocabulary, report: Report): Face["difficulty"] {
  const { difficulty } = blankFace();
  if (wholeNumber(fold(cell)) === 0) return difficulty;
  const listed = cell.replace(/\S+/g, (word) => (words.filler.read(word) === "and" ? ";" : word));
  for (const phrase of split(listed, /[;+\n]|(?<!\d),|,(?!\d)/g)) {
    const { before, number, after } = aroundNumber(fold(phrase));
    const rest = `${before} ${after}`.split(" ").filter((word) => words.filler.read(word) !== "dice");
    const [kind, count = -1] = [words.die.read(rest.join(" ")), wholeNumber(number)];
    if (kind && count >= 0 && difficulty[kind] + count <= MAX_POOL) difficulty[kind] += count;
    else report("badDice", { value: phrase, max: MAX_POOL });
  }
  return difficulty;
}

export const writeDice = (dice: Face["difficulty"], words: Vocabulary): string =>
  DIFFICULTY_DICE.flatMap((kind) => (dice[kind] ? words.dice(kind, dice[kind]) : [])).join(", ");

function requirementOf(phrase: string, words: Vocabulary): Partial<Requirements> | undefined {
  const needed = words.needs.read(phrase);
  if (needed) return needed === "shield" || needed === "target" ? { [needed]: true } : { weapon: needed };
  const { before, number, after } = aroundNumber(fold(phrase));
  const [attribute, least = -1] = [words.attribute.read(before), wholeNumber(number)];
  if (attribute && least >= 0 && least <= MAX_ATTRIBUTE && /^\+?$/.test(after)) return { attribute, least };
  const checked = readChecked(phrase, words);
  return checked && { checked: [checked] };
}

/** `melee weapon; Strength 6; "what the player confirms"` */
export function readRequirements(cell: string, words: Vocabulary, report: Report): Requirements {
  const found: Partial<Requirements> = {};
  const texts: string[] = [];
  const phrases = split(cell, /[;\n]/g).flatMap((phrase) => {
    const listed = split(phrase, /,(?!\d)/g);
    return listed.length && listed.every((part) => requirementOf(part, words)) ? listed : phrase;
  });
  for (const phrase of phrases) {
    const quoted = unquote(phrase);
    const checked = requirementOf(phrase, words);
    // A face has room for one weapon and one attribute.
    if (checked?.checked) found.checked = [...(found.checked ?? []), ...checked.checked];
    else if (checked && Object.keys(checked).every((key) => !(key in found))) Object.assign(found, checked);
    else {
      texts.push(quoted ?? phrase);
      if (quoted === undefined) report("requirementAsText", { value: phrase });
    }
  }
  return { ...blankFace().requires, ...found, text: texts.join("; ") };
}

export const writeRequirements = (requires: Requirements, words: Vocabulary): string =>
  [
    requires.weapon && words.needs.write(requires.weapon),
    requires.shield && words.needs.write("shield"),
    requires.attribute && `${words.attribute.write(requires.attribute)} ${requires.least}`,
    requires.target && words.needs.write("target"),
    ...requires.checked.map((requirement) => writeChecked(requirement, words)),
    requires.text && quote(requires.text),
  ]
    .filter(Boolean)
    .join("; ");

/** A trait or a set. */
export const readKeyword = (text: string, names: Names): string => unquote(text) ?? identify(names, text);

export const readTraits = (cell: string, words: Vocabulary): string[] =>
  split(cell, /[,;\n]/g).map((trait) => readKeyword(trait, words.traits));

export function writeKeyword(identifier: string, names: Names, words: Vocabulary): string {
  const name = nameIn(names[0], identifier) || identifier;
  const faithful = !/[,;\n"„“”]/.test(name) && !saysNone(name, words) && identify(names, name) === identifier;
  return faithful || !identifier ? name : quote(identifier);
}
