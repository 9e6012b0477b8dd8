// What `npm run balance -- --write` has stored, so that the build plays no fight.
import { readFileSync } from "node:fs";
import type { Content, StoredForecast } from "./types";

export interface StoredForecasts {
  /** By opponent. */
  threats: Record<string, number>;
  /** By encounter. `of` says which fight was played. */
  fights: Record<string, StoredForecast & { of: string }>;
}

export const forecastsPath = (root = "packs"): string => `${root}/forecasts.json`;

export const fightSignature = ({ foes, evening }: { foes: string[]; evening: number }): string =>
  [`evening ${evening}`, ...[...new Set(foes)].map((foe) => `${foes.filter((one) => one === foe).length} ${foe}`)].join(
    ", ",
  );

/** An encounter that has changed since it was played gets no forecast. */
export function addForecasts(content: Content, root: string): void {
  const { threats, fights }: StoredForecasts = JSON.parse(readFileSync(forecastsPath(root), "utf8"));
  for (const [identifier, { system }] of content.opponents) system.threat = threats[identifier] ?? 0;
  for (const [identifier, encounter] of content.encounters) {
    const stored = fights[identifier];
    if (stored?.of === fightSignature(encounter)) encounter.forecast = stored;
  }
}
