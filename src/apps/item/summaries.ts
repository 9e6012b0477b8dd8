// Talents, gear and party cards in sentences, for those who only read them.
import type { Gear, PartyCard, Talent } from "../../rules";
import { effectsText, markText } from "../../text/effects";
import { learningText } from "../../text/learning";
import { aimText } from "../../text/reach";
import { careerName } from "../../text/terms";
import { t } from "../../text/translate";
import { requirementsText } from "../views/card";
import { gearSummary } from "../views/gear";
import { lineViews } from "../views/lines";
import { talentSummary } from "../views/talent";
import { conditionFacts } from "./condition-form";
import { label } from "./controls";
import type { Section } from "./controls";

export const talentKind = ({ category, career }: Talent): string =>
  [t(`TalentCategory.${category}`), category === "unique" && career && careerName(career)].filter(Boolean).join(" · ");

function talent(data: Talent): Section[] {
  // A unique talent's title names its career.
  const asks = learningText(data.category === "unique" ? { ...data, career: "" } : data);
  return [{ title: talentKind(data), facts: [{ text: talentSummary(data) }, ...(asks ? [{ text: asks }] : [])] }];
}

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

function gear(data: Gear): Section[] {
  const { usable, use, quantity, price } = data;
  const figures = `${label("quantity")} ${quantity} · ${label("price")} ${price}`;
  const asks = [aimText(use), requirementsText(use.requires), use.rules].map((text) => ({ text }));
  const lines = lineViews(use).map(({ label: term, text }) => ({ term, text }));
  return [
    { facts: [{ text: gearSummary(data) }, { text: figures }].filter(({ text }) => text) },
    { title: label("use"), facts: usable ? [...asks, ...lines].filter(({ text }) => text) : [] },
  ];
}

export const SUMMARIES: Record<string, (data: never) => Section[]> = {
  talent,
  partyCard,
  condition: conditionFacts,
  weapon: gear,
  armour: gear,
  gear,
};
