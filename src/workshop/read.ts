import { decode } from "./decode";
import { readGrid } from "./grid";
import { blocks, MAX_BYTES, reporter } from "./problems";
import type { Problem } from "./problems";
import { readJson } from "./read-json";
import { readTable } from "./read-table";
import type { TableCard } from "./table-card";
import type { Vocabulary } from "./vocabulary";

/** Around text copied from a chat or a forum. */
const CODE_FENCE = /^```\w*(\n.*\n)```\s*$/s;

export interface Reading {
  /** None if any problem blocks the file. */
  cards: TableCard[];
  /** The cards that have no fault of their own, to preview even then. */
  sound: TableCard[];
  problems: Problem[];
}

/** For a file too large even to open. */
export const tooLarge = (): Reading => ({
  cards: [],
  sound: [],
  problems: [{ reason: "tooLarge", details: { max: MAX_BYTES / 1024 / 1024 } }],
});

function* readText(given: string, words: Vocabulary, problems: Problem[]): Generator<number, TableCard[]> {
  const text = given
    .replaceAll("\ufeff", "")
    .replace(/\r{0,2}\n|\r/g, "\n")
    .replace(CODE_FENCE, "$1");
  const report = reporter(problems);
  if (!text.trim()) report("empty");
  // A title such as "[Draft] cards" starts with a bracket too. JSON under a comment is refused as JSON.
  else if (/^(?:\s*\/\/.*\n)?\s*(\[\s*[{\]]|\{\s*["}])/.test(text)) return yield* readJson(text, problems);
  else if (/^\s*<(\?xml|html|!doctype|table)/i.test(text)) report("workbook");
  else {
    const grid = readGrid(text, words, problems);
    if (grid) return yield* readTable(grid, words, problems);
  }
  return [];
}

/** Reads a file's bytes, or pasted text, step by step. Each step yields the share done, from 0 to 1. */
export function* readInSteps(input: Uint8Array | string, words: Vocabulary): Generator<number, Reading> {
  if (input.length > MAX_BYTES) return tooLarge();
  const problems: Problem[] = [];
  const text = typeof input === "string" ? input : decode(input, reporter(problems));
  const sound = text === undefined ? [] : yield* readText(text, words, problems);
  const position = ({ rows = [], card = 0 }: Problem): number => rows[0] ?? card;
  problems.sort((a, b) => position(a) - position(b));
  return { cards: problems.some(blocks) ? [] : sound, sound, problems };
}

export function readCards(input: Uint8Array | string, words: Vocabulary): Reading {
  const steps = readInSteps(input, words);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
