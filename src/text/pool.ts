import type { BuiltPool, PoolKind, PoolPart } from "../rules";
import { labelText } from "./conditions";
import { attributeName, checkName, circumstanceName } from "./terms";
import { signed, t } from "./translate";

/** One line of a pool's breakdown. */
export interface SourceRow {
  kind: PoolKind;
  count: string;
  label: string;
  source: string;
}

/** These store the identifier of a shipped thing, which each viewer reads in their own language. */
const NAMERS: Partial<Record<PoolPart["source"], (name: string) => string>> = {
  condition: labelText,
  targetCondition: labelText,
  circumstance: circumstanceName,
};

/** Names the source of every die in a pool. */
export const sourceRows = ({ parts, check }: Pick<BuiltPool, "parts" | "check">): SourceRow[] =>
  parts.map(({ kind, count, source, name }: PoolPart, index) => ({
    kind,
    count: index ? signed(count) : String(count),
    label: t(`Die.${kind}`),
    source: t(`Source.${source}`, {
      name: NAMERS[source]?.(name) ?? name,
      check: checkName(check),
      attribute: attributeName(check.attribute),
    }),
  }));

export const wasTrimmed = ({ parts }: Pick<BuiltPool, "parts">): boolean =>
  parts.some(({ source }) => source === "trimmed");
