// The cells that hold modifiers, `misfortune 1 (Stealth, red)` or `boons 1 at 3 on card=melee`, and changes, `Life +4`.
import { anyTest, keysOf, MAX_AMOUNT, MAX_POOL, MODIFIERS, same } from "../rules";
import type { Modifier, TestFilter } from "../rules";
import { fold, identify, nameIn } from "./fold";
import type { Report } from "./problems";
import { aroundNumber, listed, quote, split, unquote, wholeNumber } from "./syntax";
import type { Terms, Vocabulary } from "./vocabulary";

interface Part {
  /** The value that a word is known to name. */
  read(word: string, words: Vocabulary): string | undefined;
  write(value: string, words: Vocabulary): string;
  /** Whether it can hold an identifier that is not known, in quotation marks or, if `"free"`, without them. */
  open?: "quoted" | "free";
}

const among = (termsOf: (words: Vocabulary) => Terms<string>): Part => ({
  read: (word, words) => termsOf(words).read(word),
  write: (value, words) => termsOf(words).write(value),
});

const trait: Part = {
  read: (word, { traits }) => [identify(traits, word)].find((identifier) => nameIn(traits[0], identifier)),
  write: (value, { traits }) => nameIn(traits[0], value) || value,
  open: "free",
};

/** The parts of a filter. The label of each is `Workshop.words.filter.<part>`. */
const PARTS: Record<keyof TestFilter, Part> = {
  attribute: among((words) => words.attribute),
  skill: {
    read(word, { skillsNamed }) {
      const named = skillsNamed.get(fold(word)) ?? [];
      return (named.length === 1 ? named[0] : named.find(({ identifier }) => identifier === word))?.identifier;
    },
    write: (value, { skills }) => skills.find(({ identifier }) => identifier === value)?.name ?? value,
    open: "quoted",
  },
  cardType: among((words) => words.type),
  trait,
  weaponTrait: trait,
  stance: among((words) => words.filterStance),
  distance: among((words) => words.distance),
  engagement: among((words) => words.engagement),
};

/** These are never meant by a word that has no label. */
const LABELLED: readonly string[] = ["weaponTrait", "distance"];

type Reading = [keyof TestFilter, string];

/** Every part that `Stealth`, `skill: Stealth` or `skill=stealth` could mean. */
function readingsOf(text: string, words: Vocabulary): Reading[] {
  const [, label = "", typed = ""] = /^([^:=]+)[:=](.+)$/s.exec(text)?.map((side) => side.trim()) ?? [];
  const key = words.filter.read(label);
  if (key) {
    const { read, open } = PARTS[key];
    const own = open === "free" && !typed.includes("=") ? typed : undefined;
    const value = (open && unquote(typed)) || read(typed, words) || own;
    return value ? [[key, value]] : [];
  }
  return keysOf(PARTS).flatMap((part): Reading[] => {
    const value = !LABELLED.includes(part) && PARTS[part].read(text, words);
    return value ? [[part, value]] : [];
  });
}

/** Parts stand between commas or, if each is one word, between spaces. */
function readFilter(text: string, words: Vocabulary, report: Report): TestFilter {
  const when = anyTest();
  for (const piece of split(text, /,/g)) {
    const apart = split(piece, /\s+/g);
    const spaced = apart.every((word) => readingsOf(word, words).length);
    const whole = readingsOf(piece, words).length && !(spaced && piece.includes("="));
    for (const value of spaced && !whole ? apart : [piece]) {
      const [first, second] = readingsOf(value, words);
      if (!first) report("badFilter", { value });
      else if (second) {
        const [one = "", other = ""] = [first, second].map(([key]) => words.filter.write(key));
        report("ambiguousFilter", { value, first: one, second: other });
      } else if (when[first[0]]) report("twoFilters", { value: text });
      else Object.assign(when, { [first[0]]: first[1] });
    }
  }
  return when;
}

