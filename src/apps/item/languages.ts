import { systemPath } from "../../foundry/system";
import { namesIn } from "../../workshop/strings";

let loaded: Promise<object[]> | undefined;

async function load(language: string): Promise<object> {
  const response = await fetch(systemPath(`lang/${language}.json`));
  return response.json();
}

/** The system's strings in English and in Polish. Foundry holds only the user's own, and people type in both. */
export const bothLanguages = (): Promise<object[]> =>
  (loaded ??= Promise.all(["en", "pl"].map(load)).catch((error: unknown) => {
    loaded = undefined;
    throw error;
  }));

export type NameGroup = "TraitName" | "SetName";

/** The shipped names of a group in the user's language, to suggest while typing. */
export const suggestions = (group: NameGroup): string[] =>
  namesIn([game.i18n.translations], group).flatMap((names) => Object.values(names));
