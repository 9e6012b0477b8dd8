// Reads the YAML under packs/. Every complaint names the file and the place in it.
import { existsSync, readdirSync } from "node:fs";
import { causeOf, isOneOf } from "../../../src/rules";
import { LANGUAGES } from "../languages";
import type { Language } from "../languages";
import { readYaml } from "../yaml";

type Data = Record<string, unknown>;

const IDENTIFIER = /^[a-z0-9]+(-[a-z0-9]+)*$/;

const isData = (value: unknown): value is Data => typeof value === "object" && value !== null && !Array.isArray(value);

/** A YAML mapping, read in one language. It notes what was read, so that a misspelt key cannot pass unnoticed. */
export class Source {
  readonly #unread: Set<string>;
  readonly #children: Source[] = [];

  constructor(
    readonly where: string,
    readonly data: Data,
    readonly language: Language,
  ) {
    this.#unread = new Set(this.keys);
  }

  get keys(): string[] {
    return Object.keys(this.data);
  }

  fail(problem: string): never {
    throw new Error(`${this.where}: ${problem}.`);
  }

  has(key: string): boolean {
    return key in this.data;
  }

  #take(key: string, fallback?: unknown): unknown {
    this.#unread.delete(key);
    return this.data[key] ?? fallback ?? this.fail(`"${key}" is missing`);
  }

  word(key: string, fallback?: string): string {
    const value = this.#take(key, fallback);
    return typeof value === "string" ? value : this.fail(`"${key}" must be a string`);
  }

  words(key: string): string[] {
    const value = this.#take(key, []);
    return Array.isArray(value) ? value.map(String) : this.fail(`"${key}" must be a list`);
  }

  number(key: string, fallback?: number): number {
    const value = this.#take(key, fallback);
    return typeof value === "number" ? value : this.fail(`"${key}" must be a number`);
  }

  flag(key: string): boolean {
    const value = this.#take(key, false);
    return typeof value === "boolean" ? value : this.fail(`"${key}" must be true or false`);
  }

  among<Option extends string>(options: readonly Option[], word: string | undefined): Option {
    return isOneOf(options, word) ? word : this.fail(`"${word}" is not one of ${options.join(", ")}`);
  }

  choice<Option extends string>(key: string, options: readonly Option[]): Option {
    return this.among(options, this.word(key));
  }

  /** Text for people, written `{ en, pl }`. */
  text(key: string): string {
    const value = this.#take(key);
    const texts = isData(value) ? value : {};
    const missing = LANGUAGES.find((language) => typeof texts[language] !== "string" || !texts[language].trim());
    if (missing) this.fail(`"${key}" has no translation into ${missing}`);
    const stray = Object.keys(texts).find((language) => !isOneOf(LANGUAGES, language));
    if (stray) this.fail(`"${key}" has the unknown language "${stray}"; quote a text that holds a comma`);
    return String(texts[this.language]).trim();
  }

  maybeText(key: string): string {
    return this.has(key) ? this.text(key) : "";
  }

  /** A nested mapping, laid over the one under `shared`. */
  group(key: string, shared?: string): Source {
    const [base, own] = [shared ? this.#take(shared, {}) : {}, this.#take(key, {})];
    if (!isData(base) || !isData(own)) this.fail(`"${key}" must be a mapping`);
    const child = new Source(`${this.where} > ${key}`, { ...base, ...own }, this.language);
    this.#children.push(child);
    return child;
  }

  refuseUnread(): void {
    for (const key of this.#unread) this.fail(`"${key}" is not a known key`);
    for (const child of this.#children) child.refuseUnread();
  }
}

export function readFile(path: string, language: Language): Source {
  try {
    return new Source(path, { ...(readYaml(path) as Data) }, language);
  } catch (cause) {
    throw new Error(`${path}: ${causeOf(cause)}`, { cause });
  }
}

function filesOf(path: string): string[] {
  if (!existsSync(path)) return [`${path}.yml`];
  const files = readdirSync(path).filter((file) => file.endsWith(".yml"));
  return files.sort().map((file) => `${path}/${file}`);
}

/** The entries of `<path>.yml`, or of every file in the folder `<path>`, by identifier and in each language. */
export function readEntries(path: string): Record<Language, Map<string, Source>> {
  const entries = { en: new Map<string, Source>(), pl: new Map<string, Source>() };
  for (const file of filesOf(path).map((name) => readFile(name, "en"))) {
    for (const identifier of file.keys) {
      const entry = file.group(identifier);
      if (!IDENTIFIER.test(identifier)) entry.fail("an identifier is written in lower case, with hyphens");
      const earlier = entries.en.get(identifier);
      if (earlier) entry.fail(`duplicate id, first used at ${earlier.where}`);
      for (const language of LANGUAGES)
        entries[language].set(identifier, new Source(entry.where, entry.data, language));
    }
  }
  return entries;
}
