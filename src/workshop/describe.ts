// Problems in words. One that repeats is said once, with its rows.
import type { Details } from "../rules";
import { blocks } from "./problems";
import type { Problem } from "./problems";

const QUOTED_LENGTH = 80;
/** Up to this many different values in a column each get a message of their own. */
const SAID_APART = 3;
const VALUES_QUOTED = 10;
/** More runs of rows than this would not fit where the place is shown, and follow the cause. */
const RUNS_IN_PLACE = 3;

type Translate = (key: string, details: Details) => string;

export interface Message {
  blocking: boolean;
  where: string;
  column: string;
  cause: string;
}

function shortened(value: unknown): string {
  const text = String(value ?? "").replace(/\s+/g, " ");
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}

type Group = [Problem, ...Problem[]];

function groupBy(problems: readonly Problem[], keyOf: (problem: Problem) => unknown): Group[] {
  const groups = new Map<unknown, Group>();
  for (const problem of problems) {
    const key = keyOf(problem);
    if (!groups.get(key)?.push(problem)) groups.set(key, [problem]);
  }
  return [...groups.values()];
}

/** `2–5`, `9` */
function runsOf(numbers: readonly number[]): string[] {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const last = runs.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([from, to]) => (from === to ? String(from) : `${from}–${to}`));
}

function messageOf(group: Group, translate: Translate): Message {
  const [first] = group;
  const say = (key: string, details: Details): string => translate(`Workshop.${key}`, details);
  const places = [...new Set(group.flatMap(({ rows = [], card }) => card ?? rows))].sort((a, b) => a - b);
  const [value = "", ...others] = new Set(group.map(({ details }) => shortened(details.value)));
  const sentences = [say(`problem.${first.reason}`, { ...first.details, value })];
  if (others.length) {
    const quoted = others.slice(0, VALUES_QUOTED).map((other) => say("quoted", { value: other }));
    const more = others.length - quoted.length;
    sentences.push(say(more ? "likewiseAndMore" : "likewise", { values: quoted.join(", "), more }));
  }
  const runs = runsOf(places);
  const unit = first.card ? "cards" : "rows";
  const form = ["", "single", "pair"][places.length] ?? (runs.length > RUNS_IN_PLACE ? "total" : "list");
  const details = { first: places[0] ?? 0, second: places[1] ?? 0, list: runs.join(", "), total: places.length };
  if (form === "total") sentences.push(`${say(`place.${unit}.list`, details)}.`);
  return {
    blocking: blocks(first),
    where: say(form ? `place.${unit}.${form}` : "place.file", details),
    column: shortened(first.column),
    cause: sentences.join(" "),
  };
}

/** In the words that `translate` has under `Workshop`. */
export const describe = (problems: readonly Problem[], translate: Translate): Message[] =>
  groupBy(problems, ({ reason, column, details }) => JSON.stringify([reason, column, { ...details, value: 0 }]))
    .flatMap((alike) => {
      const byValue = groupBy(alike, ({ details }) => details.value);
      return byValue.length > SAID_APART ? [alike] : byValue;
    })
    .map((group) => messageOf(group, translate));
