import { systemPath } from "./system";

export const LANGUAGES = ["en", "pl"] as const;

/** Foundry falls back on English for a language that the system lacks. */
export const userLanguage = (): (typeof LANGUAGES)[number] => (game.i18n.lang === "pl" ? "pl" : "en");

/** The user's alphabetical order. */
export const compareText = (a: string, b: string): number => a.localeCompare(b, game.i18n.lang);

export const byName = (a: { name: string }, b: { name: string }): number => compareText(a.name, b.name);

let loaded: Promise<object[]> | undefined;

async function load(language: string): Promise<object> {
  const response = await fetch(systemPath(`lang/${language}.json`));
  return response.json();
}

/** The system's strings in English and in Polish. Foundry holds only the user's own, and people type in both. */
export const bothLanguages = (): Promise<object[]> =>
  (loaded ??= Promise.all(LANGUAGES.map(load)).catch((error: unknown) => {
    loaded = undefined;
    throw error;
  }));
