// A line's cell: `weapon damage +2; self exposed 1; "any text"`.
import {
  EFFECTS,
  hasAmount,
  isSigned,
  leastAmount,
  MAX_AMOUNT,
  newEffect,
  recipientOf,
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
  const inRounds = takes === "rounds" || concerns === "recharge";
  if (before && after && !(inRounds && words.filler.read(after) === "rounds")) return undefined;
  const on = pooled ? "party" : (named ?? usualRecipient(kind));
  if (recipientOf({ kind, on }) !== on) return undefined;
  if (!number) return takes === "bonus" || !hasAmount(kind) ? newEffect(kind, { on }) : undefined;
  // `damage +2` may mean the weapon's or a flat 2.
  const amount = kind === "damage" && number.startsWith("+") ? undefined : wholeNumber(number);
  return amount !== undefined && hasAmount(kind) ? newEffect(kind, { on, amount }) : undefined;
}

function readEffect(phrase: string, words: Vocabulary, report: Report): Effect {
  const quoted = unquote(phrase);
  if (quoted !== undefined) return asText(quoted);
  const effect = understand(phrase, words);
  const min = effect ? leastAmount(effect.kind) : 0;
  if (effect && effect.amount >= min && effect.amount <= MAX_AMOUNT) return effect;
  report(effect ? "amountKeptAsText" : "keptAsText", { value: phrase, min, max: MAX_AMOUNT });
  return asText(phrase);
}

export const readEffects = (cell: string, words: Vocabulary, report: Report): Effect[] =>
  split(cell, /[;\n]/g)
    .filter((phrase) => words.filler.read(phrase) !== "nothing")
    .map((phrase) => readEffect(phrase, words, report));

function writeEffect({ kind, on, amount, text }: Effect, words: Vocabulary): string {
  if (kind === "text") return quote(text);
  const recipient = on === usualRecipient(kind) ? "" : words.recipient.write(on);
  const number = hasAmount(kind) ? `${isSigned(kind) && amount >= 0 ? "+" : ""}${amount}` : "";
  return [recipient, words.effect.write(kind), number].filter(Boolean).join(" ");
}

export const writeEffects = (effects: readonly Effect[], words: Vocabulary): string =>
  effects.map((effect) => writeEffect(effect, words)).join("; ") || words.filler.write("nothing");
