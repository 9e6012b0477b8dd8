// The cell that holds a talent's meters, each followed by its marks: `Power 6; at 6: stress +2`.
import { MAX_METER } from "../rules";
import type { PersonalMeter } from "../rules";
import { readEffects, writeEffects } from "./effect-phrases";
import type { Report } from "./problems";
import { quote, split, unquote } from "./syntax";
import type { Vocabulary } from "./vocabulary";

const MARK = /^(?:(\p{L}+)\s+)?(\d+)\s*:(.+)$/su;
const METER = /^(.*[^\s:])[\s:]+(\d+)$/s;

const identify = (name: string, words: Vocabulary): string =>
  unquote(name) ?? words.subjects.identify("meter", name) ?? name;

export function readMeters(cell: string, words: Vocabulary, report: Report): PersonalMeter[] {
  const meters: PersonalMeter[] = [];
  const fits = (number: string): boolean => Number(number) >= 1 && Number(number) <= MAX_METER;
  for (const phrase of split(cell, /[;\n]/g)) {
    const [, word, at = "", effect = ""] = MARK.exec(phrase) ?? [];
    const [, name = "", max = ""] = METER.exec(phrase) ?? [];
    const last = meters.at(-1);
    if (last && fits(at) && (!word || words.link.read(word) === "at")) {
      last.marks.push({ at: Number(at), effects: readEffects(effect, words, report) });
    } else if (!at && fits(max)) meters.push({ identifier: identify(name, words), max: Number(max), marks: [] });
    else report("badMeter", { value: phrase, max: MAX_METER });
  }
  return meters;
}

export const writeMeters = (meters: readonly PersonalMeter[], words: Vocabulary): string =>
  meters
    .flatMap(({ identifier, max, marks }) => {
      const name = words.subjects.nameOf("meter", identifier);
      const faithful = /^[^:;\n"„“”]+$/.test(name) && identify(name, words) === identifier;
      const phrases = marks.flatMap(({ at, effects }) =>
        split(writeEffects(effects, words), /;/g).map((effect) => `${words.link.write("at")} ${at}: ${effect}`),
      );
      return [`${faithful ? name : quote(identifier)} ${max}`, ...phrases];
    })
    .join("; ");
