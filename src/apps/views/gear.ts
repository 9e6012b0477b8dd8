// Gear in words.
import { BOTH_HANDS, isOpposed, successLinesAt, usesLeft } from "../../rules";
import type { Armour, Gear, Weapon } from "../../rules";
import { costsText } from "../../text/costs";
import { effectsText } from "../../text/effects";
import { traitName } from "../../text/terms";
import { signed, t } from "../../text/translate";
import { faceCheckText } from "./card";
import { modifierText } from "./talent";

/** What a use rolls and costs, and what a bare pass does. */
function useText({ use }: Gear): string {
  const mis = isOpposed(use) ? "" : `, ${t("Check.mis", { mis: use.mis })}`;
  const terms = [
    use.check.attribute && faceCheckText(use) + mis,
    use.costs.length && `${t("Card.cost")} ${costsText(use.costs)}`,
  ].filter(Boolean);
  const effects = successLinesAt(use.success, 0).flatMap((line) => line.effects);
  const does = effects.length ? effectsText(effects) : use.rules;
  return terms.length ? `${does} (${terms.join("; ")})`.trim() : does;
}

/** All that a piece is and does, in one line of plain text. */
export function gearSummary(piece: Gear & Partial<Weapon & Armour>): string {
  const { kind, damage = 0, hands, traits, modifiers, against, bonuses, charges, quantity, usable } = piece;
  return [
    kind && t(`CardType.${kind}`),
    kind && t("Sheet.damage", { count: damage }),
    hands === BOTH_HANDS && t("Gear.twoHanded"),
    ...(["armour", "defence"] as const).map((stat) => piece[stat] && `${t(`Stat.${stat}`)} ${piece[stat]}`),
    traits.map(traitName).join(", "),
    ...modifiers.map(modifierText),
    ...against.map((modifier) => t("Gear.against", { modifier: modifierText(modifier) })),
    ...bonuses.map(({ stat, amount }) => `${t(`Stat.${stat}`)} ${signed(amount)}`),
    usable && useText(piece),
    charges && t("Gear.charges", { left: usesLeft(piece), all: charges * quantity }),
  ]
    .filter(Boolean)
    .join(" · ");
}
