// The workshop on the command line.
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
import { fold } from "../src/workshop/fold";
import { meaningOf } from "../src/workshop/header";
import { KINDS } from "../src/workshop/kinds";
import type { Kind } from "../src/workshop/kinds";
import { headerWords } from "../src/workshop/layout";
import { MAX_BYTES } from "../src/workshop/limits";
import { blocks } from "../src/workshop/problems";
import { readCards } from "../src/workshop/read";
import { stringAt } from "../src/workshop/strings";
import { isItem } from "../src/workshop/table-item";
import type { Vocabulary } from "../src/workshop/vocabulary";
import { delimiterIn, writeCsv, writeJson } from "../src/workshop/write";
import { shippedVocabulary } from "./cards-vocabulary";
import { LANGUAGES, readStrings } from "./build/languages";

const MISUSE = 2;

export interface Outcome {
  status: number;
  output: string;
  /** For standard error. */
  messages: string[];
}

/** Wrong arguments. Its message is a key under `Workshop.command`. */
class Misuse extends Error {
  constructor(
    key: string,
    readonly details: Details = {},
  ) {
    super(key);
  }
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
  throw new Misuse("badEncoding", { name, choices: labels.join(", ") });
}

/** A kind by its identifier, or by its name in the window in either language. */
function kindNamed(name: string): Kind {
  const namesOf = (kind: Kind): string[] =>
    LANGUAGES.map((each) => stringAt(readStrings(each), `Workshop.kind.${kind}`));
  const kind = KINDS.find((each) => each === name || namesOf(each).map(fold).includes(fold(name)));
  if (!kind) throw new Misuse("badKind", { name, choices: KINDS.join(", ") });
  return kind;
}

async function open(file: string, chosen?: Encoding): Promise<Contents> {
  // npm runs a script in the project's folder, and notes where it was called from.
  const path = resolve(process.env.INIT_CWD ?? ".", file);
  try {
    return statSync(path).size > MAX_BYTES ? tooLarge() : fileContents(readFileSync(path), chosen);
  } catch (error) {
    throw new Misuse("unreadable", { file, cause: causeOf(error) });
  }
}

const columnMap = (pairs: readonly string[], words: Vocabulary): Map<string, string> =>
  new Map(
    pairs.map((pair) => {
      const [, title = "", header = ""] = /^(.+)=(.+)$/.exec(pair) ?? [];
      if (!meaningOf(header, headerWords("gear", words))) throw new Misuse("badColumn", { pair });
      return [title.trim(), header];
    }),
  );

const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
const OPTIONS = { lang: text, encoding: text, kind: text, csv: flag, column: { ...text, multiple: true } } as const;

export async function cardsCommand(args: string[], vocabularyIn = shippedVocabulary): Promise<Outcome> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, strict: false });
  const { lang = process.env.LC_ALL || process.env.LANG, encoding, kind, csv, column = [], ...unknown } = values;
  const language = String(lang).startsWith("pl") ? "pl" : "en";
  const strings = readStrings(language);
  const say = (key: string, details: Details = {}): string =>
    stringAt(strings, key).replace(/{(\w+)}/g, (blank, name: string) => String(details[name] ?? blank));

  try {
    const [file, ...extra] = positionals;
    const knownLanguage = values.lang === undefined || isOneOf(LANGUAGES, values.lang);
    if (!file || !knownLanguage || encoding === true || kind === true || extra.length || Object.keys(unknown).length) {
      throw new Misuse("usage");
    }
    const chosen = kind ? kindNamed(kind) : undefined;
    const contents = await open(file, encoding ? encodingNamed(encoding) : undefined);
    const words = vocabularyIn(language);
    const { cards, problems } = readCards(contents, words, columnMap([column].flat().map(String), words), chosen);
    const messages = describe([...problems, ...cautions(cards)], say).map(
      ({ blocking, where, column: header, cause }) =>
        say(`Workshop.command.${blocking ? "fault" : "note"}`, {
          place: header ? `${where}, ${header}` : where,
          cause,
        }),
    );
    if (contents.encoding && !isUnicode(contents.encoding)) {
      messages.unshift(say("Workshop.command.readAs", { encoding: ENCODINGS[contents.encoding].name }));
    }
    const status = Number(problems.some(blocks));
    if (!csv) return { status, messages, output: writeJson(cards) };
    if (new Set(cards.map(isItem)).size > 1) throw new Misuse("mixedKinds");
    return { status, messages, output: status ? "" : writeCsv(cards, words, delimiterIn(language)) };
  } catch (error) {
    if (!(error instanceof Misuse)) throw error;
    return { status: MISUSE, output: "", messages: [say(`Workshop.command.${error.message}`, error.details)] };
  }
}
