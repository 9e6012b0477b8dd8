// Costs and checked requirements in the viewer's language. Typed into a spreadsheet, each means the same.
import { allGear, byIdentifier, EFFECTS, mergeCosts, namedBy } from "../rules";
import type { Character, CheckedRequirement, Effect } from "../rules";
import { subjectName } from "./subjects";
import { t } from "./translate";

/** What is spent. Gear that its `holder` has goes by the name that it has there. */
export function costName({ kind, subject = "" }: Pick<Effect, "kind" | "subject">, holder?: Character): string {
  const { names } = EFFECTS[kind];
  const held = names === "item" && holder && byIdentifier(allGear(holder), subject);
  if (held) return held.name;
  return names ? subjectName(names, subject) : t(kind === "damage" ? "Stat.life" : `EffectKind.${kind}.name`);
}

export const costsText = (costs: readonly Effect[], holder?: Character): string =>
  mergeCosts(costs)
    .map((cost) => `${costName(cost, holder)}\u00a0${cost.kind === "item" ? "×" : ""}${cost.amount}`)
    .join(", ");

export function requirementText({ kind, on, amount, subject }: CheckedRequirement): string {
  const sort = namedBy(kind);
  const phrase = t(`Requirement.${kind}.phrase`, { amount, subject: sort ? subjectName(sort, subject) : "" });
  return on === "target" ? t("Effect.on.target", { phrase }) : phrase;
}