/** What a modifier adds, and the tests that it is for. */
function sidesOf(phrase: string, words: Vocabulary): [string, string] {
  const [, head, filter] = /^([^(]*)\((.*)\)$/s.exec(phrase) ?? [];
  const on = [...(head ?? phrase).matchAll(/[^\s:]+/g)].find(([word]) => words.link.read(word) === "on");
  if (!on) return [head ?? phrase, filter ?? ""];
  return [phrase.slice(0, on.index), phrase.slice(on.index + on[0].length).replace(/^:/, "") || "?"];
}

function readModifier(phrase: string, words: Vocabulary, report: Report): Modifier | [] {
  const [head, filter] = sidesOf(phrase.replace(/\.$/, ""), words);
  const typed = fold(head.replaceAll(":", " "))
    .split(" ")
    .filter((word) => words.filler.read(word) !== "dice" && words.line.read(word) !== "success");
  const at = typed.findIndex((word) => words.link.read(word) === "at");
  const { before, number, after } = aroundNumber((at < 0 ? typed : typed.slice(0, at)).join(" "));
  const [named, count] = [words.modifier.read(`${before} ${after}`), wholeNumber(number) ?? NaN];
  // A sheet shows the dice that are removed with a minus.
  const [kind, amount] = named === "misfortune" && count < 0 ? (["lessMisfortune", -count] as const) : [named, count];
  const successes = at < 0 ? 0 : (wholeNumber(typed.slice(at + 1).join(" ")) ?? NaN);
  const fits = amount >= 0 && amount <= MAX_AMOUNT && successes >= 0 && successes <= MAX_POOL;
  if (kind && fits && (!successes || countsSuccesses({ kind }))) {
    return { kind, amount, successes, when: readFilter(filter, words, report) };
  }
  report("badModifier", { value: phrase, choices: words.modifier.all, max: MAX_AMOUNT });
  return [];
}

export const countsSuccesses = ({ kind }: Pick<Modifier, "kind">): boolean => MODIFIERS[kind].changes === "boons";

export const readModifiers = (cell: string, words: Vocabulary, report: Report): Modifier[] =>
  split(cell, /[;\n]/g).flatMap((phrase) => readModifier(phrase, words, report));

/** The plainest wording that reads back as the same part. */
function writePart(key: keyof TestFilter, value: string, words: Vocabulary): string {
  const [label, name] = [words.filter.write(key), PARTS[key].write(value, words)];
  const faithful = (wording: string): boolean =>
    !/[,;\n"„“”=]/.test(wording) && same(readingsOf(wording, words), [[key, value]]);
  return [name, `${label}: ${name}`].find(faithful) ?? `${label}: ${quote(value)}`;
}

function writeModifier({ kind, amount, successes, when }: Modifier, words: Vocabulary): string {
  const parts = keysOf(PARTS).flatMap((key) => (when[key] ? writePart(key, when[key], words) : []));
  return [
    `${words.modifier.write(kind)} ${amount}`,
    successes && `${words.link.write("at")} ${successes}`,
    parts.length && `(${parts.join(", ")})`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const writeModifiers = (modifiers: readonly Modifier[], words: Vocabulary): string =>
  modifiers.map((modifier) => writeModifier(modifier, words)).join("; ");

/** `Life +4; -1 Initiative` */
export function readChanges<Id extends string>(
  cell: string,
  terms: Terms<Id>,
  max: number,
  report: Report,
): [Id, number][] {
  return listed(cell).flatMap((phrase): [Id, number][] => {
    const { before, number, after } = aroundNumber(fold(phrase.replaceAll(":", " ")));
    const [id, amount = NaN] = [terms.read(`${before} ${after}`), wholeNumber(number)];
    if (id && Math.abs(amount) <= max) return [[id, amount]];
    report("badChange", { value: phrase, choices: terms.all, max });
    return [];
  });
}

export const writeChanges = <Id extends string>(changes: readonly [Id, number][], terms: Terms<Id>): string =>
  changes.map(([id, amount]) => `${terms.write(id)} ${amount < 0 ? "" : "+"}${amount}`).join("; ");
