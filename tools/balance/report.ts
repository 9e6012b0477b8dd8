// The balance figures as Markdown tables.
import { STANCES, sum } from "../../src/rules";
import type { Forecast } from "../../src/simulation/forecast";
import type { Rated } from "./cards";
import { isOpen } from "./criteria";
import type { Comparison } from "./criteria";
import { WAYS } from "./fights";
import type { Played } from "./fights";
import { MEASURE_NAMES } from "./measures";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const figure = (value: number): string => (Math.abs(value) < 0.05 ? "" : value.toFixed(1));

function table(head: string[], rows: string[][]): string {
  const widths = head.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]): string =>
    `| ${widths.map((width, i) => (cells[i] ?? "").padEnd(width)).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

export function fightsTable(fights: readonly Played[]): string {
  const cell = (fight: Played, text: (forecast: Forecast) => string): string =>
    WAYS.map((way) => text(fight[way])).join(" / ");
  return table(
    ["Fight", "Evening", "Won", "Rounds", "Strain", "Fallen"],
    fights.map((fight) => [
      fight.encounter.name + (fight.boss ? " (boss)" : "") + (isOpen(fight) ? " ★" : ""),
      String(fight.encounter.evening),
      cell(fight, ({ won }) => percent(won)),
      cell(fight, ({ rounds }) => rounds.toFixed(1)),
      cell(fight, ({ strain }) => strain.toFixed(1)),
      cell(fight, ({ falls }) => sum(falls).toFixed(1)),
    ]),
  );
}

export const stancesTable = ({ fights, lead, better, strain, rounds }: Comparison): string =>
  table(
    [`Over the ${fights} open fights`, "Green", "Red", "Free choice"],
    [
      ["Lead over the better colour", "", "", `${(100 * lead).toFixed(1)} points`],
      ["The better colour in", String(better.green), String(better.red)],
      ["Strain", strain.green.toFixed(2), strain.red.toFixed(2)],
      ["Rounds", rounds.green.toFixed(2), rounds.red.toFixed(2)],
    ],
  );

export const threatsTable = (threats: readonly { name: string; threat: number }[]): string =>
  table(
    ["Opponent", "Threat"],
    threats.toSorted((a, b) => a.threat - b.threat).map(({ name, threat }) => [name, threat.toFixed(1)]),
  );

export const cardsTable = (cards: readonly Rated[]): string =>
  table(
    ["Card", "Face", ...MEASURE_NAMES.map((name) => name.charAt(0).toUpperCase() + name.slice(1))],
    cards.flatMap((rated) =>
      STANCES.map((stance) => [
        stance === "conservative" ? rated.card.name : "",
        stance === "conservative" ? "green" : "red",
        ...MEASURE_NAMES.map((name) => (name === "chance" ? percent : figure)(rated[stance][name])),
      ]),
    ),
  );
