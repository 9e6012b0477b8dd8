// What the shipped fights must show. docs/balance.md lists it.
import { sum } from "../../src/rules";
import type { Forecast } from "../../src/simulation/forecast";
import type { Played } from "./fights";

type Figures = Pick<Forecast, "won" | "rounds" | "strain">;
export type Judged = Pick<Played, "identifier" | "boss"> &
  Record<"conservative" | "reckless" | "free", Figures> & { encounter: { evening: number } };

const isBetween = (value: number, least: number, most: number): boolean => least <= value && value <= most;

/** How the stances compare over the fights whose outcome is open. */
export interface Comparison {
  fights: number;
  /** By how much free choice beats the better colour of each fight, on average. */
  lead: number;
  /** In how many fights each colour wins more often than the other. */
  better: { green: number; red: number };
  strain: { green: number; red: number };
  rounds: { green: number; red: number };
}

export const isOpen = ({ free }: Judged): boolean => isBetween(free.won, 0.5, 0.95);

export function compareStances(all: readonly Judged[]): Comparison {
  const open = all.filter(isOpen);
  const mean = (of: (fight: Judged) => number): number => sum(open.map(of)) / open.length;
  const means = (figure: keyof Figures): Comparison["strain"] => ({
    green: mean(({ conservative }) => conservative[figure]),
    red: mean(({ reckless }) => reckless[figure]),
  });
  return {
    fights: open.length,
    lead: mean(({ free, conservative, reckless }) => free.won - Math.max(conservative.won, reckless.won)),
    better: {
      green: open.filter(({ conservative, reckless }) => conservative.won > reckless.won).length,
      red: open.filter(({ conservative, reckless }) => reckless.won > conservative.won).length,
    },
    strain: means("strain"),
    rounds: means("rounds"),
  };
}

const unmet = (criteria: [holds: boolean, fault: string][]): string[] =>
  criteria.flatMap(([holds, fault]) => (holds ? [] : fault));

export const stanceFaults = ({ fights, lead, better, strain, rounds }: Comparison): string[] =>
  unmet([
    [lead >= 0.05, "Free choice does not beat the better colour by 5 points on average."],
    [3 * better.green >= fights, "Green is the better colour in less than a third of the open fights."],
    [3 * better.red >= fights, "Red is the better colour in less than a third of the open fights."],
    [strain.green < strain.red, "Always green does not end with less strain than always red."],
    [rounds.red < rounds.green, "Always red does not take fewer rounds than always green."],
  ]);

export function pitchFaults({
  identifier,
  boss,
  encounter,
  free,
}: Omit<Judged, "conservative" | "reckless">): string[] {
  const standard = identifier === "standard";
  return unmet([
    [!(boss || standard) || isBetween(free.rounds, 3, 6), `${identifier} does not last 3 to 6 rounds.`],
    [!standard || isBetween(free.won, 0.75, 0.95), `${identifier} is not won 75 to 95% of the time.`],
    [encounter.evening < 2 || isBetween(free.won, 0.6, 0.95), `${identifier} is not won 60 to 95% of the time.`],
  ]);
}
