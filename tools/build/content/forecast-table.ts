// What the simulator makes of a fight, as a table in the sources' markup.
import type { Language } from "../languages";
import type { Encounter } from "./types";

const WORDS = {
  en: {
    head: "Forecast | Fights won | Rounds | Heroes fallen",
    who: (evening: number) => `The four ready heroes on evening ${evening}, rested, fighting to the end`,
  },
  pl: {
    head: "Prognoza | Wygrane walki | Rundy | Ilu bohaterów pada",
    who: (evening: number) => `Czworo gotowych bohaterów, wieczór ${evening}., wypoczęci, walka do końca`,
  },
};

/** Nothing for a fight that `npm run balance` has yet to play, since that tool must load the packs first. */
export function forecastTable({ evening, forecast }: Encounter, language: Language): string {
  if (!forecast) return "";
  const { head, who } = WORDS[language];
  const percent = (share: number): number => Math.round(share * 100);
  const mean = (value: number): string =>
    value.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const won = `${percent(forecast.won)}% ± ${Math.max(1, percent(forecast.margin))}`;
  return `| ${head}\n| ${who(evening)} | ${won} | ${mean(forecast.rounds)} | ${mean(forecast.fallen)}`;
}
