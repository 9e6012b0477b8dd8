import { attributesOf, initiativePenalty, statOf, statParts } from "../../../rules";
import type { Attribute, Character, Stat, StatPart } from "../../../rules";
import { labelText } from "../../../text/conditions";
import { t } from "../../../text/translate";

/** 1.2 to 1.5, with the character's own numbers. */
function formula(character: Character, stat: Stat): string {
  const attributes = attributesOf(character, stat);
  const of = (id: Attribute): string => `${t(`Attribute.${id}.short`)} ${attributes[id]}`;
  if (stat === "life") return `${of("strength")} + ${of("agility")} + ${of("toughness")} + 5`;
  if (stat === "animusz") return `⌊${of("intuition")} / 3⌋`;
  if (stat === "gn") return `10 − ⌊${of("intuition")} / 2⌋`;
  const gap = initiativePenalty(attributes) ? ` − 1 (${t("Sheet.sum.gap")})` : "";
  return `⌊(${of("perception")} + ${of("agility")}) / 2⌋${gap}`;
}

/** How a derived value adds up, as plain text. */
export function sumText(character: Character, stat: Stat): string {
  const term = ({ source, name, amount }: StatPart): string =>
    source === "attributes"
      ? formula(character, stat)
      : `${amount < 0 ? "−" : "+"} ${Math.abs(amount)} (${labelText(name) || t(`Sheet.sum.${source}`)})`;
  const terms = statParts(character, stat).map(term).join(" ").replace(/^\+ /, "");
  const name = t(stat === "gn" ? "Sheet.sum.gn" : `Stat.${stat}`);
  return terms ? `${name}: ${terms} = ${statOf(character, stat)}` : `${name}: ${t("Sheet.sum.nothing")}`;
}
