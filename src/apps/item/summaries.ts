// Talents and party cards in sentences, for those who only read them.
import type { Effect, PartyCard, Talent } from "../../rules";
import { careerName, effectsText } from "../../text/terms";
import { t } from "../../text/translate";
import { talentSummary } from "../views/talent";
import { label } from "./controls";
import type { Section } from "./controls";

export const talentKind = ({ category, career }: Talent): string =>
  [t(`TalentCategory.${category}`), category === "unique" && career && careerName(career)].filter(Boolean).join(" · ");

const talent = (data: Talent): Section[] => [{ title: talentKind(data), facts: [{ text: talentSummary(data) }] }];

const partyCard = ({ marks, ability, sockets }: PartyCard): Section[] => [
  {
    title: label("lines.marks"),
    facts: marks
      .toSorted((a, b) => a.at - b.at)
      // A mark's effects all fall on the party, so none needs to say so.
      .map(({ at, effects }) => ({ term: String(at), text: effectsText(effects.map(unaddressed)) })),
  },
  { title: label("ability"), facts: [{ term: ability.name, text: effectsText(ability.effects) }] },
  {
    title: label("sockets"),
    facts: sockets.length ? [{ text: sockets.map((id) => t(`TalentCategory.${id}`)).join(" · ") }] : [],
  },
];

const unaddressed = (effect: Effect): Effect => ({
  ...effect,
  on: effect.kind === "damage" ? "target" : effect.kind === "fortune" ? "party" : "self",
});

export const SUMMARIES: Record<string, (data: never) => Section[]> = { talent, partyCard };
