// Effects and dice typed into a link. They are a spreadsheet's phrases, but what an import would keep as text is refused.
import { checkedEffects, EFFECTS, isOneOf, Refusal, SIDE_RECIPIENTS } from "../rules";
import type { Effect, Stakes } from "../rules";
import { readDice } from "./cell-phrases";
import { readEffects } from "./effect-phrases";
import type { Report } from "./problems";
import { split } from "./syntax";
import type { Vocabulary } from "./vocabulary";

const refuse: Report = (reason, { value = "", ...bounds } = {}) => {
  const known = reason === "badDice" ? "diceUnknown" : reason === "amountKeptAsText" ? "effectAmount" : "effectUnknown";
  throw new Refusal(known, { phrase: value, ...bounds });
};

export function readLooseEffects(text: string, words: Vocabulary): Effect[] {
  const effects = split(text, /[;\n]/g).flatMap((phrase) => {
    const read = readEffects(phrase, words, refuse);
    if (read.some(({ kind, on }) => EFFECTS[kind].needs || isOneOf(SIDE_RECIPIENTS, on)))
      throw new Refusal("effectNeedsCard", { phrase });
    const [first = ""] = phrase.split(/[\s:]/);
    if (words.recipient.read(first) === "target") throw new Refusal("effectHasNoTarget", { phrase });
    return read;
  });
  return checkedEffects(effects);
}

export const readStakes = (
  { dice = "", pass = "", fail = "" }: Partial<Record<keyof Stakes, string>>,
  words: Vocabulary,
): Stakes => ({
  dice: readDice(dice, words, refuse),
  pass: readLooseEffects(pass, words),
  fail: readLooseEffects(fail, words),
});
