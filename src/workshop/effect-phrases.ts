// A line's cell: `weapon damage +2; self exposed 1; "any text"`.
import { CONDITIONS, isOneOf, MAX_AMOUNT } from "../rules";
import type { Effect } from "../rules";
import { hasAmount, hasRecipient, isSigned, leastAmount, usualRecipient } from "./effect-kinds";
import { fold } from "./fold";
import type { Report } from "./problems";
import { aroundNumber, quote, split, unquote, wholeNumber } from "./syntax";
import type { Vocabulary } from "./vocabulary";

const asText = (text: string): Effect => ({ kind: "text", on: usualRecipient("text"), amount: 0, text });

function understand(phrase: string, words: Vocabulary): Effect | undefined {
  const folded = fold(phrase.replaceAll(":", " ")).replace(/\.$/, "");
  const [first = "", ...rest] = folded.split(" ");
  const named = words.recipient.read(first);
  const { before, number, after } = aroundNumber(named ? rest.join(" ") : folded);
  const kind = words.effect.read(before || after);
  if (!kind) return undefined;

  const counted = isOneOf(CONDITIONS, kind) || kind === "recharge";
  if (before && after && !(counted && words.filler.read(after) === "rounds")) return undefined;
  const on = named ?? usualRecipient(kind);
  if (!hasRecipient(kind) && on !== usualRecipient(kind)) return undefined;
  if (!number) return kind === "weaponDamage" || !hasAmount(kind) ? { kind, on, amount: 0, text: "" } : undefined;
  // `damage +2` may mean the weapon's or a flat 2.
  const amount = kind === "damage" && number.startsWith("+") ? undefined : wholeNumber(number);
  return amount !== undefined && hasAmount(kind) ? { kind, on, amount, text: "" } : undefined;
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
