// `npm run balance`: measures the shipped cards and fights. With `--write` it also stores the figures.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { sum } from "../src/rules";
import { pointlessFaces, poorPurchases, rateCards } from "./balance/cards";
import { compareStances, pitchFaults, stanceFaults } from "./balance/criteria";
import { playEncounters, rateOpponent, rosterOf } from "./balance/fights";
import { cardsTable, fightsTable, stancesTable, threatsTable } from "./balance/report";
import { loadContent } from "./build/content";
import { fightSignature, forecastsPath } from "./build/content/forecasts";
import type { StoredForecasts } from "./build/content/forecasts";

const FIGHTS = 1000;
const [PAGE, FIRST_HEADING] = ["docs/balance.md", "## Fight results"];

const { values } = parseArgs({ options: { write: { type: "boolean" }, seed: { type: "string", default: "100" } } });
if (!/^\d{1,9}$/.test(values.seed)) throw new Error(`The seed must be a whole number, not "${values.seed}".`);

const content = loadContent().en;
const [cards, roster] = [rateCards(content), rosterOf(content)];
const fights = playEncounters(roster, content.encounters, FIGHTS, Number(values.seed));
const stances = compareStances(fights);
const threats = [...content.opponents].map(([identifier, { name }]) => {
  return { identifier, name, threat: rateOpponent(roster, identifier) };
});

const report = [
  FIRST_HEADING,
  `${FIGHTS} fights for each figure, from seed ${values.seed}. A share won is exact to about 3 points. Each cell gives always green, always red and free choice. A star marks an open fight.`,
  fightsTable(fights),
  stancesTable(stances),
  "## Threat ratings",
  threatsTable(threats),
  "## Card results",
  cardsTable(cards),
].join("\n\n");
console.log(report);

if (values.write) {
  const rounded = (value: number): number => Number(value.toFixed(3));
  const stored: StoredForecasts = {
    threats: Object.fromEntries(threats.map(({ identifier, threat }) => [identifier, threat])),
    fights: {},
  };
  for (const { identifier, encounter, free } of fights) {
    const [margin, fallen] = [rounded(free.margin), rounded(sum(free.falls))];
    stored.fights[identifier] = { of: fightSignature(encounter), won: free.won, margin, rounds: free.rounds, fallen };
  }
  writeFileSync(forecastsPath(), `${JSON.stringify(stored, null, 2)}\n`);
  writeFileSync(PAGE, `${readFileSync(PAGE, "utf8").split(FIRST_HEADING)[0]}${report}\n`);
}

const faults = [
  ...stanceFaults(stances),
  ...fights.flatMap(pitchFaults),
  ...pointlessFaces(cards).map((face) => `${face} is outdone by its other side.`),
  ...poorPurchases(cards).map((face) => `${face} is outdone by a standard card.`),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
