// Talents and party cards in sentences, for those who only read them.
import { isOneOf, POOL_KINDS } from "../../rules";
import type { Effect, Modifier, PartyCard, Talent } from "../../rules";
import { attributeName, careerName, effectsText, skillName, traitName } from "../../text/terms";
import { signed, t } from "../../text/translate";
import { label } from "./controls";
import type { Section } from "./controls";

function modifierSentence({ kind, amount: count, successes, when }: Modifier): string {
  const what = isOneOf(POOL_KINDS, kind)
    ? `+${t(`Dice.${kind}`, { count })}`
    : t(`Item.summary.${kind}`, {
        count,
        dice: t("Dice.misfortune", { count }),
        boons: t("Count.boons", { count }),
      });
  const tests = [
    when.attribute && attributeName(when.attribute),
    when.skill && skillName(when.skill),
    when.cardType && t("Item.summary.cardType", { type: t(`CardType.${when.cardType}`) }),
    when.trait && t("Item.summary.trait", { trait: traitName(when.trait) }),
    when.stance && label(`summary.${when.stance}`),
    kind === "boons" &&
      successes &&
      t("Item.summary.atLeast", { successes: t("Count.successes", { count: successes }) }),
  ].filter(Boolean);
  return `${what} (${tests.join(", ") || label("summary.everyTest")}).`;
}

export const talentKind = ({ category, career, active, recharge }: Talent): string =>
  [
    t(`TalentCategory.${category}`),
    category === "unique" && career && careerName(career),
    active ? t("Item.summary.active", { recharge }) : label("summary.passive"),
  ]
    .filter(Boolean)
    .join(" · ");

export const talentSentences = ({ modifiers, bonuses, active, effects }: Talent): string[] => [
  ...modifiers.map(modifierSentence),
  ...bonuses.map(({ stat, amount }) => `${t(`Stat.${stat}`)} ${signed(amount)}.`),
  ...(active && effects.length ? [`${effectsText(effects)}.`] : []),
];

const talent = (data: Talent): Section[] => [
  { title: talentKind(data), facts: talentSentences(data).map((text) => ({ text })) },
];

const partyCard = ({ marks, ability, sockets }: PartyCard): Section[] => [
  {
    title: label("lines.marks"),
    facts: marks
      .toSorted((a, b) => a.at - b.at)
      // A mark's effects all fall on the party, so none needs to say so.
      .map(({ at, effects }) => ({ term: String(at), text: effectsText(effects.map(unaddressed)) })),
  },
  { title: label("ability"), facts: [{ term: ability.name, text: effectsText(ability.effects) }] },
  { title: label("sockets"), facts: sockets.map((socket) => ({ text: t(`TalentCategory.${socket}`) })) },
];

const unaddressed = (effect: Effect): Effect => ({
  ...effect,
  on: effect.kind === "damage" ? "target" : effect.kind === "fortune" ? "party" : "self",
});

export const SUMMARIES: Record<string, (data: never) => Section[]> = { talent, partyCard };
