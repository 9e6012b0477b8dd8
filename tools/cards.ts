// Reads a card table or JSON with the workshop's parser: npm run -s cards -- [OPTIONS] FILE
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { causeOf, isOneOf, keysOf } from "../src/rules";
import type { Details } from "../src/rules";
import { cautions } from "../src/workshop/cautions";
import { fileContents, tooLarge } from "../src/workshop/contents";
import type { Contents } from "../src/workshop/contents";
import { ENCODINGS, isUnicode } from "../src/workshop/decode";
import type { Encoding } from "../src/workshop/decode";
import { describe } from "../src/workshop/describe";
import { meaningOf } from "../src/workshop/header";
import { MAX_BYTES } from "../src/workshop/limits";
import { blocks } from "../src/workshop/problems";
import { readCards } from "../src/workshop/read";
import { stringAt } from "../src/workshop/strings";
import { writeJson } from "../src/workshop/write";
import { shippedVocabulary } from "./cards-vocabulary";
import { LANGUAGES, readStrings } from "./build/languages";

const MISUSE = 2;

const { values, positionals } = parseArgs({
  options: { lang: { type: "string" }, encoding: { type: "string" }, column: { type: "string", multiple: true } },
  strict: false,
});
const { lang = process.env.LC_ALL || process.env.LANG, encoding, column: columns = [], ...unknown } = values;
const language = String(lang).startsWith("pl") ? "pl" : "en";
const strings = readStrings(language);

const say = (key: string, details: Details = {}): string =>
  stringAt(strings, key).replace(/{(\w+)}/g, (blank, name: string) => String(details[name] ?? blank));

function stop(key: string, details?: Details): never {
  console.error(say(`Workshop.command.${key}`, details));
  process.exit(MISUSE);
}

/** An encoding by the name that the workshop shows, or by one that browsers know, such as `cp1250` or `latin2`. */
function encodingNamed(name: string): Encoding {
  const bare = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");
  const labels = keysOf(ENCODINGS);
  try {
    const label = labels.find((each) => bare(ENCODINGS[each].name) === bare(name)) ?? new TextDecoder(name).encoding;
    if (isOneOf(labels, label)) return label;
  } catch {
    // Refused below, like a real encoding that the workshop does not offer.
  }
  stop("badEncoding", { name, choices: labels.join(", ") });
}

async function open(file: string, chosen?: Encoding): Promise<Contents> {
  // npm runs a script in the project's folder, and notes where it was called from.
  const path = resolve(process.env.INIT_CWD ?? ".", file);
  try {
    return statSync(path).size > MAX_BYTES ? tooLarge() : fileContents(readFileSync(path), chosen);
  } catch (error) {
    stop("unreadable", { file, cause: causeOf(error) });
  }
}

const [file, ...extra] = positionals;
const knownLanguage = values.lang === undefined || isOneOf(LANGUAGES, values.lang);
if (!file || !knownLanguage || encoding === true || extra.length || Object.keys(unknown).length) stop("usage");

const contents = await open(file, encoding ? encodingNamed(encoding) : undefined);
const words = shippedVocabulary(language);
const mapped = new Map<string, string>();
for (const pair of [columns].flat().map(String)) {
  const [, title = "", header = ""] = /^(.+)=(.+)$/.exec(pair) ?? [];
  if (!meaningOf(header, words)) stop("badColumn", { pair });
  mapped.set(title.trim(), header);
}

const { cards, problems } = readCards(contents, words, mapped);
if (contents.encoding && !isUnicode(contents.encoding)) {
  console.error(say("Workshop.command.readAs", { encoding: ENCODINGS[contents.encoding].name }));
}
for (const { blocking, where, column, cause } of describe([...problems, ...cautions(cards)], say)) {
  const place = column ? `${where}, ${column}` : where;
  console.error(say(`Workshop.command.${blocking ? "fault" : "note"}`, { place, cause }));
}
process.stdout.write(writeJson(cards));
process.exitCode = Number(problems.some(blocks));
