// The cells that hold reach, targets and area. One that cannot be read sets no limit and does not block the file, since
// a table may have a column of such a name for its author's own notes.
import { AREA_BANDS, AREA_CENTRES, MAX_TARGETS, noArea } from "../rules";
import type { Area, Band } from "../rules";
import { fold } from "./fold";
import type { Report } from "./problems";
import { aroundNumber, wholeNumber } from "./syntax";
import type { Vocabulary } from "./vocabulary";

const saysAny = (cell: string, words: Vocabulary): boolean => !cell || words.aim.read(cell) === "any";

export function readReach(cell: string, words: Vocabulary, report: Report): Band | "" {
  const band = words.band.read(cell);
  if (!band && !saysAny(cell, words)) report("reachUnread", { value: cell, choices: words.band.all });
  return band ?? "";
}

/** `2`, `up to 2 targets` */
export function readTargets(cell: string, words: Vocabulary, report: Report): number {
  if (saysAny(cell, words)) return 0;
  const { before, number, after } = aroundNumber(fold(cell));
  const plain = (!before || words.aim.read(before) === "upTo") && (!after || words.aim.read(after) === "targets");
  const count = (plain ? wholeNumber(number) : undefined) ?? -1;
  if (count >= 0 && count <= MAX_TARGETS) return count;
  report("targetsUnread", { value: cell, max: MAX_TARGETS });
  return 0;
}

export const writeArea = ({ band, around, whom }: Area, words: Vocabulary): string =>
  band && `${words.whom.write(whom)} ${words.where.write(`${band}.${around}`)}`;

/** `enemies near you`. Without its first word, it is everyone. */
export function readArea(cell: string, words: Vocabulary, report: Report): Area {
  const [first = "", ...rest] = cell.split(/\s+/);
  const whom = words.whom.read(first);
  const where = words.where.read(whom ? rest.join(" ") : cell);
  for (const band of AREA_BANDS)
    for (const around of AREA_CENTRES)
      if (where === `${band}.${around}`) return { band, around, whom: whom ?? "everyone" };
  if (cell) report("areaUnread", { value: cell, whom: words.whom.all, where: words.where.all });
  return noArea();
}
