// A forecast as its window shows it.
import type { Forecast } from "../../simulation/forecast";
import { t } from "../../text/translate";

export interface ForecastView {
  won: string;
  margin: string;
  tone: "good" | "accent" | "bad";
  length: string;
  /** Heights are in hundredths of the tallest column. */
  columns: { round: number; won: number; lost: number; label: string }[];
  heroes: { name: string; width: number; falls: string }[];
}

const percent = (share: number): number => Math.round(100 * share);

/** Fights that all ended alike prove no certainty. */
const shareText = (share: number): string =>
  percent(share) === 100 ? ">99%" : percent(share) === 0 ? "<1%" : `${percent(share)}%`;

/** The length by which this share of the fights is over. */
function overBy({ lengths }: Forecast, share: number): number {
  let ended = 0;
  return 1 + lengths.findIndex(({ won, lost }) => (ended += won + lost) >= share);
}

/** `names` are those of the heroes, in the order of the lineup. */
export function forecastView(forecast: Forecast, names: readonly string[]): ForecastView {
  const { won, margin, fights, lengths, falls } = forecast;
  const [from, to] = [overBy(forecast, 0.1), overBy(forecast, 0.9)];
  const tallest = Math.max(...lengths.map((length) => length.won + length.lost));
  return {
    won: shareText(won),
    margin: t("Forecast.margin", { count: Math.max(1, percent(margin)), fights }),
    tone: won >= 0.75 ? "good" : won >= 0.5 ? "accent" : "bad",
    length: from === to ? t("Count.rounds", { count: to }) : t("Forecast.rounds", { from, count: to }),
    columns: lengths.map((length, index) => ({
      round: index + 1,
      won: percent(length.won / tallest),
      lost: percent(length.lost / tallest),
      label: t("Forecast.column", { round: index + 1, won: shareText(length.won), lost: shareText(length.lost) }),
    })),
    heroes: names
      .map((name, index) => ({ name, width: percent(falls[index] ?? 0), falls: shareText(falls[index] ?? 0) }))
      .sort((a, b) => b.width - a.width),
  };
}
