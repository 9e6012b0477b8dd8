// The cell that holds costs: `fortune 2; 3 Life; Bag of Salt`. One that cannot be read does not block the file, since a
// table may have a column of that name for its author's own prices.
import { COST_KINDS, EFFECTS, isSigned, MAX_AMOUNT, newCost, same } from "../rules";
import type { Effect } from "../rules";
import { fold } from "./fold";
import type { Report } from "./problems";
import { split, wholeNumber } from "./syntax";
import type { Vocabulary } from "./vocabulary";

const SIGN = "[+‐-―−-]";
/** A name may hold digits, so the phrase is tried whole, then with a count after the name, then with one before it. */
const FORMS = [
  /^(?<name>.+)$/,
  new RegExp(`^(?<name>.+?)(?:(?::? (?:[x×] ?)?)|×|(?=${SIGN}))(?<count>(?:${SIGN} ?)?\\d+)$`),
  new RegExp(`^(?<count>${SIGN}?\\d+)(?: ?[x×])? (?<name>.+)$`),
];

function costNamed(name: string, words: Vocabulary): Effect | undefined {
  const plain = words.cost.read(name);
  if (plain) return newCost(plain, 1);
  return COST_KINDS.flatMap((kind) => {
    const sort = EFFECTS[kind].names;
    const subject = sort && words.subjects.identify(sort, name);
    return subject ? newCost(kind, 1, subject) : [];
  })[0];
}

/** `fortune −2` and `stress +1` are costs. With the other sign they would be gains. */
function isGain({ kind }: Effect, count: string): boolean {
  if (!isSigned(kind)) return false;
  return count.startsWith(EFFECTS[kind].helps ? "+" : "-");
}

function understand(phrase: string, words: Vocabulary): Effect | undefined {
  return FORMS.flatMap((form) => {
    const { name = "", count = "1" } = form.exec(phrase.replace(/\s+/g, " "))?.groups ?? {};
    const [cost, amount] = [costNamed(name, words), wholeNumber(fold(count))];
    if (!cost || amount === undefined || isGain(cost, fold(count))) return [];
    return newCost(cost.kind, amount, cost.subject);
  })[0];
}

export function readCosts(cell: string, words: Vocabulary, report: Report): Effect[] {
  if (wholeNumber(fold(cell)) === 0) return [];
  const phrases = split(cell, /[;\n]/g).flatMap((phrase) =>
    understand(phrase, words) ? phrase : split(phrase, /(?<!\d),|,(?!\d)/g),
  );
  return phrases.flatMap((phrase) => {
    const cost = understand(phrase, words);
    if (cost && cost.amount <= MAX_AMOUNT) return cost.amount ? cost : [];
    report("costUnread", { value: phrase, choices: words.cost.all, max: MAX_AMOUNT });
    return [];
  });
}

function writeCost(cost: Effect, words: Vocabulary): string {
  const { kind, amount, subject = "" } = cost;
  const sort = EFFECTS[kind].names;
  if (!sort) return `${words.cost.write(kind)} ${amount}`;
  const byName = `${words.subjects.nameOf(sort, subject)} ${amount}`;
  // A name that two things share, or that is a word of the table, would be read back as something else.
  const readBack = readCosts(byName, words, () => undefined);
  return same(readBack, [cost]) ? byName : `${subject} ${amount}`;
}

export const writeCosts = (costs: readonly Effect[], words: Vocabulary): string =>
  costs.map((cost) => writeCost(cost, words)).join("; ");
