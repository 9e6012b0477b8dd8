// `npm run balance`: measures the shipped cards and fights. With `--write` it also refreshes docs/balance.md.
import { readFileSync, writeFileSync } from "node:fs";
import { pointlessFaces, poorPurchases, rateCards } from "./balance/cards";
import { isWellPitched, playFights, summarise } from "./balance/fights";
import { cardsTable, fightsTable } from "./balance/report";
import { loadContent } from "./build/content";

const [FIGHTS, SEED] = [1000, 1];
const [PAGE, FIRST_HEADING] = ["docs/balance.md", "## Fight results"];

const content = loadContent().en;
const cards = rateCards(content);
const fights = [...content.encounters].map(([identifier, encounter]) => ({
  identifier,
  name: encounter.name,
  summary: summarise(playFights(content, encounter, FIGHTS, SEED)),
}));

const report = [
  FIRST_HEADING,
  `${FIGHTS} fights each, from seed ${SEED}.`,
  fightsTable(fights.map(({ name, summary }) => [name, summary])),
  "## Card results",
  cardsTable(cards),
].join("\n\n");
console.log(report);
if (process.argv.includes("--write")) {
  writeFileSync(PAGE, `${readFileSync(PAGE, "utf8").split(FIRST_HEADING)[0]}${report}\n`);
}

const pitched = fights.some(({ identifier, summary }) => identifier === "standard" && isWellPitched(summary));
const faults = [
  ...pointlessFaces(cards).map((face) => `${face} is outdone by its other side.`),
  ...poorPurchases(cards).map((face) => `${face} is outdone by a standard card.`),
  ...(pitched ? [] : ["The standard fight is not won 75 to 95% of the time in 3 to 6 rounds."]),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
