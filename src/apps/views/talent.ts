import { MODIFIERS } from "../../rules";
import type { Modifier, Talent } from "../../rules";
import { costsText } from "../../text/costs";
import { effectsText } from "../../text/effects";
import { meterText } from "../../text/meters";
import { attributeName, skillName, traitName } from "../../text/terms";
import { capitalised, signed, t } from "../../text/translate";

function gain({ kind, amount: count }: Modifier): string {
  const { changes, removes } = MODIFIERS[kind];
  if (changes === "damage") return t("Card.talent.damage", { signed: signed(count) });
  return `${removes ? "−" : "+"}${t(changes === "boons" ? "Count.boons" : `Dice.${changes}`, { count })}`;
}

export function modifierText(modifier: Modifier): string {
  const { attribute, skill, cardType, trait, weaponTrait, stance, distance, engagement } = modifier.when;
  const conditions = [
    attribute && attributeName(attribute),
    skill && skillName(skill),
    cardType && t(`CardType.${cardType}`),
    trait && traitName(trait),
    weaponTrait && t("Requirement.weaponTrait.phrase", { subject: traitName(weaponTrait) }),
    stance && t(`Stance.${stance}.name`),
    distance && t("Reach.filter.distance", { distance: t(`Reach.band.${distance}`) }),
    engagement && t(`Reach.filter.${engagement}`),
    MODIFIERS[modifier.kind].changes === "boons" &&
      modifier.successes &&
      t("Card.talent.atLeast", { count: modifier.successes }),
  ].filter(Boolean);
  return conditions.length ? `${gain(modifier)} (${conditions.join(", ")})` : gain(modifier);
}

/** What a talent does (5.3, 5.4), in one line of plain text. */
export function talentSummary({ active, recharge, modifiers, bonuses, effects, costs, meters }: Talent): string {
  const does = [
    ...modifiers.map(modifierText),
    ...bonuses.map(({ stat, amount }) => `${t(`Stat.${stat}`)} ${signed(amount)}`),
    active && effects.length && effectsText(effects),
    ...meters.map(meterText),
  ];
  const text = capitalised(does.filter(Boolean).join("; "));
  const cost = costsText(costs);
  return active ? t(cost ? "Card.talent.costly" : "Card.talent.active", { recharge, cost, text }) : text;
}
