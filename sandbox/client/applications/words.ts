import en from "../../lang/en.json";
import pl from "../../lang/pl.json";

export const LANGUAGES = { en: "English", pl: "Polski" };

/** The sandbox's own words. They stay out of `game.i18n`, where a system could come to lean on them. */
export function say(key: keyof typeof en, values: Record<string, unknown> = {}): string {
  const words: typeof en = document.documentElement.lang === "pl" ? pl : en;
  return words[key].replace(/{(\w+)}/g, (_, name) => String(values[name]));
}
