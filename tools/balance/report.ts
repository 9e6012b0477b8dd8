// The balance figures as Markdown tables.
import { STANCES } from "../../src/rules";
import type { Rated } from "./cards";
import type { Summary } from "./fights";
import { MEASURE_NAMES } from "./measures";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const figure = (value: number): string => (Math.abs(value) < 0.05 ? "" : value.toFixed(1));

function table(head: string[], rows: string[][]): string {
  const widths = head.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]): string =>
    `| ${widths.map((width, i) => (cells[i] ?? "").padEnd(width)).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

export const fightsTable = (fights: [name: string, summary: Summary][]): string =>
  table(
    ["Encounter", "Won", "Mean rounds", "Over in 3 to 6", "Heroes fallen"],
    fights.map(([name, { winRate, meanRounds, inTime, meanFallen }]) => [
      name,
      percent(winRate),
      meanRounds.toFixed(1),
      percent(inTime),
      meanFallen.toFixed(1),
    ]),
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
