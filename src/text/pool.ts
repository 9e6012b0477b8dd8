import type { BuiltPool, PoolKind, PoolPart } from "../rules";
import { labelText } from "./conditions";
import { attributeName, checkName } from "./terms";
import { signed, t } from "./translate";

/** One line of a pool's breakdown. */
export interface SourceRow {
  kind: PoolKind;
  count: string;
  label: string;
  source: string;
}

/** Names the source of every die in a pool. */
export const sourceRows = ({ parts, check }: Pick<BuiltPool, "parts" | "check">): SourceRow[] =>
  parts.map(({ kind, count, source, name }: PoolPart, index) => ({
    kind,
    count: index ? signed(count) : String(count),
    label: t(`Die.${kind}`),
    source: t(`Source.${source}`, {
      name: source === "condition" || source === "targetCondition" ? labelText(name) : name,
      check: checkName(check),
      attribute: attributeName(check.attribute),
    }),
  }));

export const wasTrimmed = ({ parts }: Pick<BuiltPool, "parts">): boolean =>
  parts.some(({ source }) => source === "trimmed");
