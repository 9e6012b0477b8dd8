// Reads a card table or JSON with the workshop's parser: npm run -s cards -- [--lang pl] FILE
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { causeOf, isOneOf } from "../src/rules";
import type { Details } from "../src/rules";
import { cautions } from "../src/workshop/cautions";
import { blocks, describe, MAX_BYTES } from "../src/workshop/problems";
import { readCards, tooLarge } from "../src/workshop/read";
import type { Reading } from "../src/workshop/read";
import { stringAt } from "../src/workshop/strings";
import { writeJson } from "../src/workshop/write";
import { shippedVocabulary } from "./cards-vocabulary";
import { LANGUAGES, readStrings } from "./build/languages";

const MISUSE = 2;

const { values, positionals } = parseArgs({ options: { lang: { type: "string" } }, strict: false });
const { lang = process.env.LC_ALL || process.env.LANG, ...unknown } = values;
const language = String(lang).startsWith("pl") ? "pl" : "en";
const strings = readStrings(language);

const say = (key: string, details: Details = {}): string =>
  stringAt(strings, key).replace(/{(\w+)}/g, (blank, name: string) => String(details[name] ?? blank));

function stop(key: string, details?: Details): never {
  console.error(say(`Workshop.command.${key}`, details));
  process.exit(MISUSE);
}

function read(file: string): Reading {
  // npm runs a script in the project's folder, and notes where it was called from.
  const path = resolve(process.env.INIT_CWD ?? ".", file);
  let bytes: Uint8Array;
  try {
    if (statSync(path).size > MAX_BYTES) return tooLarge();
    bytes = readFileSync(path);
  } catch (error) {
    stop("unreadable", { file, cause: causeOf(error) });
  }
  return readCards(bytes, shippedVocabulary(language));
}

const [file, ...extra] = positionals;
const knownLanguage = values.lang === undefined || isOneOf(LANGUAGES, values.lang);
if (!file || !knownLanguage || extra.length || Object.keys(unknown).length) stop("usage");

const { cards, problems } = read(file);
for (const problem of [...problems, ...cautions(cards)]) {
  const { where, column, cause } = describe(problem, say);
  const place = column ? `${where}, ${column}` : where;
  console.error(say(`Workshop.command.${blocks(problem) ? "fault" : "note"}`, { place, cause }));
}
process.stdout.write(writeJson(cards));
process.exitCode = Number(problems.some(blocks));
