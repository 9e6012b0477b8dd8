// The contexts of the `career-tile`, `talent-tiles` and `card-tiles` partials.
import { byIdentifier, cardRefusals, personalMeters, uniqueTalents } from "../../rules";
import type { Card, Career, Character, Face, Owned, Stance, Catalogue, Talent } from "../../rules";
import { meterName } from "../../text/subjects";
import { refusalText, skillName } from "../../text/terms";
import { t } from "../../text/translate";
import { cardView } from "../views/card";
import type { CardView } from "../views/card";
import { talentSummary } from "../views/talent";

/** The context of `{{> animusz.pick}}`: the button that chooses or buys something. */
export interface Pick {
  action: "pick" | "buy";
  kind: string;
  id: string;
  label: string;
  /** The whole action in words, for those who cannot see what the button stands beside. */
  title: string;
  pressed?: boolean;
  price?: number;
  /** Why not. */
  refusal?: string;
  /** What the hero must reach first. */
  needs?: string;
}

export interface TalentTile extends Owned<Talent> {
  summary: string;
  flavour: string;
  pick?: Pick;
}

export interface CareerTile extends Omit<Owned<Career>, "skills" | "gear" | "unique"> {
  flavour: string;
  skills: string;
  gear: string;
  unique: { name: string; text: string }[];
  pick: Pick;
}

export interface CardTile {
  identifier: string;
  card: CardView;
  /** A requirement that the hero does not meet. It does not keep them from taking the card. */
  warning: string;
  pick: Pick;
}

const FLAVOUR_LENGTH = 260;

/** The start of an item's description as plain text, without the GM's secrets or the markup of links. */
export function flavourOf(item: object): string {
  const { body } = new DOMParser().parseFromString(String(Reflect.get(item, "description") ?? ""), "text/html");
  for (const hidden of body.querySelectorAll(".secret, script, style")) hidden.remove();
  const text = (body.querySelector("p") ?? body).textContent.replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1").trim();
  return text.length > FLAVOUR_LENGTH ? `${text.slice(0, FLAVOUR_LENGTH)}…` : text;
}

export const talentTile = (talent: Owned<Talent>, pick?: Pick): TalentTile => ({
  ...talent,
  summary: talentSummary(talent),
  flavour: flavourOf(talent),
  pick,
});

export function careerTile(career: Owned<Career>, catalogue: Catalogue, pick: Pick): CareerTile {
  const goods = [...catalogue.weapons, ...catalogue.armours, ...catalogue.gear];
  const unique = uniqueTalents(catalogue.talents, career);
  return {
    ...career,
    flavour: flavourOf(career),
    skills: career.skills.map((id) => byIdentifier(catalogue.skills, id)?.name ?? skillName(id)).join(", "),
    gear: pick.action === "pick" ? career.gear.flatMap((id) => byIdentifier(goods, id)?.name ?? []).join(", ") : "",
    unique: unique.map((talent) => ({ name: talent.name, text: talentSummary(talent) })),
    pick,
  };
}

/** The meters that a face spends or fills and the hero has not got, each with what gives it. */
function meterWarnings(face: Face, hero: Character, { talents, careers }: Catalogue): string[] {
  const used = [...face.costs, ...face.success.flatMap(({ effects }) => effects)].flatMap(({ kind, on, subject }) =>
    kind === "meter" && on === "self" && subject && !byIdentifier(personalMeters(hero), subject) ? subject : [],
  );
  return [...new Set(used)].map((meter) => {
    const list = [...talents, ...careers].flatMap(({ name, meters }) => (byIdentifier(meters, meter) ? name : []));
    return t(list.length ? "Growth.meterFrom" : "Growth.meter", { name: meterName(meter), list: list.join(", ") });
  });
}

export function cardTile(card: Owned<Card>, face: Stance, hero: Character, catalogue: Catalogue, pick: Pick): CardTile {
  // How full a meter is at this moment says nothing of whether the card is worth having.
  const lasting = cardRefusals(hero, card, face, null).filter(({ details }) => details.cost !== "meter");
  const warning = [...lasting.map(refusalText), ...meterWarnings(card[face], hero, catalogue)].join(" ");
  return { identifier: card.identifier, card: cardView(card, face, { hero }), warning, pick };
}
