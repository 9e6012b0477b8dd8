// A line's cell: `weapon damage +2; self exposed 1; "any text"`.
import {
  EFFECTS,
  hasAmount,
  isSigned,
  leastAmount,
  MAX_AMOUNT,
  needsAmount,
  newEffect,
  recipientOf,
  same,
  usualRecipient,
} from "../rules";
import type { Effect } from "../rules";
import { fold } from "./fold";
import type { Report } from "./problems";
import { aroundNumber, quote, split, unquote, wholeNumber } from "./syntax";
import type { Vocabulary } from "./vocabulary";

const asText = (text: string): Effect => newEffect("text", { text });

function understand(phrase: string, words: Vocabulary): Effect | undefined {
  const folded = fold(phrase.replaceAll(":", " ")).replace(/\.$/, "");
  const [first = "", ...rest] = folded.split(" ");
  const named = words.recipient.read(first);
  const { before, number, after } = aroundNumber(named ? rest.join(" ") : folded);
  const pooled = words.pool.read(before || after);
  const kind = pooled ?? words.effect.read(before || after);
  if (!kind || (pooled && named)) return undefined;

  const { takes, concerns } = EFFECTS[kind];
  const unit = takes === "rounds" || concerns === "recharge" ? "rounds" : kind === "push" && "spaces";
  if (before && after && words.filler.read(after) !== unit) return undefined;
  const on = pooled ? "party" : (named ?? usualRecipient(kind));
  if (recipientOf({ kind, on }) !== on) return undefined;
  if (!number) return needsAmount(kind) ? undefined : newEffect(kind, { on });
  // `damage +2` may mean the weapon's or a flat 2.
  const amount = kind === "damage" && number.startsWith("+") ? undefined : wholeNumber(number);
  return amount !== undefined && hasAmount(kind) ? newEffect(kind, { on, amount }) : undefined;
}

const NUMBER = "(?<number>(?:[+‐-―−-] ?|(?<![\\d.,]))\\d+(?:[.,]00?)?)";
const NAME_FIRST = new RegExp(`^(?<name>.+?) ?${NUMBER}(?: (?<unit>\\D+))?$`);
const NUMBER_FIRST = new RegExp(`^${NUMBER} (?<name>.+)$`);

/** A thing's name may hold digits, or begin like a recipient, so each reading of the phrase is tried in turn. */
function understandNamed(phrase: string, words: Vocabulary): Effect | undefined {
  const [first = "", ...rest] = phrase.replaceAll(":", " ").trim().replace(/\.$/, "").split(/\s+/);
  const named = words.recipient.read(first);
  const readings = [
    ...(named ? [{ text: rest.join(" "), named }] : []),
    { text: [first, ...rest].join(" "), named: undefined },
  ];
  const tries = readings.flatMap((reading) => [NAME_FIRST, NUMBER_FIRST].map((form) => ({ ...reading, form })));
  return tries.flatMap(({ text, named: on, form }) => {
    const { name: before = "", number = "", unit = "" } = form.exec(text)?.groups ?? {};
    const amount = wholeNumber(fold(number));
    const alone = words.subjects.read(text).filter(({ kind }) => !needsAmount(kind));
    const counted = (amount === undefined ? [] : words.subjects.read(before)).filter(
      ({ kind }) =>
        hasAmount(kind) && (!unit || (EFFECTS[kind].takes === "duration" && words.filler.read(unit) === "rounds")),
    );
    return [
      ...alone.map(({ kind, subject }) => newEffect(kind, { on, subject })),
      ...counted.map(({ kind, subject }) => newEffect(kind, { on, subject, amount })),
    ].filter((effect) => !on || effect.on === on);
  })[0];
}

function readEffect(phrase: string, words: Vocabulary, report: Report): Effect {
  const quoted = unquote(phrase);
  if (quoted !== undefined) return asText(quoted);
  const effect = understand(phrase, words) ?? understandNamed(phrase, words);
  const min = effect ? leastAmount(effect.kind) : 0;
  if (effect && effect.amount >= min && effect.amount <= MAX_AMOUNT) return effect;
  report(effect ? "amountKeptAsText" : "keptAsText", { value: phrase, min, max: MAX_AMOUNT });
  return asText(phrase);
}

export const readEffects = (cell: string, words: Vocabulary, report: Report): Effect[] =>
  split(cell, /[;\n]/g)
    .filter((phrase) => words.filler.read(phrase) !== "nothing")
    .map((phrase) => readEffect(phrase, words, report));

function writeEffect(effect: Effect, words: Vocabulary): string {
  const { kind, on, amount, text, subject = "" } = effect;
  const { names, takes } = EFFECTS[kind];
  if (kind === "text") return quote(text);
  const recipient = on === usualRecipient(kind) ? "" : words.recipient.write(on);
  const number =
    hasAmount(kind) && (amount || takes !== "duration") ? `${isSigned(kind) && amount >= 0 ? "+" : ""}${amount}` : "";
  const phraseOf = (what: string): string => [recipient, what, number].filter(Boolean).join(" ");
  if (!names) return phraseOf(words.effect.write(kind));
  const byName = phraseOf(words.subjects.write(kind, words.subjects.nameOf(names, subject)));
  // A name that two things share, or that is a word of the table, would be read back as something else.
  const readsBack = same(
    readEffects(byName, words, () => undefined),
    [effect],
  );
  return readsBack ? byName : phraseOf(words.subjects.write(kind, subject));
}

export const writeEffects = (effects: readonly Effect[], words: Vocabulary): string =>
  effects.map((effect) => writeEffect(effect, words)).join("; ") || words.filler.write("nothing");
