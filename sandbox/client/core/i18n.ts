import { DOCUMENTS, isDocumentName } from "../../common/document-types";
import { type Data, expandObject, flattenObject, getProperty, mergeObject } from "../../common/objects";
import { CONFIG, game } from "./globals";

/** A key that is both a string and a prefix breaks the whole file. */
async function readLanguageFile(path: string): Promise<Data> {
  try {
    const flat = flattenObject(await (await fetch(`systems/${game.system.id}/${path}`)).json());
    for (const key of Object.keys(flat)) {
      const prefixes = key.split(".").map((_, index, parts) => parts.slice(0, index).join("."));
      const clash = prefixes.find((prefix) => typeof flat[prefix] === "string");
      if (clash) throw new Error(`"${clash}" is both a string and the prefix of "${key}"`);
    }
    return expandObject(flat);
  } catch (error) {
    console.error(`Unable to load the language file ${path}: ${error}`);
    return {};
  }
}

async function readLanguage(lang: string): Promise<Data> {
  const paths = (game.system.languages ?? []).filter((language) => language.lang === lang).map(({ path }) => path);
  return (await Promise.all(paths.map(readLanguageFile))).reduce((all, file) => mergeObject(all, file), {});
}

/** Holds the system's strings only. Core's keys differ between generations, so none is offered. */
export class Localization {
  lang = "en";
  translations: Data = {};
  _fallback: Data = {};

  async initialize(): Promise<void> {
    this.lang = document.documentElement.lang = String(game.settings.get("core", "language"));
    this.translations = await readLanguage(this.lang);
    if (this.lang !== "en") this._fallback = await readLanguage("en");
    for (const name of Object.keys(DOCUMENTS).filter(isDocumentName)) {
      const { typeLabels } = CONFIG[name];
      for (const type of game.documentTypes[name] ?? []) typeLabels[type] ??= `TYPES.${name}.${type}`;
    }
  }

  has(key: string, fallback = true): boolean {
    const tables = fallback ? [this.translations, this._fallback] : [this.translations];
    return tables.some((table) => typeof getProperty(table, key) === "string");
  }

  localize(key: string): string {
    const text = getProperty(this.translations, key) ?? getProperty(this._fallback, key);
    return typeof text === "string" ? text : key;
  }

  /** Values are put in as they are, unescaped. */
  format(key: string, values: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name) => String(values[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
