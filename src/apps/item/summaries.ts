// Talents and party cards in sentences, for those who only read them.
import type { PartyCard, Talent } from "../../rules";
import { effectsText, markText } from "../../text/effects";
import { careerName } from "../../text/terms";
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
      .map(({ at, effects }) => ({ term: String(at), text: markText(effects) })),
  },
  { title: label("ability"), facts: [{ term: ability.name, text: effectsText(ability.effects) }] },
  {
    title: label("sockets"),
    facts: sockets.length ? [{ text: sockets.map((id) => t(`TalentCategory.${id}`)).join(" · ") }] : [],
  },
];

export const SUMMARIES: Record<string, (data: never) => Section[]> = { talent, partyCard };
