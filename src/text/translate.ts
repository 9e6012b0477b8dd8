import { userLanguage } from "../foundry/languages";
import type { Details } from "../rules";

const PREFIX = "ANIMUSZ.";

/** By language and count. Asking the browser takes longer than the rest of a sentence. */
const pluralForms: Record<string, string> = {};

function pluralForm(count: number): string {
  const language = userLanguage();
  return (pluralForms[`${language} ${count}`] ??= new Intl.PluralRules(language).select(Math.abs(count)));
}

export const hasText = (key: string): boolean => game.i18n.has(PREFIX + key);

/** A whole group of strings. A language that the system lacks has them only in Foundry's English fallback. */
export function stringsAt(group: string): Record<string, string> {
  const groupIn = (strings: unknown): unknown => foundry.utils.getProperty(Object(strings), PREFIX + group);
  return Object(groupIn(game.i18n.translations) ?? groupIn(Reflect.get(game.i18n, "_fallback")));
}

/** Foundry answers an unknown key with the key. */
function sentenceAt(key: string): string | undefined {
  const path = PREFIX + key;
  const sentence = game.i18n.localize(path);
  return sentence === path ? undefined : sentence;
}

/**
 * The sentence at `ANIMUSZ.<key>`, as plain text, with each `{name}` filled in.
 * Where the key holds plural forms, `details.count` picks one.
 */
export function t(key: string, details: Details = {}): string {
  const { count } = details;
  const sentence = (typeof count === "number" && sentenceAt(`${key}.${pluralForm(count)}`)) || sentenceAt(key);
  if (sentence === undefined) console.error(`Animusz | There is no text for ${PREFIX}${key}.`);
  return (sentence ?? PREFIX + key).replace(/{(\w+)}/g, (blank, name: string) => String(details[name] ?? blank));
}

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const listText = (items: readonly string[]): string => game.i18n.getListFormatter().format(items);

/** By digits. Making a format takes far longer than using one. */
const numberFormats: Intl.NumberFormat[] = [];

const number = (value: number, digits = 0): string =>
  (numberFormats[digits] ??= new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: digits })).format(value);

export const threatText = (threat: number): string =>
  threat ? t("Forecast.threat", { threat: number(threat, 1) }) : t("Forecast.unrated");

/** A chance in words. It never rounds to an impossibility or a certainty that it is not. */
export function chanceText(chance: number): string {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? "0%" : "100%";
  if (chance < 1e-9) return t("Chance.negligible");
  if (chance < 0.01) return t("Chance.oneIn", { n: number(1 / chance) });
  return chance > 0.999 ? `>${number(99.9, 1)}%` : `${number(chance * 100, 1)}%`;
}
