import type { Modifier, Talent } from "../../rules";
import { attributeName, effectsText, skillName, traitName } from "../../text/terms";
import { signed, t } from "../../text/translate";

function modifierLine({ kind, amount, successes, when }: Modifier): string {
  const scope = [
    when.attribute && attributeName(when.attribute),
    when.skill && skillName(when.skill),
    when.cardType && t("Choice.talent.cardType", { type: t(`CardType.${when.cardType}`) }),
    when.trait && t("Choice.talent.trait", { trait: traitName(when.trait) }),
    when.stance && t(`Effect.${when.stance}`),
  ].filter(Boolean);
  const phrases: Partial<Record<Modifier["kind"], string>> = {
    lessMisfortune: `−${t("Dice.misfortune", { count: amount })}`,
    boons: `+${t("Count.boons", { count: amount })}${successes ? t("Choice.talent.from", { count: successes }) : ""}`,
    damage: t("Effect.damage", { count: signed(amount) }),
  };
  const line = `${scope.join(", ") || t("Choice.talent.always")}: ${phrases[kind] ?? `+${t(`Dice.${kind}`, { count: amount })}`}.`;
  return line.charAt(0).toUpperCase() + line.slice(1);
}

/** All that a talent does, a sentence at a time. */
export const talentLines = ({ modifiers, bonuses, effects, active }: Talent): string[] => [
  ...modifiers.map(modifierLine),
  ...bonuses.map(({ stat, amount }) => `${t(`Stat.${stat}`)} ${signed(amount)}.`),
  ...(active && effects.length ? [effectsText(effects).replace(/\.?$/, ".")] : []),
];
